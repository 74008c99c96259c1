package dev.sluice.model.usecase;

import dev.sluice.model.BadInput;
import dev.sluice.model.catalog.Catalog;
import dev.sluice.model.catalog.CatalogDiff;
import dev.sluice.model.catalog.Change;
import dev.sluice.model.endpoint.ProbeSettings;
import dev.sluice.model.evidence.Connection;
import dev.sluice.model.evidence.Evidence;
import dev.sluice.model.evidence.Outcome;
import dev.sluice.model.evidence.Provenance;
import dev.sluice.model.evidence.Route;
import dev.sluice.model.evidence.Subject;
import dev.sluice.model.evidence.TokenTrace;
import dev.sluice.model.evidence.Transcript;
import dev.sluice.model.playbook.AuthChecks;
import dev.sluice.model.playbook.Rule;
import dev.sluice.model.rollout.Assessment;
import dev.sluice.model.rollout.Entry.ClientUpgraded;
import dev.sluice.model.rollout.Entry.TokensIssued;
import dev.sluice.model.rollout.Entry.Tried;
import dev.sluice.model.rollout.Recorded;
import dev.sluice.model.rollout.Rollout;
import dev.sluice.model.rollout.Status;
import dev.sluice.model.text.Words;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleConsumer;
import java.util.stream.Stream;

/** The verbs behind tests 6 and 7, and recovery. */
public final class Trials {
  private final Journal journal;
  private final Rollouts rollouts;
  private final Prober prober;
  private final LogReader logs;

  Trials(Journal journal, Rollouts rollouts, Prober prober, LogReader logs) {
    this.journal = journal;
    this.rollouts = rollouts;
    this.prober = prober;
    this.logs = logs;
  }

  /** Logs in twice, and keeps the fingerprints of the tokens for a later search of the logs. */
  public Assessment logins(String name, Prober.Listener listener) {
    Rollout before = rollouts.unfinished(name, Rule.Basis.LOGINS);
    Prober.Logins logins = prober.loginTest(before.endpoint().probe(), listener);
    Probing.stopIfCancelled();
    Evidence unsearched =
        Evidence.of(
            AuthChecks.NO_TOKEN_LOGS.id(),
            Outcome.INCONCLUSIVE,
            "The logs of these two logins have not been searched yet.");
    List<Evidence> results =
        Stream.concat(logins.trial().results().stream(), Stream.of(unsearched)).toList();
    return rollouts.record(
        name,
        _ ->
            List.of(
                new TokensIssued(before.subject(), logins.trace()),
                new Tried(
                    before.subject(),
                    Provenance.PROBED,
                    results,
                    journal.store(logins.trial().transcript()))));
  }

  /**
   * Searches any text for the last login test's tokens. It counts only if it shows those logins.
   */
  public Assessment searchLogs(String name, List<Path> paths, DoubleConsumer progress) {
    Recorded<TokensIssued> issued =
        rollouts
            .unfinished(name)
            .latest(TokensIssued.class)
            .orElseThrow(
                () -> new BadInput("There are no tokens to search for. Run the login test first."));
    return store(name, issued, search(issued.entry().trace(), paths, progress));
  }

  /** Imported logs are searched too while that is still owed, unless they can only be read once. */
  void searchImported(String name, List<Path> paths) {
    Assessment assessment = rollouts.assess(name);
    boolean owed =
        assessment
                .verdict(AuthChecks.NO_TOKEN_LOGS)
                .filter(verdict -> verdict.status() == Status.INCONCLUSIVE)
                .isPresent()
            && paths.stream().noneMatch(path -> path.toString().equals("-"));
    assessment
        .rollout()
        .latest(TokensIssued.class)
        .filter(_ -> owed)
        .ifPresent(issued ->
            Optional.of(search(issued.entry().trace(), paths, _ -> {}))
                .filter(result -> result.outcome() != Outcome.INCONCLUSIVE)
                .ifPresent(result -> store(name, issued, result)));
  }

