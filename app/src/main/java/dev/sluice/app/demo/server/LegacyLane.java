package dev.sluice.app.demo.server;

import java.util.Set;
import java.util.UUID;
import tools.jackson.databind.node.ObjectNode;

/** Protocol 2025-11-25, with sessions or as stateless compatibility. */
record LegacyLane(Offering offering, Set<String> sessions) {
  private static final String VERSION = "2025-11-25";
  private static final String SESSION = "Mcp-Session-Id";

  Answer sessionful(Call call) {
    if (call.rpc().equals("initialize")) {
      String id = UUID.randomUUID().toString();
      sessions.add(id);
      return sessionless(call).header(SESSION, id);
    }
    if (call.header(SESSION).isEmpty()) {
      return Answer.error(400, call, -32000, "A session id is required");
    }
    if (!sessions.contains(call.header(SESSION))) {
      return Answer.error(404, call, -32001, "Session not found");
    }
    return switch (call.method()) {
      case "GET" -> Answer.stream("");
      case "DELETE" -> Answer.empty(sessions.remove(call.header(SESSION)) ? 204 : 404);
      default -> sessionless(call);
    };
  }

  Answer sessionless(Call call) {
    if (!call.method().equals("POST")) {
      return Answer.error(405, call, -32000, "Method not allowed");
    }
    if (!Set.of("", VERSION).contains(call.header("MCP-Protocol-Version"))) {
      return Answer.error(400, call, -32000, "Unsupported protocol version");
    }
    if (!call.message().has("id")) {
      return Answer.empty(202);
    }
    ObjectNode result = Call.JSON.createObjectNode();
    Answer answer =
        switch (call.rpc()) {
          case "initialize" ->
              Answer.result(
                  call,
                  result
                      .put("protocolVersion", VERSION)
                      .set("capabilities", Offering.capabilities())
                      .set("serverInfo", Offering.identity()));
          case "ping" -> Answer.result(call, result);
          default ->
              offering
                  .answer(call)
                  .orElseGet(() -> Answer.error(200, call, -32601, "Method not found"));
        };
    return answer.header("Content-Type", "text/event-stream");
  }
}
