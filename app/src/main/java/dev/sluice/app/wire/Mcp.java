package dev.sluice.app.wire;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URI;
import java.util.Base64;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.regex.Pattern;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Well-formed requests of both eras. Probes bend them afterwards. */
public final class Mcp {
  public static final String MODERN = "2026-07-28";
  public static final String LEGACY = "2025-11-25";
  public static final String META = "io.modelcontextprotocol/";

  public static final String VERSION = "MCP-Protocol-Version";
  public static final String METHOD = "Mcp-Method";
  public static final String NAME = "Mcp-Name";
  public static final String SESSION = "Mcp-Session-Id";

  public static final int HEADER_MISMATCH = -32020;
  public static final int UNSUPPORTED_VERSION = -32022;
  public static final int METHOD_NOT_FOUND = -32601;
  public static final int INVALID_PARAMS = -32602;

  private static final Pattern PLAIN_VALUE =
      Pattern.compile("(?!=\\?base64\\?.*\\?=$)([!-~]([ -~]*[!-~])?)?");

  /** A legacy session routes replies by id, so no two requests may share one. */
  private static final AtomicInteger IDS = new AtomicInteger();

  private Mcp() {}

  public static Request modern(URI url, String method) {
    return modern(url, method, Json.object());
  }

  public static Request modern(URI url, String method, ObjectNode params) {
    ObjectNode meta = params.putObject("_meta").put(META + "protocolVersion", MODERN);
    meta.set(META + "clientInfo", clientInfo());
    meta.putObject(META + "clientCapabilities");
    Request request = post(url, method, params).with(VERSION, MODERN).with(METHOD, method);
    JsonNode name = params.has("name") ? params.path("name") : params.path("uri");
    return name.isString() ? request.with(NAME, headerValue(name.stringValue())) : request;
  }

  /** A stateless tool call, with each argument that the tool's schema mirrors into a header. */
  public static Request modernCall(URI url, JsonNode tool, ObjectNode arguments) {
    Request request = modern(url, "tools/call", call(Json.text(tool.path("name")), arguments));
    for (ParamHeader param : ParamHeader.declaredBy(tool)) {
      Optional<String> value = param.valueIn(arguments);
      if (value.isPresent()) {
        request = request.with(param.header(), headerValue(value.get()));
      }
    }
    return request;
  }

  public static ObjectNode call(String tool, ObjectNode arguments) {
    return Json.object().put("name", tool).set("arguments", arguments);
  }

  public static Request initialize(URI url, String version) {
    ObjectNode params = Json.object().put("protocolVersion", version);
    params.putObject("capabilities");
    return post(url, "initialize", params.set("clientInfo", clientInfo()));
  }

  /** A JSON-RPC POST with no header of either era. */
  public static Request post(URI url, String method, ObjectNode params) {
    ObjectNode message = Json.object().put("jsonrpc", "2.0");
    if (!method.startsWith("notifications/")) {
      message.put("id", IDS.incrementAndGet());
    }
    return Request.of("POST", url)
        .with("Content-Type", "application/json")
        .with("Accept", "application/json, text/event-stream")
        .withMessage(message.put("method", method).set("params", params));
  }

  /**
   * The JDK would send "é" as "?", so anything but plain ASCII takes the protocol's base64 form.
   */
  public static String headerValue(String value) {
    return PLAIN_VALUE.matcher(value).matches() ? value : base64(value);
  }

  public static String base64(String value) {
    return "=?base64?" + Base64.getEncoder().encodeToString(value.getBytes(UTF_8)) + "?=";
  }

  private static ObjectNode clientInfo() {
    return Json.object().put("name", "sluice").put("version", Product.VERSION);
  }
}
