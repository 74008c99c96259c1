package dev.sluice.app.support;

import static java.util.stream.Collectors.joining;

import dev.sluice.app.wire.Json;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import tools.jackson.databind.node.ObjectNode;

/** Builds what {@code wrangler tail --format json} prints. */
public final class TailLog {
  private final String url;
  private final List<ObjectNode> events = new ArrayList<>();

  public TailLog(Object url) {
    this.url = url.toString();
  }

  /** A stateless call every ten minutes, both ends included. */
  public TailLog steady(Instant from, Instant to) {
    for (Instant at = from; at.isBefore(to); at = at.plusSeconds(600)) {
      modern(at);
    }
    return modern(to);
  }

  public TailLog modern(Instant at) {
    return request(
        at,
        "POST",
        200,
        Map.of(
            "mcp-protocol-version",
            "2026-07-28",
            "mcp-method",
            "tools/call",
            "user-agent",
            "new/2"));
  }

  public TailLog session(Instant at, String id) {
    return session(at, "POST", 200, id);
  }

  public TailLog session(Instant at, String method, int status, String id) {
    return request(at, method, status, Map.of("mcp-session-id", id, "user-agent", "old/1"));
  }

  public TailLog request(Instant at, String method, int status, Map<String, String> headers) {
    ObjectNode event = add(at);
    event
        .withObject("/event/request")
        .put("url", url)
        .put("method", method)
        .set("headers", Json.MAPPER.valueToTree(new TreeMap<>(headers)));
    event.withObject("/event/response").put("status", status);
    return this;
  }

  public TailLog notice(Instant at, String type) {
    add(at).putObject("event").put("type", type);
    return this;
  }

  /** Alters the event that was added last. */
  public TailLog altered(Consumer<ObjectNode> change) {
    change.accept(events.getLast());
    return this;
  }

  public List<ObjectNode> events() {
    return events;
  }

  public String text() {
    return text(events);
  }

  public static String text(List<ObjectNode> events) {
    return events.stream().map(event -> event.toPrettyString() + "\n").collect(joining());
  }

  private ObjectNode add(Instant at) {
    events.add(
        Json.object()
            .put("executionModel", "stateless")
            .put("outcome", "ok")
            .put("eventTimestamp", at.toEpochMilli()));
    return events.getLast();
  }
}
