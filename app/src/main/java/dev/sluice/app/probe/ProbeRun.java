package dev.sluice.app.probe;

import static dev.sluice.model.text.Words.count;
import static java.util.Objects.requireNonNull;

import dev.sluice.app.probe.Contact.Reach;
import dev.sluice.app.wire.Parallel;
import dev.sluice.app.wire.Reply;
import dev.sluice.app.wire.Wire;
import dev.sluice.model.catalog.Catalog;
import dev.sluice.model.catalog.CatalogDiff;
import dev.sluice.model.catalog.Change;
import dev.sluice.model.endpoint.ProbeSettings;
import dev.sluice.model.evidence.Evidence;
import dev.sluice.model.evidence.Lane;
import dev.sluice.model.evidence.Route;
import dev.sluice.model.evidence.Topology;
import dev.sluice.model.evidence.Transcript;
import dev.sluice.model.playbook.AuthChecks;
import dev.sluice.model.playbook.CatalogChecks;
import dev.sluice.model.playbook.Check;
import dev.sluice.model.playbook.LegacyChecks;
import dev.sluice.model.rollout.Run;
import dev.sluice.model.usecase.Prober;
import java.net.URI;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** One pass over every route of an endpoint. */
final class ProbeRun {
  private static final List<Check> TEST_6 =
      List.of(AuthChecks.CLEAN_LOGIN, AuthChecks.REAUTHORIZATION, AuthChecks.NO_TOKEN_LOGS);

  private final Wire wire;
  private final ProbeSettings settings;
  private final boolean laneRetired;
  private final Prober.Listener listener;
  private final Consumer<Results> signIn;
  private final Results results;
  private final Map<Route, Supplier<RouteProbes>> routes = new LinkedHashMap<>();
  private final Set<Change> changes = new LinkedHashSet<>();

  ProbeRun(
      Wire wire,
      ProbeSettings settings,
      boolean laneRetired,
      Prober.Listener listener,
      Consumer<Results> signIn) {
    this.signIn = signIn;
    this.wire = wire;
    this.settings = settings;
    this.laneRetired = laneRetired;
    this.listener = listener;
    results = new Results(wire.redactor(), listener);
    var toolbox =
        new Toolbox(
            settings.tools(), Once.of(() -> Parallel.map(all(), route -> route.offer.get())));
    for (Route route : settings.routes()) {
      routes.put(
          route,
          Once.of(() ->
              new RouteProbes(Contact.open(wire, route, listener::connection), settings, toolbox)));
    }
  }

  Prober.Report run() {
    return report(this::probe);
  }

  Prober.Report glance() {
    return report(() ->
        Parallel.map(
                routes.values(),
                route -> route.get().offer.get().whole() && route.get().contact.sessionful())
            .contains(true));
  }

  private Prober.Report report(Supplier<Boolean> probes) {
    long start = System.nanoTime();
    boolean sessionful;
    Map<String, Reply> endings;
    try {
      sessionful =
          wire.untilInterrupted(() -> {
            signIn.accept(results);
            return probes.get();
          });
    } finally {
      endings = wire.endSessions();
    }
    for (RouteProbes route : wanted()) {
      if (!route.contact.modern()) {
        file(route, new Probe(LegacyChecks.DELETE, () -> route.legacy().delete(endings)));
      }
    }
    List<Contact> direct =
        all().stream().filter(RouteProbes::direct).map(route -> route.contact).toList();
    Topology topology =
        Topology.of(
            main().contact.speaks(),
            direct.stream().anyMatch(contact -> !contact.modern() && contact.speaks()),
            direct.stream().anyMatch(Contact::sessionful));
    Transcript transcript = wire.transcript();
    long left =
        endings.values().stream()
                .filter(reply -> !reply.successful() && reply.status() != 404)
                .count()
            + all().stream()
                .filter(route -> route.contact.lacksSession() && route.contact.session().isEmpty())
                .count();
    var run =
        new Run(
            topology,
            sessionful,
            all().stream().map(route -> route.contact.connection()).toList(),
            results.inOrder(settings.routes()),
            List.copyOf(changes),
            transcript.exchanges().size(),
            Duration.ofNanos(System.nanoTime() - start).toMillis(),
            (int) left);
    return new Prober.Report(run, catalog().orElse(null), transcript);
  }

