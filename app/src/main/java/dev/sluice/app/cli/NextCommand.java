package dev.sluice.app.cli;

import static dev.sluice.model.text.Words.slug;

import dev.sluice.model.playbook.Gate;
import dev.sluice.model.rollout.Assessment;
import dev.sluice.model.rollout.Status;
import dev.sluice.model.rollout.Verdict;
import dev.sluice.model.text.Words;

/** The command that moves a rollout on. */
final class NextCommand {
  private NextCommand() {}

  static String of(Assessment assessment) {
    if (!assessment.open()) {
      return assessment.blockers().stream()
          .findFirst()
          .map(blocker -> of(blocker, assessment))
          .orElse(assessment.nextAction());
    }
    String name = Words.shellWord(assessment.endpoint().name());
    Gate gate = assessment.rollout().gate().orElseThrow();
    String sign = "sluice sign " + name + " --by WHO";
    return gate.is(Gate.Trait.SIGN_OFF)
        ? sign
        : "sluice advance "
            + name
            + (gate.takesSignOff() ? " to go on, or " + sign + " to finish here" : "");
  }

  static String of(Verdict blocker, Assessment assessment) {
    String name = Words.shellWord(assessment.endpoint().name());
    String attest = "attest " + name + " " + blocker.check().id() + " --by WHO --note TEXT";
    String command =
        switch (blocker.check().rule().basis()) {
          case PROBE, VERSION, BASELINE, LANE_AS_PLANNED, LANE_GONE -> "run " + name;
          case LANE_DIFF, BASELINE_DIFF ->
              (blocker.status() == Status.FAILED ? "catalog " : "run ") + name;
          case SCAN ->
              assessment.endpoint().source() == null
                  ? "edit " + name + " --source DIR"
                  : "rescan " + name;
          case LOGINS -> (blocker.results().isEmpty() ? "login-test " : "run ") + name;
          case TOKEN_SEARCH ->
              blocker.results().isEmpty() ? "search-logs " + name + " FILE" : "run " + name;
          case UPGRADE -> "upgraded " + name + " --client AGENT --at TIME";
          case RECOVERY -> "recovery " + name;
          case DRILL -> "drill " + name;
          case CANARY -> "canary " + name + " --synthetic";
          case STATEMENT, STREAMS -> attest;
          case LABELS, REVIEWS, DEPENDENCIES -> "label " + name;
          case LANE_CHOICE ->
              "lane " + name + " " + slug(assessment.rollout().recommendation().plan());
          case ROLLBACK_TARGET -> "rollback-target " + name + " --artifact VERSION --routes TEXT";
          case STAGING ->
              "status " + Words.shellWord(String.valueOf(assessment.endpoint().after()));
          case DRAIN, DRAIN_HELD -> "ingest " + name + " FILE";
          case HISTORY -> "audit " + name + " FOLDER";
          case FIXTURE -> "audit " + name + " FILE --fixture CONVERSATION";
          case ALONE -> "status";
        };
    return blocker.nextAction()
        + " (sluice "
        + command
        + (blocker.awaitsAttestation() && !command.equals(attest) ? ", or sluice " + attest : "")
        + ")";
  }
}
