package dev.sluice.app.interop;

import dev.sluice.app.wire.HttpClients;
import dev.sluice.app.wire.Json;
import dev.sluice.app.wire.Keyring;
import dev.sluice.app.wire.Mcp;
import dev.sluice.app.wire.ParamHeader;
import dev.sluice.app.wire.Reply;
import dev.sluice.app.wire.Request;
import dev.sluice.app.wire.Wire;
import dev.sluice.model.endpoint.ProbeSettings;
import java.net.URI;
import java.util.List;
import java.util.Map;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Sluice's wire client, as the official conformance suite drives a client. */
public final class ConformanceClient {
  private ConformanceClient() {}

  public static void main(String[] arguments) {
    URI url = URI.create(arguments[arguments.length - 1]);
    JsonNode context =
        Json.MAPPER.readTree(System.getenv().getOrDefault("MCP_CONFORMANCE_CONTEXT", "{}"));
    ProbeSettings settings = ProbeSettings.of(url, List.of(), List.of());
    try (var clients = new HttpClients(Map.of())) {
      var wire = new Wire(clients.of(settings), settings, Keyring.of(settings, Map.of()));
      if (Mcp.MODERN.equals(System.getenv("MCP_CONFORMANCE_PROTOCOL_VERSION"))) {
        modern(wire, url, context);
      } else {
        Reply greeting = wire.send(Mcp.initialize(url, Mcp.LEGACY));
        for (Request request :
            List.of(
                Mcp.post(url, "notifications/initialized", Json.object()),
                Mcp.post(url, "tools/call", Mcp.call("add_numbers", sum())))) {
          wire.send(
              (greeting.header(Mcp.SESSION).isEmpty()
                      ? request
                      : request.with(Mcp.SESSION, greeting.header(Mcp.SESSION)))
                  .with(Mcp.VERSION, Mcp.LEGACY));
        }
      }
      wire.endSessions();
    }
  }

  private static void modern(Wire wire, URI url, JsonNode context) {
    wire.send(Mcp.modern(url, "server/discover"));
    for (JsonNode tool : wire.send(Mcp.modern(url, "tools/list")).result().path("tools")) {
      List<JsonNode> asked =
          context
              .path("toolCalls")
              .valueStream()
              .filter(call -> call.path("name").equals(tool.path("name")))
              .map(call -> call.path("arguments"))
              .toList();
      if (ParamHeader.problems(tool).isEmpty()) {
        (asked.isEmpty() ? List.of(sum()) : asked)
            .forEach(given -> wire.send(Mcp.modernCall(url, tool, (ObjectNode) given)));
      }
    }
    wire.send(Mcp.modern(url, "resources/list"))
        .result()
        .path("resources")
        .forEach(resource ->
            wire.send(
                Mcp.modern(url, "resources/read", Json.object().set("uri", resource.path("uri")))));
    wire.send(Mcp.modern(url, "prompts/list"))
        .result()
        .path("prompts")
        .forEach(prompt ->
            wire.send(
                Mcp.modern(url, "prompts/get", Json.object().set("name", prompt.path("name")))));
  }

  private static ObjectNode sum() {
    return Json.object().put("a", 2).put("b", 3);
  }
}
