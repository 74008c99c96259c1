package dev.sluice.app.demo.server;

import java.util.Map;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** A request as the server gets it. A hop may alter its headers. */
public record Call(String method, String path, Map<String, String> headers, JsonNode message) {
  static final JsonMapper JSON = new JsonMapper();

  public String header(String name) {
    return headers.getOrDefault(name, "");
  }

  public String rpc() {
    return message.path("method").asString("");
  }

  public JsonNode params() {
    return message.path("params");
  }

  public boolean modern() {
    return params().path("_meta").has("io.modelcontextprotocol/protocolVersion")
        || (method.equals("POST") && header("MCP-Protocol-Version").equals("2026-07-28"));
  }
}
