package dev.sluice.app.demo.server;

import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentLinkedQueue;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** What the server offers, alike on both lanes. */
final class Offering {
  private static final String LISTS =
      """
      {"tools/list": {"tools": [
         {"name": "get_status", "description": "Say whether the service is up.",
          "inputSchema": {"type": "object", "properties": {"detail": {"type": "string"}}, "additionalProperties": false},
          "annotations": {"readOnlyHint": true}},
         {"name": "find_order", "description": "Look up an order in one region.",
          "inputSchema": {"type": "object", "required": ["region"],
                          "properties": {"region": {"type": "string", "x-mcp-header": "Region"}}},
          "annotations": {"readOnlyHint": true}},
         {"name": "delete_orders", "description": "Delete every order.",
          "inputSchema": {"type": "object"}, "annotations": {"destructiveHint": true}}]},
       "prompts/list": {"prompts": [{"name": "summarise", "description": "Summarise an order."}]},
       "resources/list": {"resources": [{"name": "guide", "uri": "orders://guide"}]},
       "resources/templates/list": {"resourceTemplates": []}}
      """;
  private static final JsonNode PARSED = Call.JSON.readTree(LISTS);

  final Queue<String> toolsRun = new ConcurrentLinkedQueue<>();

  static ObjectNode capabilities() {
    ObjectNode capabilities = Call.JSON.createObjectNode();
    List.of("tools", "prompts", "resources")
        .forEach(feature -> capabilities.putObject(feature).put("listChanged", true));
    return capabilities;
  }

  static ObjectNode identity() {
    return Call.JSON.createObjectNode().put("name", "orders").put("version", "1.0.0");
  }

  /** Empty for a method that is none of its business. */
  Optional<Answer> answer(Call call) {
    if (PARSED.has(call.rpc())) {
      return Optional.of(Answer.result(call, (ObjectNode) PARSED.path(call.rpc()).deepCopy()));
    }
    if (!Set.of("tools/call", "resources/read", "prompts/get").contains(call.rpc())) {
      return Optional.empty();
    }
    String name = call.params().path("name").asString("");
    if (!call.rpc().equals("tools/call")
        || PARSED
            .path("tools/list")
            .path("tools")
            .valueStream()
            .noneMatch(tool -> tool.path("name").asString().equals(name))) {
      return Optional.of(Answer.error(200, call, -32602, "Nothing of that name can be fetched"));
    }
    toolsRun.add(name);
    ObjectNode result = Call.JSON.createObjectNode();
    result
        .putArray("content")
        .addObject()
        .put("type", "text")
        .put("text", "All is well with order 7731.");
    return Optional.of(Answer.result(call, result));
  }
}
