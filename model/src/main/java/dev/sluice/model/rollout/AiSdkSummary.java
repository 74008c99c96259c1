package dev.sluice.model.rollout;

import dev.sluice.model.inventory.Dependency;
import dev.sluice.model.inventory.Impact;
import dev.sluice.model.inventory.Usage;
import dev.sluice.model.playbook.AiPackageChecks;
import dev.sluice.model.playbook.AiSdkChecks;
import dev.sluice.model.playbook.Gate;
import java.util.LinkedHashMap;
import java.util.List;

/** The leading keys of an AI SDK upgrade's record. */
final class AiSdkSummary {
  private AiSdkSummary() {}

  static Summary of(Assessment assessment) {
    Rollout rollout = assessment.rollout();
    var fields = new LinkedHashMap<String, Object>();
    fields.put(
        "outcome",
        rollout.finishedEarly()
            ? "finished after stage 1, on AI SDK 6"
            : rollout.gate().isEmpty() && !rollout.abandoned()
                ? "moved to AI SDK 7"
                : "not finished");
    for (String name :
        List.of(
            "agents",
            "@cloudflare/ai-chat",
            "@cloudflare/codemode",
            "@cloudflare/think",
            "ai",
            "@ai-sdk/react")) {
      fields.put(
          name.replaceFirst("^@(cloudflare/)?", "").replaceAll("\\W", "_") + "_version",
          Summary.version(rollout, name));
    }
    for (Gate gate : rollout.playbook().gates()) {
      fields.put(
          "stage_" + gate.id() + "_rollback", Summary.rollback(rollout.rollbackTarget(gate)));
    }
    fields.put(
        "reviewed",
        rollout.dependencies().stream()
            .filter(found -> found.usage() == Usage.REVIEWED)
            .map(Dependency::label)
            .toList());
    fields.put(
        "deprecations_left",
        rollout.dependencies().stream()
            .filter(found ->
                found.finding().kind().impact() == Impact.DEPRECATED
                    && found.usage() != Usage.REPLACED)
            .map(Dependency::label)
            .toList());
    fields.put(
        "reconnect_fixture",
        assessment.verdict(AiPackageChecks.FIXTURE).map(Summary::shown).orElse("not judged"));
    fields.put(
        "history_audit",
        assessment.verdict(AiSdkChecks.HISTORY).map(Summary::shown).orElse("not judged"));
    return new Summary("cloudflare_ai_sdk_7_upgrade", fields);
  }
}
