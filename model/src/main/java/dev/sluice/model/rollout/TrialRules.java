package dev.sluice.model.rollout;

import static java.util.Comparator.comparing;
import static java.util.Comparator.naturalOrder;

import dev.sluice.model.evidence.Evidence;
import dev.sluice.model.evidence.Exit;
import dev.sluice.model.evidence.Outcome;
import dev.sluice.model.evidence.Provenance;
import dev.sluice.model.evidence.Subject;
import dev.sluice.model.evidence.Subject.Facet;
import dev.sluice.model.playbook.Check;
import dev.sluice.model.rollout.Entry.Tried;
import java.time.Instant;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The rules that rest on a trial: something that Sluice does on request, apart from a run. */
record TrialRules(Rollout rollout, Subject subject, Instant now) {
  /** The newest trial of a check; where versions matter, of the version now deployed. */
  private Optional<Recorded<Tried>> newest(Check check) {
    return rollout
        .newestFirst(Tried.class)
        .filter(trial -> !trial.entry().resultsOf(check).isEmpty())
        .min(
            comparing(trial ->
                check.rule().freshness().facets().contains(Facet.VERSION)
                    && !trial.entry().subject().agrees(subject, Facet.VERSION)));
  }

  Ruling ruling(Check check) {
    return newest(check)
        .map(trial -> {
          Ruling ruling =
              Ruling.worstOf(trial.entry().resultsOf(check), trial.entry().provenance())
                  .restingOn(trial);
          return check
              .rule()
              .freshness()
              .staleness(trial.entry().subject(), trial.at(), subject, now)
              .map(
                  why -> ruling.as(Status.STALE, "“%s” is stale. %s".formatted(check.title(), why)))
              .orElse(ruling);
        })
        .orElse(Ruling.missing("“" + check.title() + "” is not shown yet."));
  }

  /** Whether the last conclusive trial failed, and still speaks of what is deployed. */
  boolean lastFailed(Check check) {
    return rollout
        .newestFirst(Tried.class)
        .map(Recorded::entry)
        .filter(trial ->
            check.rule().freshness().facets().stream()
                .allMatch(facet -> trial.subject().agrees(subject, facet)))
        .flatMap(trial ->
            trial.resultsOf(check).stream()
                .map(Evidence::outcome)
                .filter(outcome -> outcome != Outcome.INCONCLUSIVE)
                .min(naturalOrder())
                .stream())
        .findFirst()
        .equals(Optional.of(Outcome.FAILED));
  }

  /** A drill that would hurt production may be run on the staging endpoint that it follows. */
  Ruling drill(Check check, @Nullable Rollout staging) {
    if (Drill.of(rollout).underWay()) {
      return Ruling.of(
          Status.INCONCLUSIVE,
          Provenance.PROBED,
          "A drill is under way, so the server may be rolled back. See it through, or give it up.");
    }
    Ruling own = ruling(check);
    if (own.status().holds() || lastFailed(check) || staging == null || staging.abandoned()) {
      return own;
    }
    Ruling there = new TrialRules(staging, staging.subject(), now).ruling(check);
    return there.status() == Status.PASSED
        ? there
            .as(Status.PASSED, "On " + staging.endpoint().name() + ": " + there.reason())
            .through(Exit.DRILL_ON_STAGING)
        : own;
  }
}
