package dev.sluice.model.rollout;

import static dev.sluice.model.text.Words.slug;
import static java.util.Comparator.comparing;

import dev.sluice.model.evidence.Evidence;
import dev.sluice.model.evidence.Outcome;
import dev.sluice.model.evidence.Provenance;
import dev.sluice.model.evidence.Subject;
import dev.sluice.model.inventory.Dependency;
import dev.sluice.model.inventory.Scan;
import dev.sluice.model.inventory.Usage;
import dev.sluice.model.playbook.AiSdkChecks;
import dev.sluice.model.playbook.Check;
import dev.sluice.model.playbook.InventoryChecks;
import dev.sluice.model.playbook.Rule;
import dev.sluice.model.rollout.Entry.Attested;
import dev.sluice.model.rollout.Entry.Waived;
import dev.sluice.model.text.Times;
import dev.sluice.model.traffic.Canary;
import dev.sluice.model.traffic.Drain;
import java.util.List;
import java.util.Optional;

/** Judges each check from what Sluice saw, then from attestations, then from waivers. */
final class Judge {
  private final Rollout rollout;
  private final Surroundings around;
  private final Subject subject;
  private final RunRules runs;
  private final ScanRules scans;
  private final PlanRules plans;
  private final TrialRules trials;
  private final CanaryRules canaries;
  private final DrainRules drains;

  Judge(Rollout rollout, Surroundings around) {
    this.rollout = rollout;
    this.around = around;
    drains = new DrainRules(rollout, around);
    Subject journalled = rollout.subject().with(Subject.Facet.STREAMS, drains.streamsKey());
    Scan.Fingerprint disk = around.onDisk();
    subject =
        disk == null
            ? journalled
            : journalled
                .with(Subject.Facet.SOURCE, disk.source())
                .with(Subject.Facet.PACKAGES, disk.packages());
    scans = new ScanRules(rollout, subject, around.now());
    runs = new RunRules(rollout, subject, around.now());
    plans = new PlanRules(rollout);
    trials = new TrialRules(rollout, subject, around.now());
    canaries = new CanaryRules(rollout, around);
  }

  Subject subject() {
    return subject;
  }

  Drain drain() {
    return drains.now();
  }

  Optional<Canary> canary() {
    return canaries.chosen();
  }

  Verdict verdict(Check check) {
    List<Evidence> results =
        check.rule().basis() == Rule.Basis.SCAN ? scans.results(check) : runs.results(check);
    var unwaived =
        new Verdict(
            check,
            check.required(rollout.endpoint().browsers()),
            attested(check, seen(check)),
            results);
    return new Verdict(check, unwaived.required(), waived(unwaived), results);
  }

  private Ruling seen(Check check) {
    return switch (check.rule().basis()) {
      case PROBE, VERSION, LANE_DIFF, BASELINE_DIFF, LANE_AS_PLANNED, LANE_GONE ->
          runs.ruling(check);
      case SCAN -> scans.ruling(check);
      case STATEMENT, RECOVERY, FIXTURE -> trials.ruling(check);
      // A run settles test 6 only by showing that there is no OAuth.
      case LOGINS, TOKEN_SEARCH ->
          runs.results(check).isEmpty() ? trials.ruling(check) : runs.ruling(check);
      case UPGRADE -> new UpgradeRules(rollout, subject, drain()).ruling(check);
      case DRILL -> trials.drill(check, around.staging());
      case CANARY -> canaries.ruling(trials.ruling(check));
      case LABELS -> plans.labels(verdict(InventoryChecks.COMPLETE).ruling());
      case REVIEWS -> plans.reviews(verdict(AiSdkChecks.BREAKS).ruling());
      case HISTORY -> AuditRules.ruling(rollout, check, subject, around.now());
      case ALONE -> plans.alone(around.rivals());
      case LANE_CHOICE -> plans.laneChoice();
      case BASELINE -> plans.baseline();
      case ROLLBACK_TARGET -> plans.rollbackTarget(rollout.playbook().gateOf(check));
      case DEPENDENCIES -> plans.dependencies();
      case STAGING -> plans.staging(around.staging());
      case DRAIN -> drains.finished();
      case STREAMS -> drains.streams();
      case DRAIN_HELD -> drains.held();
    };
  }