  private Evidence search(TokenTrace trace, List<Path> paths, DoubleConsumer progress) {
    String check = AuthChecks.NO_TOKEN_LOGS.id();
    LogReader.Search found = logs.search(paths, trace, progress);
    if (!found.leaks().isEmpty()) {
      return Evidence.of(check, Outcome.FAILED, "The logs hold " + Words.some(found.leaks()) + ".");
    }
    return trace.markers().size() == 2 && found.markers().containsAll(trace.markers())
        ? Evidence.of(
            check,
            Outcome.PASSED,
            "%s show both logins' requests, and none of their tokens."
                .formatted("The logs (" + Words.some(found.files()) + ")"))
        : Evidence.of(
            check,
            Outcome.INCONCLUSIVE,
            "The logs do not show Sluice's marked requests of both logins, so they may be of"
                + " another time or server. They must hold the User-Agent.");
  }

  private Assessment store(String name, Recorded<TokensIssued> issued, Evidence result) {
    return rollouts.record(
        name,
        rollout -> {
          // A clean file does not take back a leak of the same tokens in another.
          boolean leaked =
              rollout
                  .newestFirst(Tried.class)
                  .takeWhile(trial -> trial.position() > issued.position())
                  .flatMap(trial -> trial.entry().resultsOf(AuthChecks.NO_TOKEN_LOGS).stream())
                  .anyMatch(earlier -> earlier.outcome() == Outcome.FAILED);
          return leaked && result.outcome() != Outcome.FAILED
              ? List.of()
              : List.of(
                  new Tried(
                      issued.entry().subject(),
                      Provenance.IMPORTED,
                      List.of(result),
                      journal.store(new Transcript(List.of()))));
        });
  }

  /**
   * Looks, waits for the operator to restart the server, and looks again with the very same token.
   */
  public Assessment recovery(String name, Prober.Listener listener, Runnable awaitRestart) {
    ProbeSettings settings = rollouts.unfinished(name).endpoint().probe();
    Prober.Report before = prober.glance(settings, listener);
    Catalog catalog = Drills.catalogOf(before);
    awaitRestart.run();
    Subject subject = rollouts.unfinished(name).subject();
    Prober.Report after = prober.glanceAgain(settings);
    return keep(
        name,
        subject,
        new Prober.Trial(List.of(recovered(before, catalog, after)), after.transcript()));
  }

  /** Records what Sluice saw for itself, unless the trial was cancelled. */
  Assessment keep(String name, Subject subject, Prober.Trial trial) {
    Probing.stopIfCancelled();
    return rollouts.record(
        name,
        _ ->
            List.of(
                new Tried(
                    subject,
                    Provenance.PROBED,
                    trial.results(),
                    journal.store(trial.transcript()))));
  }

  private static Evidence recovered(Prober.Report before, Catalog catalog, Prober.Report after) {
    String check = AuthChecks.RECOVERY.id();
    List<Route> wereReady =
        before.run().connections().stream()
            .filter(Connection::ready)
            .map(Connection::route)
            .toList();
    Optional<Connection> lost =
        after.run().connections().stream()
            .filter(connection -> wereReady.contains(connection.route()) && !connection.ready())
            .findFirst();
    if (lost.isPresent()) {
      boolean silent =
          after.transcript().exchanges().stream()
              .allMatch(exchange -> exchange.status() == 0 || exchange.status() >= 502);
      return Evidence.of(
          check,
          silent ? Outcome.INCONCLUSIVE : Outcome.FAILED,
          "After the restart, on the %s: %s"
              .formatted(lost.get().route().label(), lost.get().detail()));
    }
    if (after.catalog() == null) {
      return Evidence.of(
          check,
          Outcome.INCONCLUSIVE,
          "After the restart, the catalog could not be read to its end.");
    }
    return CatalogDiff.judge(
        check,
        CatalogDiff.between(catalog, after.catalog(), Change.Against.BASELINE),
        "After the operator's restart, the same credentials, discovery and catalog still work.");
  }

  /** Names the client of test 7, by the start of its User-Agent, and when its upgrade was done. */
  public Assessment clientUpgraded(String name, String client, Instant at) {
    if (at.isAfter(rollouts.now())) {
      throw new BadInput("The upgrade must have happened already.");
    }
    return rollouts.record(
        name,
        rollout ->
            List.of(
                new ClientUpgraded(
                    BadInput.requireText(client, "The client's name"),
                    at,
                    rollouts.assess(rollout).subject())));
  }
}
