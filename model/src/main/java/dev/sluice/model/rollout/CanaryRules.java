package dev.sluice.model.rollout;

import static dev.sluice.model.text.Words.count;
import static java.util.Objects.requireNonNull;

import dev.sluice.model.evidence.Provenance;
import dev.sluice.model.playbook.PromotionChecks;
import dev.sluice.model.rollout.Entry.CohortChosen;
import dev.sluice.model.rollout.Entry.Imported;
import dev.sluice.model.text.Words;
import dev.sluice.model.traffic.Canary;
import dev.sluice.model.traffic.Cohort;
import java.time.Instant;
import java.util.Optional;

/** The canary: measured from traffic where that can settle it, and otherwise synthetic. */
final class CanaryRules {
  private final Rollout rollout;
  private final Surroundings around;

  CanaryRules(Rollout rollout, Surroundings around) {
    this.rollout = rollout;
    this.around = around;
  }

  Optional<Canary> chosen() {
    return rollout.latest(CohortChosen.class).map(choice -> judge(choice.entry().cohort()));
  }

  Ruling ruling(Ruling synthetic) {
    // Choosing another cohort does not take back what an earlier one showed of this version.
    Optional<Ruling> worse =
        rollout
            .newestFirst(CohortChosen.class)
            .map(choice -> judge(choice.entry().cohort()))
            .flatMap(canary ->
                canary.worse().stream()
                    .map(measure ->
                        measured(
                            Status.FAILED,
                            "The canary (%s) is worse. %s: %s, against %s for the rest."
                                .formatted(
                                    canary.cohort().label(),
                                    measure.name(),
                                    measure.cohortText(),
                                    measure.restText()))))
            .findFirst();
    if (worse.isPresent() || synthetic.status() == Status.FAILED) {
      return worse.orElse(synthetic);
    }
    return chosen()
        .map(canary ->
            canary
                .unsettled()
                .map(measure ->
                    synthetic.status().holds()
                        ? synthetic
                        : measured(
                            Status.INCONCLUSIVE,
                            "The canary is not settled. %s: %s."
                                .formatted(measure.name(), measure.findingText())))
                .orElse(
                    measured(
                        Status.PASSED,
                        "%s is no worse than the rest, within %s over %s."
                            .formatted(
                                canary.cohort().label(),
                                Words.percent(canary.cohort().margin() / 100),
                                count(canary.hours(), "hour")))))
        .orElse(synthetic);
  }

  private Canary judge(Cohort cohort) {
    Instant oldest =
        around.now().minus(requireNonNull(PromotionChecks.CANARY.rule().freshness().limit()));
    Optional<String> version = rollout.version();
    return Canary.judge(
        around.traffic(),
        cohort,
        tally ->
            tally.span().end().isAfter(oldest)
                && ((version.isPresent() && !tally.version().isEmpty())
                    ? tally.version().equals(version.get())
                    : rollout.deployedAt().filter(tally.span().start()::isBefore).isEmpty()));
  }

  private Ruling measured(Status status, String reason) {
    Ruling ruling = Ruling.of(status, Provenance.IMPORTED, reason);
    return rollout.latest(Imported.class).map(ruling::restingOn).orElse(ruling);
  }
}
