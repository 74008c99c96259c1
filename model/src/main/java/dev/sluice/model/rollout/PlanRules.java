package dev.sluice.model.rollout;

import static dev.sluice.model.text.Words.count;
import static java.util.function.Predicate.not;
import static java.util.stream.Collectors.toSet;

import dev.sluice.model.evidence.Exit;
import dev.sluice.model.evidence.Provenance;
import dev.sluice.model.inventory.Dependency;
import dev.sluice.model.inventory.Impact;
import dev.sluice.model.inventory.LanePlan;
import dev.sluice.model.inventory.Usage;
import dev.sluice.model.playbook.Gate;
import dev.sluice.model.rollout.Entry.LaneChosen;
import dev.sluice.model.rollout.Entry.RollbackTargetSet;
import dev.sluice.model.text.Times;
import dev.sluice.model.text.Words;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The rules that rest on what the operator wrote down. */
final class PlanRules {
  private final Rollout rollout;

  PlanRules(Rollout rollout) {
    this.rollout = rollout;
  }

  Ruling labels(Ruling inventory) {
    List<Dependency> all = rollout.dependencies();
    long unlabelled =
        all.stream().filter(dependency -> dependency.usage() == Usage.UNLABELLED).count();
    if (unlabelled > 0) {
      return Ruling.missing(
          "%d of %s no label."
              .formatted(unlabelled, count(all.size(), "finding has", "findings have")));
    }
    List<String> dropped = Dependency.droppedUnclassified(all);
    // An empty list says nothing until somebody has looked.
    if (!inventory.status().holds()) {
      return Ruling.missing("The inventory is not complete yet.");
    }
    return stated(
        Status.PASSED,
        all.isEmpty()
            ? "There are no findings."
            : count(all.size(), "finding")
                + ", all labelled."
                + (dropped.isEmpty()
                    ? ""
                    : " Session state was dropped before it was classified, so see that nothing"
                        + " needed it: "
                        + Words.some(dropped)
                        + "."));
  }

  Ruling laneChoice() {
    LanePlan.Recommendation advised = rollout.recommendation();
    return rollout
        .latest(LaneChosen.class)
        .map(recorded -> {
          LaneChosen choice = recorded.entry();
          boolean overtaken =
              advised.plan().keepsLegacyLane()
                  && !choice.plan().keepsLegacyLane()
                  && !choice.recommended().keepsLegacyLane();
          return (overtaken
                  ? stated(Status.STALE, "A legacy lane is now recommended. " + advised.reason())
                  : stated(
                      Status.PASSED,
                      choice.plan().title()
                          + (choice.plan() == choice.recommended()
                              ? ", as recommended."
                              : ", against the recommendation: " + choice.reason())))
              .restingOn(recorded);
        })
        .orElse(
            Ruling.missing(
                "No lane is chosen. Recommended: %s. %s"
                    .formatted(advised.plan().title(), advised.reason())));
  }

  Ruling baseline() {
    return rollout
        .baseline()
        .map(baseline ->
            Ruling.of(
                    Status.PASSED,
                    baseline.provenance(),
                    "Saved at "
                        + Times.minute(baseline.source().at())
                        + (baseline.late()
                            ? ", late: the server already spoke the stateless protocol."
                            : "."))
                .through(baseline.late() ? Exit.LATE_BASELINE : null)
                .restingOn(baseline.source()))
        .orElse(Ruling.missing("No whole catalog has been read yet."));
  }

  Ruling rollbackTarget(Gate gate) {
    Set<String> earlier =
        rollout.gates().stream()
            .takeWhile(not(gate::equals))
            .flatMap(before -> rollout.rollbackTarget(before).stream())
            .map(target -> target.entry().artifact())
            .collect(toSet());
    Optional<Recorded<RollbackTargetSet>> set = rollout.rollbackTarget(gate);
    return set.map(target ->
            (earlier.contains(target.entry().artifact())
                    ? stated(
                        Status.FAILED,
                        target.entry().artifact()
                            + " is an earlier stage's target. Going back to it would undo that"
                            + " stage too.")
                    : stated(Status.PASSED, Summary.rollback(set)))
                .restingOn(target))
        .orElse(Ruling.missing("No rollback target is written down."));
  }

  Ruling reviews(Ruling scanned) {
    List<Dependency> changes =
        rollout.dependencies().stream()
            .filter(found ->
                found.finding().kind().impact() == Impact.CHANGES_MEANING
                    && found.usage() != Usage.REPLACED)
            .toList();
    List<String> waiting =
        changes.stream().filter(Dependency::awaitsLabel).map(Dependency::label).toList();
    if (!waiting.isEmpty()) {
      return Ruling.missing(
          "%s a review: %s."
              .formatted(
                  count(waiting.size(), "change of meaning awaits", "changes of meaning await"),
                  Words.some(waiting)));
    }
    return scanned.status().holds()
        ? stated(
            Status.PASSED,
            (changes.isEmpty()
                    ? "No change of meaning was found."
                    : count(changes.size(), "change") + " of meaning, all reviewed.")
                + (scanned.provenance() == Provenance.ATTESTED
                    ? " That rests on a person's word for the source, not on a whole scan."
                    : ""))
        : Ruling.missing("The source has not passed its scan yet.");
  }

  Ruling alone(List<Rollout> rivals) {
    return rivals.isEmpty()
        ? Ruling.of(
            Status.PASSED,
            Provenance.IMPORTED,
            "No rollout of another playbook is open on this source.")
        : Ruling.of(
            Status.FAILED,
            Provenance.IMPORTED,
            "The %s is open on the same source. In one change, a regression could come from either."
                .formatted(
                    Words.some(
                        rivals.stream()
                            .map(rival ->
                                rival.playbook().title() + " of " + rival.endpoint().name())
                            .toList())));
  }

  Ruling dependencies() {
    List<String> inUse =
        rollout.dependencies().stream()
            .filter(Dependency::keepsLane)
            .map(Dependency::label)
            .toList();
    return inUse.isEmpty()
        ? stated(Status.PASSED, "No sessionful dependency is in use.")
        : stated(Status.FAILED, "Still in use: " + Words.some(inUse) + ".");
  }

  Ruling staging(@Nullable Rollout staging) {
    String name = staging != null ? staging.endpoint().name() : rollout.endpoint().after();
    if (name == null) {
      return stated(Status.NOT_APPLICABLE, "This endpoint follows no staging endpoint.");
    }
    return Optional.ofNullable(staging)
        .filter(not(Rollout::abandoned))
        .flatMap(Rollout::signOff)
        .map(signed ->
            stated(Status.PASSED, name + " was signed off at " + Times.minute(signed.at()) + ".")
                .restingOn(signed))
        .orElse(Ruling.missing(name + " has not been promoted."));
  }

  private static Ruling stated(Status status, String reason) {
    return Ruling.of(status, Provenance.ATTESTED, reason);
  }
}