  /** Returns whether any route showed a session. */
  private boolean probe() {
    List<Boolean> sessionful =
        Parallel.map(
            routes.values(),
            opening -> {
              RouteProbes route = opening.get();
              listener.connection(route.contact.connection());
              CompletableFuture<Boolean> sessions =
                  Parallel.start(() -> !route.contact.modern() && test3(route));
              if (isWanted(route)) {
                Parallel.map(route.probes(), probe -> file(route, probe));
              }
              return sessions.join();
            });
    parity();
    test6();
    return sessionful.contains(true);
  }

  private Evidence file(RouteProbes route, Probe probe) {
    return results.file(
        probe.check(),
        route.contact.route(),
        () -> route.look(probe).with(route.contact.control()));
  }

  private boolean test3(RouteProbes legacy) {
    Contact contact = legacy.contact;
    boolean legacyUrl = contact.url().equals(settings.legacyUrl());
    if (legacyUrl && !laneRetired && !legacy.ready()) {
      return contact.sessionful();
    }
    Supplier<NoSessions> probe =
        Once.of(() ->
            legacyUrl && laneRetired
                ? NoSessions.retired(contact)
                : NoSessions.probe(
                    contact,
                    legacy.ready()
                        ? Optional.of(contact)
                        : Optional.of(at(Lane.STATELESS, contact.url()))
                            .filter(RouteProbes::ready)
                            .map(route -> route.contact)));
    results.file(LegacyChecks.NO_SESSIONS, contact.route(), () -> probe.get().seen());
    return probe.get().sessionful();
  }

  /** Where legacy clients have a URL of their own, the other URL may turn them away. */
  private boolean isWanted(RouteProbes route) {
    if (route.contact.modern() || settings.legacyUrl() == null) {
      return true;
    }
    if (route.contact.url().equals(settings.legacyUrl())) {
      return !laneRetired;
    }
    return laneRetired
        || route.contact.reach() != Reach.REFUSED
        || at(Lane.LEGACY, settings.url()).contact.speaks();
  }

  private void parity() {
    Optional<Catalog> stateless = main().offer.get().catalog(wire.redactor());
    for (RouteProbes route : wanted()) {
      if (route.contact.modern() || !route.direct()) {
        continue;
      }
      file(
          route,
          new Probe(
              CatalogChecks.PARITY,
              () -> {
                Optional<Catalog> legacy = route.offer.get().catalog(wire.redactor());
                if (stateless.isEmpty() || legacy.isEmpty()) {
                  return Seen.inconclusive(
                      main().ready()
                          ? "One lane's catalog could not be read to its end."
                          : main().contact.trouble());
                }
                List<Change> found =
                    CatalogDiff.between(legacy.get(), stateless.get(), Change.Against.LEGACY_LANE);
                changes.addAll(found);
                Evidence judged =
                    CatalogDiff.judge(
                        CatalogChecks.PARITY.id(),
                        found,
                        "Both lanes list the same "
                            + count(legacy.get().items().size(), "item")
                            + ".");
                return new Seen(
                    judged.outcome(), judged.summary(), null, List.of(main().contact.control()));
              }));
    }
  }

  /** A probe settles test 6 only by showing that there is no OAuth. */
  private void test6() {
    List<RouteProbes> ready = wanted().stream().filter(RouteProbes::ready).toList();
    if (ready.isEmpty()
        || wanted().stream().anyMatch(route -> route.contact.reach() == Reach.LOGIN)
        || ready.stream().anyMatch(route -> route.auth.usesOAuth())) {
      return;
    }
    TEST_6.forEach(check ->
        results.file(
            check,
            null,
            () -> Seen.worst(ready.stream().map(route -> route.auth.withoutOAuth()).toList())));
  }

  /** The legacy lane's stands in only where the server has no stateless one. */
  private Optional<Catalog> catalog() {
    Stream<RouteProbes> sources =
        main().contact.speaks() || main().contact.reach() != Reach.REFUSED
            ? Stream.of(main())
            : wanted().stream().filter(RouteProbes::direct);
    return sources
        .flatMap(route -> route.offer.get().catalog(wire.redactor()).stream())
        .findFirst();
  }

  private RouteProbes main() {
    return at(Lane.STATELESS, settings.url());
  }

  private RouteProbes at(Lane lane, URI url) {
    return requireNonNull(routes.get(new Route(lane, url))).get();
  }

  private List<RouteProbes> all() {
    return routes.values().stream().map(Supplier::get).toList();
  }

  private List<RouteProbes> wanted() {
    return all().stream().filter(this::isWanted).toList();
  }
}
