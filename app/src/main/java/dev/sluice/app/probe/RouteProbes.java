package dev.sluice.app.probe;

import dev.sluice.app.probe.Contact.Reach;
import dev.sluice.app.wire.Ending;
import dev.sluice.app.wire.Json;
import dev.sluice.app.wire.Mcp;
import dev.sluice.app.wire.Reply;
import dev.sluice.app.wire.Request;
import dev.sluice.app.wire.Sessions;
import dev.sluice.model.endpoint.ProbeSettings;
import dev.sluice.model.playbook.AuthChecks;
import dev.sluice.model.playbook.Check;
import dev.sluice.model.playbook.EdgeChecks;
import dev.sluice.model.playbook.LegacyChecks;
import dev.sluice.model.playbook.ModernChecks;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;
import java.util.stream.Stream;
import tools.jackson.databind.node.ObjectNode;

/**
 * Everything that is probed on one route, and what each check shows when the route is not ready.
 */
final class RouteProbes {
  private static final Duration FIRST_EVENT = Duration.ofSeconds(3);

  final Contact contact;
  final Supplier<Offer> offer;
  final AuthProbes auth;

  private final ProbeSettings settings;
  private final Toolbox toolbox;
  private final Supplier<Reply> listening;
  private final Supplier<Reply> withOldId;

  RouteProbes(Contact contact, ProbeSettings settings, Toolbox toolbox) {
    this.contact = contact;
    this.settings = settings;
    this.toolbox = toolbox;
    offer = Once.of(() -> ready() ? Offer.read(contact) : Offer.NONE);
    auth = new AuthProbes(contact, settings.credentials().access());
    ObjectNode filter =
        Json.object().set("notifications", Json.object().put("toolsListChanged", true));
    withOldId =
        Once.of(() ->
            contact.send(
                contact.plain().with(Mcp.SESSION, Sessions.madeUpLike(contact.session()))));
    listening =
        Once.of(() ->
            contact.send(
                contact
                    .request("subscriptions/listen", filter)
                    .until(Request.Until.FIRST_MESSAGE)
                    .within(contact.slowEnough(FIRST_EVENT))));
  }

  boolean ready() {
    return contact.reach() == Reach.READY;
  }

  /**
   * Whether it leads straight to the server. The protocol is judged only there; the edge
   * everywhere.
   */
  boolean direct() {
    return contact.url().equals(settings.url()) || contact.url().equals(settings.legacyUrl());
  }

  LegacyProbes legacy() {
    return new LegacyProbes(contact, withOldId);
  }

  List<Probe> probes() {
    var probes = new ArrayList<Probe>();
    probes.add(
        new Probe(
            contact.modern() ? ModernChecks.CALL : LegacyChecks.CALL,
            () -> toolbox.canary(contact, offer.get())));
    probes.add(
        new Probe(
            EdgeChecks.DIRECT, () -> Seen.passed("The MCP server answered.", contact.opening())));
    var origins = new OriginProbes(contact, settings.origins());
    probes.addAll(origins.probes());
    probes.addAll(new CorsProbes(contact, settings, origins, offer).probes());
    probes.add(auth.authentication());
    probes.add(new Probe(AuthChecks.OLD_SESSION, this::oldSession));
    probes.addAll(auth.metadata());
    if (contact.modern()) {
      HeaderProbes headers = HeaderProbes.on(contact, offer, toolbox);
      probes.addAll(headers.probes());
      probes.add(new Probe(EdgeChecks.STREAMING, this::streaming));
      if (direct()) {
        probes.addAll(new ModernResults(contact, offer).probes());
        probes.addAll(new ModernProbes(contact, headers, listening, withOldId).probes());
        probes.add(new Probe(ModernChecks.VERSION_REACHED, this::versionReached));
      }
    } else {
      probes.add(new Probe(EdgeChecks.SESSION_ID, this::sessionId));
      probes.addAll(
          legacy().probes().stream()
              .filter(probe -> direct() || probe.check().equals(LegacyChecks.GET))
              .toList());
    }
    if (direct()) {
      probes.addAll(new CatalogProbes(contact, offer).probes());
    }
    return probes;
  }

