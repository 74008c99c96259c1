package dev.sluice.app.demo.server;

import static java.util.Objects.requireNonNullElse;

import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.NullNode;
import tools.jackson.databind.node.ObjectNode;

/** A reply on its way out. A hop may alter any of it. */
public final class Answer {
  public int status;
  public final Map<String, String> headers = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
  public @Nullable ObjectNode message;

  /** Sent in the message's place. */
  public @Nullable String text;

  /** Whether the reply never ends, and sends keep-alives. */
  public boolean endless;

  private Answer(int status) {
    this.status = status;
  }

  public static Answer empty(int status) {
    return new Answer(status);
  }

  public static Answer text(int status, String type, String text) {
    Answer answer = new Answer(status).header("Content-Type", type);
    answer.text = text;
    return answer;
  }

  public static Answer result(Call call, ObjectNode result) {
    return rpc(200, call.message().path("id"), "result", result);
  }

  public static Answer error(int status, Call call, int code, String message) {
    return rpc(
        status,
        call.message().path("id"),
        "error",
        Call.JSON.createObjectNode().put("code", code).put("message", message));
  }

  private static Answer rpc(int status, JsonNode id, String key, ObjectNode value) {
    Answer answer = new Answer(status).header("Content-Type", "application/json");
    answer.message =
        Call.JSON
            .createObjectNode()
            .put("jsonrpc", "2.0")
            .set("id", id.isMissingNode() ? NullNode.getInstance() : id)
            .set(key, value);
    return answer;
  }

  /** An event stream that stays open. */
  public static Answer stream(String opening) {
    Answer answer = text(200, "text/event-stream", opening);
    answer.endless = true;
    return answer;
  }

  public Answer header(String name, String value) {
    headers.put(name, value);
    return this;
  }

  /** The message's result, to alter in place; an unattached object where there is none. */
  public ObjectNode result() {
    return message != null && message.path("result") instanceof ObjectNode result
        ? result
        : Call.JSON.createObjectNode();
  }

  String body() {
    if (text != null || message == null) {
      return requireNonNullElse(text, "");
    }
    return "text/event-stream".equals(headers.get("Content-Type"))
        ? "event: message\ndata: " + message + "\n\n"
        : message.toString();
  }
}
