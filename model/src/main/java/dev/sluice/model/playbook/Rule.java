package dev.sluice.model.playbook;

import dev.sluice.model.evidence.Exit;
import dev.sluice.model.inventory.FindingKind;
import java.util.EnumSet;
import org.jspecify.annotations.Nullable;

/**
 * How a check is judged.
 *
 * @param attestable whether a named person may state it. That never overrides a failure
 * @param whenAttested the exit that such a statement takes
 * @param whenNotApplicable the exit by which a person may say that it does not apply
 * @param appliesWith a finding which shows that it does apply
 */
public record Rule(
    Basis basis,
    Freshness freshness,
    boolean attestable,
    @Nullable Exit whenAttested,
    @Nullable Exit whenNotApplicable,
    @Nullable FindingKind appliesWith) {

  /** What Sluice itself judges from. Screens switch on this, never on a playbook or a check. */
  public enum Basis {
    PROBE("Run the probes."),
    LANE_DIFF("Run the probes."),
    BASELINE_DIFF("Run the probes."),
    SCAN("Scan the source, or attest this."),
    STATEMENT("Attest this."),
    VERSION("Run the probes."),
    LOGINS("With OAuth, run the login test, or attest this. Without it, the probes settle this."),
    TOKEN_SEARCH(
        "With OAuth, search the login test's logs, or attest this. Without it, the probes settle"
            + " this."),
    UPGRADE("Name the upgraded client and import its logs, or attest this."),
    RECOVERY("Run the recovery test, or attest this."),
    DRILL("Run the drill, or attest this."),
    LABELS("Complete the inventory and label each finding."),
    LANE_CHOICE("Choose a lane."),
    BASELINE("Run the probes."),
    ROLLBACK_TARGET("Write down the rollback target."),
    LANE_AS_PLANNED("Run the probes."),
    STAGING("Promote the staging endpoint."),
    CANARY("Compare a cohort in the logs, run a synthetic canary, or attest this."),
    DRAIN("Import the newest logs."),
    STREAMS("Acknowledge them by attesting this."),
    DEPENDENCIES("Replace each dependency, then rescan or label it replaced."),
    LANE_GONE("Remove the lane, then run the probes."),
    DRAIN_HELD("Import the logs up to the removal."),
    REVIEWS("Scan the source, and review each change of meaning."),
    HISTORY("Audit the stored histories, or attest this."),
    FIXTURE("Audit that conversation as the fixture, or attest this."),
    ALONE("Finish or abandon the other rollout.");

    private final String action;

    Basis(String action) {
      this.action = action;
    }

    /** Whether a run of the probes is what settles it. */
    public boolean probed() {
      return EnumSet.of(
              PROBE, VERSION, LANE_DIFF, BASELINE_DIFF, BASELINE, LANE_AS_PLANNED, LANE_GONE)
          .contains(this);
    }

    /** What to do while there is no result. */
    public String action() {
      return action;
    }
  }

  static Rule of(Basis basis, Freshness freshness) {
    return new Rule(basis, freshness, basis == Basis.STATEMENT, null, null, null);
  }

  static Rule of(Basis basis) {
    return of(basis, Freshness.WIRE);
  }

  Rule orAttested(@Nullable Exit exit) {
    return new Rule(basis, freshness, true, exit, whenNotApplicable, appliesWith);
  }

  Rule orNotApplicable(Exit exit) {
    return orNotApplicable(exit, null);
  }

  Rule orNotApplicable(Exit exit, @Nullable FindingKind unless) {
    return new Rule(basis, freshness, true, whenAttested, exit, unless);
  }

  /** Which gates a rollout has follows from its lane, so that choice cannot be left open. */
  public boolean waivable() {
    return basis != Basis.LANE_CHOICE;
  }
}