  /** What a probe shows here. With no control, only the check that names the trouble fails. */
  Seen look(Probe probe) {
    Check check = probe.check();
    Reach reach = contact.reach();
    boolean metadata =
        check.equals(AuthChecks.RESOURCE_METADATA) || check.equals(AuthChecks.SERVER_METADATA);
    if (reach == Reach.READY || (reach == Reach.LOGIN && metadata)) {
      return probe.look().get();
    }
    if (culprits().contains(check)) {
      return Seen.failed(contact.trouble(), contact.control());
    }
    if (!contact.modern() && contact.opening().hasError(Mcp.UNSUPPORTED_VERSION)) {
      return Seen.notApplicable("The server has no legacy lane here.", contact.opening());
    }
    return Seen.inconclusive(contact.trouble(), contact.control());
  }

  private List<Check> culprits() {
    Check call = contact.modern() ? ModernChecks.CALL : LegacyChecks.CALL;
    if (contact.lostHeader().isPresent()) {
      return List.of(
          call,
          contact.lostHeader().get().equals(Mcp.VERSION)
              ? EdgeChecks.HEADER_VERSION
              : EdgeChecks.HEADER_METHOD);
    }
    if (contact.lacksSession()) {
      return List.of(call, EdgeChecks.SESSION_ID);
    }
    return switch (contact.reach()) {
      case WALL -> List.of(EdgeChecks.DIRECT);
      case REFUSED ->
          contact.control().status() == 403 ? List.of(call, EdgeChecks.APPROVED) : List.of(call);
      case READY, LOGIN, SILENT -> List.of();
    };
  }

  private Seen oldSession() {
    Reply reply = withOldId.get();
    return Seen.expect(
        "A request with an old session id",
        reply,
        reply.served() ? "a result: the id is ignored" : "404",
        got -> got.status() == 404 || (got.served() && !contact.sessionful()));
  }

  private Seen sessionId() {
    return contact.session().isEmpty()
        ? Seen.notApplicable("This lane keeps no sessions.")
        : Seen.passed(
            "The id came back from initialize, and the next request was served with it.",
            contact.opening());
  }

  private Seen streaming() {
    Reply reply = listening.get();
    if (reply.ending() == Ending.TIMED_OUT) {
      return Seen.failed(
          "A hop buffers streams, or the server never acknowledges: subscriptions/listen got "
              + reply.describe()
              + ".",
          reply);
    }
    if (reply.unobserved()) {
      return Seen.unseen("subscriptions/listen", reply);
    }
    return reply.mediaType().equals(Reply.SSE) && !reply.messages().isEmpty()
        ? Seen.passed("The stream's first event arrived at once.", reply)
        : Seen.notApplicable(
            "The server opens no stream: subscriptions/listen got " + reply.describe() + ".",
            reply);
  }

  private Seen versionReached() {
    if (settings.workerVersion() == null) {
      return Seen.notApplicable("No Worker version is chosen.");
    }
    String id = settings.workerVersion().split("=", 2)[1];
    Reply reply = contact.opening();
    // An echo of the request's own header proves nothing.
    Stream<String> shown =
        reply.headers().map().entrySet().stream()
            .filter(header -> !header.getKey().toLowerCase(Locale.ROOT).contains("override"))
            .flatMap(header -> header.getValue().stream());
    return Stream.concat(shown, Stream.of(reply.result().path("_meta").toString()))
            .anyMatch(text -> text.contains(id))
        ? Seen.passed("The reply shows version " + id + ".", reply)
        : Seen.inconclusive(
            "Version "
                + id
                + " is unconfirmed: no reply shows it, so another version may have answered.",
            reply);
  }
}
