package dev.sluice.app.probe;

import static java.util.function.Predicate.not;

import dev.sluice.app.wire.Json;
import dev.sluice.app.wire.Mcp;
import dev.sluice.app.wire.Reply;
import dev.sluice.model.playbook.ModernChecks;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** Judges what the stateless lane's discovery and lists must carry. It sends nothing of its own. */
record ModernResults(Contact contact, Supplier<Offer> offer) {
  List<Probe> probes() {
    return List.of(
        new Probe(ModernChecks.DISCOVER, this::discover),
        new Probe(ModernChecks.SERVER_INFO, this::serverInfo),
        new Probe(ModernChecks.CAPABILITIES, this::capabilities),
        new Probe(ModernChecks.RESULT_TYPE, this::resultType),
        new Probe(ModernChecks.CACHE_HINTS, this::cacheHints));
  }

  private Seen discover() {
    return Seen.expect(
        "server/discover",
        contact.opening(),
        "a result with " + Mcp.MODERN + " and the capabilities",
        reply ->
            Json.texts(reply.result().path("supportedVersions")).contains(Mcp.MODERN)
                && contact.capabilities().isObject());
  }

  private Seen serverInfo() {
    JsonNode info = contact.opening().result().path("_meta").path(Mcp.META + "serverInfo");
    return Seen.expect(
        "server/discover",
        contact.opening(),
        "a name and a version in _meta",
        _ -> info.path("name").isString() && info.path("version").isString());
  }

  private Seen capabilities() {
    if (!contact.opening().served()) {
      return Seen.unseen("server/discover", contact.opening());
    }
    return Seen.worst(
        offer.get().listings().stream()
            .map(listing -> {
              String capability = Listing.capability(listing.kind());
              Seen problem = listing.problem();
              if (problem != null && listing.pages().isEmpty()) {
                return problem.because("Discovery advertises " + capability + ".");
              }
              return listing.items().isEmpty() || contact.capabilities().has(capability)
                  ? Seen.passed(
                      "The lists agree with the advertised capabilities.", contact.opening())
                  : Seen.failed(
                      "%s holds items, but discovery does not advertise %s."
                          .formatted(Listing.method(listing.kind()), capability),
                      contact.opening());
            })
            .toList());
  }

  private Seen resultType() {
    return eachResult(
        reply -> Json.text(reply.result().path("resultType")).equals("complete"),
        "has no resultType \"complete\"",
        "carries resultType");
  }

  private Seen cacheHints() {
    Stream<Seen> mixed =
        offer.get().listings().stream()
            .filter(listing ->
                listing.pages().stream()
                        .map(page -> page.result().path("cacheScope"))
                        .distinct()
                        .count()
                    > 1)
            .map(listing ->
                Seen.failed(
                    Listing.method(listing.kind()) + " changes its cacheScope between pages.",
                    listing.pages().getLast()));
    Seen ttl =
        eachResult(
            reply ->
                reply.result().path("ttlMs").isNumber()
                    && reply.result().path("ttlMs").asDouble(-1) >= 0,
            "has no ttlMs of 0 or more",
            "carries ttlMs");
    Seen scope =
        eachResult(
            reply ->
                Set.of("public", "private").contains(Json.text(reply.result().path("cacheScope"))),
            "has no cacheScope of public or private",
            "carries cacheScope");
    return Seen.worst(Stream.concat(Stream.of(ttl, scope), mixed).toList());
  }

  private Seen eachResult(Predicate<Reply> sound, String fault, String fine) {
    List<Reply> results =
        Stream.concat(
                Stream.of(contact.opening()),
                offer.get().listings().stream().flatMap(listing -> listing.pages().stream()))
            .filter(Reply::served)
            .toList();
    List<Reply> faulty = results.stream().filter(not(sound)).toList();
    return Seen.unless(
        faulty.stream().map(reply -> reply.request().rpcMethod() + " " + fault).distinct().toList(),
        "Every result (%d) %s.".formatted(results.size(), fine),
        faulty.stream().limit(4).toList());
  }
}
