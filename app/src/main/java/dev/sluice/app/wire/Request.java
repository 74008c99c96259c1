package dev.sluice.app.wire;

import java.net.URI;
import java.time.Duration;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.MissingNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * One HTTP request, and how much of its reply to wait for.
 *
 * @param message the JSON-RPC request in the body, or a missing node
 * @param patience a shorter wait than the run's timeout
 */
public record Request(
    String method,
    URI url,
    Map<String, String> headers,
    String body,
    JsonNode message,
    Until until,
    Auth auth,
    @Nullable Duration patience) {
  /** When an event stream has shown enough. */
  public enum Until {
    RESPONSE,
    FIRST_MESSAGE,
    HEADERS
  }

  /** Which of the endpoint's credentials go with it. */
  public enum Auth {
    ALL,
    /** A gateway's headers, without the caller's own credential. */
    GATEWAY_ONLY,
    /** As above, for a step of OAuth that carries secrets of its own. Neither body is kept. */
    OWN,
    MADE_UP,
    NONE
  }

  public Request {
    headers = Collections.unmodifiableMap(new LinkedHashMap<>(headers));
  }

  public static Request of(String method, URI url) {
    return new Request(
        method, url, Map.of(), "", MissingNode.getInstance(), Until.RESPONSE, Auth.ALL, null);
  }

  public Request with(String header, String value) {
    var changed = new LinkedHashMap<>(without(header).headers);
    changed.put(header, value);
    return withHeaders(changed);
  }

  public Request without(String header) {
    var changed = new LinkedHashMap<>(headers);
    changed.keySet().removeIf(header::equalsIgnoreCase);
    return withHeaders(changed);
  }

  public Request withHeaders(Map<String, String> changed) {
    return new Request(method, url, changed, body, message, until, auth, patience);
  }

  public Request withBody(String text) {
    return new Request(method, url, headers, text, message, until, auth, patience);
  }

  public Request withMessage(JsonNode rpc) {
    return new Request(method, url, headers, rpc.toString(), rpc, until, auth, patience);
  }

  /** The same request with its {@code params} altered. */
  public Request editing(Consumer<ObjectNode> change) {
    JsonNode copy = message.deepCopy();
    change.accept(copy.withObjectProperty("params"));
    return withMessage(copy);
  }

  public Request until(Until enough) {
    return new Request(method, url, headers, body, message, enough, auth, patience);
  }

  public Request auth(Auth mode) {
    return new Request(method, url, headers, body, message, until, mode, patience);
  }

  public Request within(Duration wait) {
    return new Request(method, url, headers, body, message, until, auth, wait);
  }

  public String rpcMethod() {
    return Json.text(message.path("method"));
  }

  boolean answeredBy(JsonNode reply) {
    return message.has("id")
        && message.path("id").equals(reply.path("id"))
        && (reply.has("result") || reply.has("error"));
  }
}
