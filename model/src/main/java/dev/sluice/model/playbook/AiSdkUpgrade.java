package dev.sluice.model.playbook;

import static java.util.Objects.requireNonNullElse;

import dev.sluice.model.evidence.Outcome;
import dev.sluice.model.inventory.FindingKind;
import dev.sluice.model.inventory.Scan;
import dev.sluice.model.playbook.Gate.Trait;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/** From AI SDK 6 to 7 in two changes, so that a regression points at one layer. */
public final class AiSdkUpgrade {
  public static final Playbook PLAYBOOK =
      new Playbook(
          "ai-sdk",
          "AI SDK upgrade",
          List.of(
              new RolloutStage(
                  1,
                  "Cloudflare's packages",
                  "Update Cloudflare's packages to releases that accept both AI SDK majors, and"
                      + " keep ai at 6. You may sign off and finish here.",
                  List.of(
                      new Gate(
                          "1",
                          "Cloudflare's packages",
                          "Sign off and finish",
                          AiPackageChecks.all(),
                          Set.of(Trait.MAY_FINISH, Trait.ROLLBACK_POINT)))),
              new RolloutStage(
                  2,
                  "Move to AI SDK 7",
                  "Mend what breaks, and review what keeps its name but changes its meaning. No"
                      + " compiler finds the second kind.",
                  List.of(
                      new Gate(
                          "2",
                          "Move to AI SDK 7",
                          "Sign off the upgrade",
                          AiSdkChecks.all(),
                          Set.of(Trait.SIGN_OFF, Trait.ROLLBACK_POINT))))),
          List.of(
              "Cloudflare's packages",
              "Reconnect",
              "AI SDK 7 and its runtime",
              "Source",
              "Stored history",
              "Steps and streams",
              "Telemetry and usage",
              "One change"),
          List.copyOf(EnumSet.range(FindingKind.REMOVED_API, FindingKind.DEPRECATED_API)));

  private AiSdkUpgrade() {}

  /**
   * The checks by which to judge a tree on its own: its packages by the stage that it is at, and
   * its source.
   */
  public static boolean concerns(Scan scan, Check check) {
    boolean onSeven =
        scan.packages().stream()
            .filter(pin -> pin.name().equals("ai"))
            .anyMatch(pin ->
                requireNonNullElse(pin.locked(), pin.declared())
                    .matches("\\D*([7-9]|\\d\\d+)\\b.*"));
    boolean breaksLater =
        Set.of(AiSdkChecks.NODE, AiSdkChecks.ESM).contains(check)
            && scan.results().stream()
                .anyMatch(result ->
                    result.check().equals(check.id()) && result.outcome() == Outcome.FAILED);
    return breaksLater
        || Set.of(AiSdkChecks.BREAKS, AiSdkChecks.DEPRECATED).contains(check)
        || (onSeven ? AiSdkChecks.all() : AiPackageChecks.all()).contains(check);
  }
}