  /** Whether Sluice's own last word on a check is a failure, which no attestation overrides. */
  boolean contradicts(Check check) {
    // That an application strips system messages does not deny that they are stored.
    return (seen(check).status() == Status.FAILED && check.rule().basis() != Rule.Basis.HISTORY)
        || runs.lastFailed(check)
        || scans.lastFailed(check)
        || trials.lastFailed(check)
        || (check.rule().basis() == Rule.Basis.DRILL && Drill.of(rollout).underWay());
  }

  private Ruling attested(Check check, Ruling seen) {
    Rule rule = check.rule();
    if (!rule.attestable()) {
      return seen;
    }
    Optional<Recorded<Attested>> newest =
        rollout
            .newestFirst(Attested.class)
            .filter(word -> word.entry().check().equals(check.id()))
            // As with runs, a word on the version now deployed holds again when that version
            // returns.
            .min(
                comparing(word ->
                    rule.freshness().facets().contains(Subject.Facet.VERSION)
                        && !word.entry().subject().agrees(subject, Subject.Facet.VERSION)));
    if (newest.isEmpty() || contradicts(check)) {
      return seen;
    }
    Recorded<Attested> recorded = newest.get();
    Attested word = recorded.entry();
    Ruling stated =
        Ruling.of(Status.of(word.outcome()), Provenance.ATTESTED, word.by() + ": " + word.note())
            .restingOn(recorded)
            .through(
                word.outcome() == Outcome.NOT_APPLICABLE
                    ? rule.whenNotApplicable()
                    : rule.whenAttested());
    Optional<Dependency> inUse =
        rollout.dependencies().stream()
            .filter(dependency ->
                dependency.finding().kind() == rule.appliesWith()
                    && dependency.usage() != Usage.UNUSED
                    && dependency.usage() != Usage.REPLACED)
            .findFirst();
    if (word.outcome() == Outcome.NOT_APPLICABLE && inUse.isPresent()) {
      return stated.as(
          Status.STALE,
          "“%s” was declared not applicable, but the source has %s."
              .formatted(check.title(), inUse.get().label()));
    }
    Optional<String> stale =
        rule.freshness().staleness(word.subject(), recorded.at(), subject, around.now());
    if (stale.isPresent()) {
      return seen.status() == Status.MISSING
          ? stated.as(Status.STALE, "“%s” is stale. %s".formatted(check.title(), stale.get()))
          : seen;
    }
    return seen.status().holds() && stated.status().holds() ? seen : stated;
  }

  private Ruling waived(Verdict verdict) {
    Check check = verdict.check();
    Ruling ruling = verdict.ruling();
    if (ruling.status().holds() || !check.rule().waivable()) {
      return ruling;
    }
    return rollout
        .newestFirst(Waived.class)
        .filter(waiver -> waiver.entry().check().equals(check.id()))
        .findFirst()
        .filter(waiver ->
            around.now().isBefore(waiver.entry().until())
                && waiver.entry().failing().containsAll(verdict.failingRoutes()))
        .map(recorded -> {
          Waived waiver = recorded.entry();
          return Ruling.of(
                  Status.WAIVED,
                  Provenance.ATTESTED,
                  "Waived by %s until %s: %s (Otherwise %s: %s)"
                      .formatted(
                          waiver.owner(),
                          Times.minute(waiver.until()),
                          waiver.reason(),
                          slug(ruling.status()),
                          ruling.reason()))
              .restingOn(recorded);
        })
        .orElse(ruling);
  }
}
