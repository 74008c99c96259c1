package dev.sluice.app.probe;

import static java.util.Objects.requireNonNull;

import dev.sluice.app.wire.Ending;
import dev.sluice.app.wire.Json;
import dev.sluice.app.wire.Mcp;
import dev.sluice.app.wire.Reply;
import dev.sluice.app.wire.Request;
import dev.sluice.model.playbook.LegacyChecks;
import java.net.URI;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import tools.jackson.databind.JsonNode;

/** What a 2025-era client is owed, with or without a session. */
record LegacyProbes(Contact contact, Supplier<Reply> withOldId) {
  private static final String NO_SUCH_VERSION = "2023-01-01";
  private static final Duration QUIET_STREAM = Duration.ofSeconds(2);

  List<Probe> probes() {
    return List.of(
        new Probe(LegacyChecks.HANDSHAKE, this::handshake),
        new Probe(LegacyChecks.COUNTER_OFFER, this::counterOffer),
        new Probe(
            LegacyChecks.INITIALIZED,
            () ->
                Seen.expect(
                    "notifications/initialized",
                    requireNonNull(contact.initialized()),
                    "202 and no body",
                    reply -> reply.status() == 202 && reply.body().isEmpty())),
        new Probe(
            LegacyChecks.PING,
            () ->
                Seen.expect(
                    "ping", contact.send(contact.request("ping")), "a result", Reply::served)),
        new Probe(LegacyChecks.BAD_VERSION, this::badVersion),
        new Probe(LegacyChecks.GET, this::get),
        new Probe(
            LegacyChecks.SESSION_REQUIRED,
            () ->
                inSession(() ->
                    Seen.expectStatus(
                        "A request without its session id",
                        contact.send(contact.plain().without(Mcp.SESSION)),
                        400))),
        new Probe(
            LegacyChecks.UNKNOWN_SESSION,
            () ->
                inSession(() -> Seen.expectStatus("An unknown session id", withOldId.get(), 404))));
  }

  /** Judged from the DELETE that ends the run, so that no other probe loses its session. */
  Seen delete(Map<String, Reply> endings) {
    return inSession(() ->
        Seen.expect(
            "DELETE",
            requireNonNull(endings.get(contact.session())),
            "success or 405",
            reply -> reply.successful() || reply.status() == 405));
  }

  private Seen handshake() {
    JsonNode result = contact.opening().result();
    var faults = new ArrayList<String>();
    if (!isLegacyVersion(result)) {
      faults.add("initialize agrees on no 2025-era version");
    }
    if (!result.path("capabilities").isObject()) {
      faults.add("initialize has no capabilities");
    }
    if (!result.path("serverInfo").path("name").isString()
        || !result.path("serverInfo").path("version").isString()) {
      faults.add("initialize has no serverInfo with a name and a version");
    }
    if (!contact.session().matches("[!-~]*")) {
      faults.add("The session id is not visible ASCII");
    }
    return Seen.unless(
        faults,
        "initialize agreed on %s, %s a session."
            .formatted(
                Json.text(result.path("protocolVersion")),
                contact.sessionful() ? "with" : "without"),
        List.of(contact.opening()));
  }

  private Seen counterOffer() {
    return Seen.expect(
        "initialize with an unknown version",
        contact.send(Mcp.initialize(contact.url(), NO_SUCH_VERSION)),
        "a version that exists",
        reply -> isLegacyVersion(reply.result()));
  }

  private Seen badVersion() {
    return Json.text(contact.opening().result().path("protocolVersion")).compareTo("2025-06-18") < 0
        ? Seen.notApplicable("The agreed version has no such header.")
        : Seen.expectStatus(
            "An unsupported " + Mcp.VERSION,
            contact.send(contact.plain().with(Mcp.VERSION, NO_SUCH_VERSION)),
            400);
  }

  private Seen get() {
    Reply reply =
        contact.send(
            contact.inSession(stream(contact.url())).within(contact.slowEnough(QUIET_STREAM)));
    // Node sends a quiet stream's headers only with its first event, some 15 s later.
    if (reply.status() == 0 && reply.ending() == Ending.TIMED_OUT && contact.sessionful()) {
      return Seen.passed("GET was not refused, and stayed open and quiet as a stream may.", reply);
    }
    return Seen.expect(
        "GET",
        reply,
        "an event stream or 405",
        got -> got.status() == 405 || (got.status() == 200 && got.mediaType().equals(Reply.SSE)));
  }

  static Request stream(URI url) {
    return Request.of("GET", url)
        .with("Accept", Reply.SSE)
        .with(Mcp.VERSION, Mcp.LEGACY)
        .until(Request.Until.HEADERS);
  }

  private Seen inSession(Supplier<Seen> probe) {
    return contact.session().isEmpty()
        ? Seen.notApplicable("This lane keeps no sessions.")
        : probe.get();
  }

  private static boolean isLegacyVersion(JsonNode result) {
    return Set.of(Mcp.LEGACY, "2025-06-18", "2025-03-26", "2024-11-05", "2024-10-07")
        .contains(Json.text(result.path("protocolVersion")));
  }
}
