package dev.sluice.app.probe;

import dev.sluice.app.wire.Ending;
import dev.sluice.app.wire.Parallel;
import dev.sluice.app.wire.Reply;
import dev.sluice.model.endpoint.Urls;
import dev.sluice.model.evidence.Exit;
import dev.sluice.model.evidence.Outcome;
import dev.sluice.model.playbook.EdgeChecks;
import java.net.URI;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Tests 4 and 5, and the Host: who the server lets in. */
final class OriginProbes {
  /** Reserved, so that no edge can route it to somebody's site. */
  static final String FOREIGN_HOST = "sluice-probe.invalid";

  private final Contact contact;
  private final List<String> origins;
  private final Supplier<List<Reply>> approved;
  private final Supplier<Seen> host = Once.of(this::foreignHost);

  OriginProbes(Contact contact, List<String> origins) {
    this.contact = contact;
    this.origins = origins;
    approved =
        Once.of(() ->
            Parallel.map(origins, origin -> contact.send(contact.fresh().with("Origin", origin))));
  }

  List<Probe> probes() {
    return List.of(
        new Probe(EdgeChecks.APPROVED, this::approved),
        new Probe(EdgeChecks.ORIGIN_UNRELATED, () -> controlled(this::unrelated)),
        new Probe(EdgeChecks.ORIGIN_NULL, () -> controlled(() -> forbidden("null"))),
        new Probe(EdgeChecks.ORIGIN_MALFORMED, () -> controlled(() -> forbidden("not a url"))),
        new Probe(EdgeChecks.ORIGIN_LOOKALIKE, () -> controlled(this::lookalikes)),
        new Probe(EdgeChecks.ORIGIN_EXACT, this::otherPort),
        new Probe(EdgeChecks.HOST, host),
        new Probe(EdgeChecks.HOST_LIST, this::hostList));
  }

  /** The replies to a POST from each approved Origin. */
  List<Reply> approvedReplies() {
    return approved.get();
  }

  private Seen approved() {
    Seen absent =
        Seen.passed(
            "Host %s was served with no Origin.".formatted(contact.url().getAuthority()),
            contact.control());
    if (origins.isEmpty()) {
      return absent.saying("No approved Origin is named, so none was tried.");
    }
    return Seen.worst(
        Stream.concat(
                Stream.of(absent),
                approved.get().stream()
                    .map(reply ->
                        Seen.expect(
                            "Origin " + reply.request().headers().get("Origin"),
                            reply,
                            "a result",
                            Reply::served)))
            .toList());
  }

  /**
   * A server that refuses every Origin, the approved ones too, has not shown that it has a list.
   */
  private Seen controlled(Supplier<Seen> probe) {
    Seen seen = probe.get();
    Optional<Reply> control =
        origins.isEmpty()
            ? Optional.of(contact.modern() ? contact.control() : contact.opening())
            : approved.get().stream().filter(Reply::served).findFirst();
    if (control.isEmpty()) {
      return seen.outcome() == Outcome.PASSED
          ? Seen.inconclusive(
              "It was refused, but so was every approved Origin.", approved.get().getFirst())
          : seen;
    }
    return seen.with(control.get());
  }

  private Seen unrelated() {
    String origin = "https://" + FOREIGN_HOST;
    if (contact.modern()) {
      return forbidden(origin);
    }
    Seen opening = forbidden(origin);
    return opening.outcome() != Outcome.PASSED
        ? opening
        : Seen.all(
            () -> opening,
            () ->
                Seen.expectStatus(
                    "That Origin after the handshake",
                    contact.send(contact.plain().with("Origin", origin)),
                    403));
  }

  private Seen lookalikes() {
    List<String> models = origins.isEmpty() ? List.of(Urls.originOf(contact.url())) : origins;
    List<String> forged =
        models.stream()
            .map(URI::create)
            .flatMap(model -> {
              String name = model.getHost().replaceAll("[\\[\\]:]", "-");
              String port = model.getPort() < 0 ? "" : ":" + model.getPort();
              return Stream.of(
                      "sluice-probe" + name, "sluice-probe." + name, name + "." + FOREIGN_HOST)
                  .map(forgery -> model.getScheme() + "://" + forgery + port);
            })
            .distinct()
            .toList();
    Seen seen = Seen.worst(Parallel.map(forged, this::forbidden));
    return origins.isEmpty()
        ? seen.saying("No approved Origin is named, so these imitate the server's own host.")
        : seen;
  }

  private Seen otherPort() {
    if (origins.isEmpty()) {
      return Seen.notApplicable("No approved Origin is named.");
    }
    URI model = URI.create(origins.getFirst());
    return controlled(() -> forbidden(model.getScheme() + "://" + model.getHost() + ":1"));
  }

  private Seen forbidden(String origin) {
    return Seen.expectStatus(
        "Origin " + origin, contact.send(contact.fresh().with("Origin", origin)), 403);
  }

  private Seen foreignHost() {
    Reply reply = contact.send(contact.fresh().with("Host", FOREIGN_HOST));
    // nginx's "return 444" hangs up, and Cloudflare answers 530 for a host that it does not know.
    boolean turnedAway =
        (reply.status() == 0 && reply.ending() == Ending.CLOSED) || reply.status() == 530;
    if (!turnedAway && (reply.unobserved() || reply.status() >= 500)) {
      return Seen.unseen("A foreign Host", reply);
    }
    if (reply.successful() && (reply.jsonRpc() || !reply.mediaType().equals("text/html"))) {
      return Seen.failed(
          "Host %s was served (%s): the server has no Host list, or a proxy rewrites Host."
              .formatted(FOREIGN_HOST, reply.describe()),
          reply);
    }
    if (reply.status() != 401 && reply.jsonRpc()) {
      return Seen.passed("The server refused a foreign Host with " + reply.describe() + ".", reply);
    }
    return Seen.passed(
            "%s refused a foreign Host with %s."
                .formatted(reply.status() == 401 ? "OAuth" : "The edge", reply.describe()),
            reply)
        .through(Exit.HOST_REFUSED_UPSTREAM);
  }

  private Seen hostList() {
    Seen seen = host.get();
    return seen.exit() == null
        ? seen
        : new Seen(
            Outcome.INCONCLUSIVE,
            seen.summary() + " The server's own list was never asked.",
            null,
            seen.replies());
  }
}
