package dev.sluice.app.demo.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.util.Base64;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Protocol 2026-07-28. */
record StatelessLane(Offering offering) {
  private static final String VERSION = "2026-07-28";
  private static final String KEY = "io.modelcontextprotocol/";

  Answer answer(Call call) {
    JsonNode meta = call.params().path("_meta");
    String version = meta.path(KEY + "protocolVersion").asString("");
    if (version.isEmpty() || !meta.has(KEY + "clientCapabilities")) {
      return Answer.error(400, call, -32602, "_meta is incomplete");
    }
    Optional<String> mismatch =
        expectedHeaders(call, version).entrySet().stream()
            .filter(header -> !decoded(call.header(header.getKey())).equals(header.getValue()))
            .map(Map.Entry::getKey)
            .findFirst();
    if (mismatch.isPresent()) {
      return Answer.error(
          400, call, -32020, mismatch.get() + " is absent, or disagrees with the body");
    }
    if (!version.equals(VERSION)) {
      Answer refusal = Answer.error(400, call, -32022, "Unsupported protocol version");
      requireNonNull(refusal.message)
          .withObject("/error/data")
          .put("requested", version)
          .putArray("supported")
          .add(VERSION);
      return refusal;
    }
    Answer answer =
        switch (call.rpc()) {
          case "server/discover" -> discovery(call);
          case "subscriptions/listen" -> acknowledgement(call);
          default ->
              offering
                  .answer(call)
                  .orElseGet(() -> Answer.error(404, call, -32601, "Method not found"));
        };
    answer.result().put("resultType", "complete").put("ttlMs", 0).put("cacheScope", "private");
    return answer;
  }

  private static Map<String, String> expectedHeaders(Call call, String version) {
    var expected = new LinkedHashMap<String, String>();
    expected.put("MCP-Protocol-Version", version);
    expected.put("Mcp-Method", call.rpc());
    expected.put(
        "Mcp-Name", call.params().path(call.params().has("uri") ? "uri" : "name").asString(""));
    expected.put("Mcp-Param-Region", call.params().path("arguments").path("region").asString(""));
    return expected;
  }

  private static String decoded(String value) {
    Matcher encoded = Pattern.compile("=\\?base64\\?([A-Za-z0-9+/]*={0,2})\\?=").matcher(value);
    return encoded.matches()
        ? new String(Base64.getDecoder().decode(encoded.group(1)), UTF_8)
        : value;
  }

  private static Answer discovery(Call call) {
    ObjectNode result = Call.JSON.createObjectNode().set("capabilities", Offering.capabilities());
    result.putArray("supportedVersions").add(VERSION);
    result.putObject("_meta").set(KEY + "serverInfo", Offering.identity());
    return Answer.result(call, result);
  }

  private static Answer acknowledgement(Call call) {
    ObjectNode message =
        Call.JSON
            .createObjectNode()
            .put("jsonrpc", "2.0")
            .put("method", "notifications/subscriptions/acknowledged");
    message
        .putObject("params")
        .set("notifications", call.params().path("notifications"))
        .putObject("_meta")
        .set(KEY + "subscriptionId", call.message().path("id"));
    return Answer.stream("data: " + message + "\n\n");
  }
}
