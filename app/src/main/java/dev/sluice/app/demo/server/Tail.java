package dev.sluice.app.demo.server;

import java.net.URI;
import java.time.InstantSource;
import java.util.Locale;
import tools.jackson.databind.node.ObjectNode;

/** The server's requests, as {@code wrangler tail --format json} prints them. */
final class Tail {
  private final InstantSource clock;
  private final StringBuilder events = new StringBuilder();

  Tail(InstantSource clock) {
    this.clock = clock;
  }

  synchronized void add(URI url, String version, Call call, Answer answer) {
    ObjectNode event =
        Call.JSON
            .createObjectNode()
            .put("executionModel", "stateless")
            .put("outcome", "ok")
            .put("eventTimestamp", clock.millis());
    event.putObject("scriptVersion").put("id", version);
    ObjectNode headers =
        event
            .withObject("/event/request")
            .put("url", url.resolve(call.path()).toString())
            .put("method", call.method())
            .putObject("headers");
    call.headers()
        .forEach((name, value) ->
            headers.put(
                name.toLowerCase(Locale.ROOT),
                name.equalsIgnoreCase("Authorization") ? "REDACTED" : value));
    event.withObject("/event/response").put("status", answer.status);
    events.append(event.toPrettyString()).append('\n');
  }

  synchronized String take() {
    String taken = events.toString();
    events.setLength(0);
    return taken;
  }
}
