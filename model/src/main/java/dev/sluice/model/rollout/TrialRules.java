package dev.sluice.model.rollout;

import static java.util.Comparator.comparing;

import dev.sluice.model.evidence.Provenance;
import dev.sluice.model.evidence.Subject;
import dev.sluice.model.evidence.Subject.Facet;
import dev.sluice.model.playbook.Check;
import dev.sluice.model.rollout.Entry.Tried;
import java.time.Instant;
import java.util.Optional;

/** The rules that rest on a trial: something that Sluice does on request, apart from a run. */
record TrialRules(Rollout rollout, Subject subject, Instant now) {
  /** The newest trial of a check; where versions matter, of the version now deployed. */
  Optional<Recorded<Tried>> newest(Check check) {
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
              Ruling.worstOf(trial.entry().resultsOf(check), Provenance.PROBED).restingOn(trial);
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
}
