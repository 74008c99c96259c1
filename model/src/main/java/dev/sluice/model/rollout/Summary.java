package dev.sluice.model.rollout;

import static dev.sluice.model.text.Words.slug;

import dev.sluice.model.evidence.Provenance;
import dev.sluice.model.playbook.AiSdkUpgrade;
import dev.sluice.model.rollout.Entry.RollbackTargetSet;
import java.util.Map;
import java.util.Optional;

/** A record's root key and its leading keys, in their published order. */
public record Summary(String root, Map<String, Object> fields) {
  public static Summary of(Assessment assessment) {
    return assessment.rollout().playbook().equals(AiSdkUpgrade.PLAYBOOK)
        ? AiSdkSummary.of(assessment)
        : McpSummary.of(assessment);
  }

  public static String rollback(Optional<Recorded<RollbackTargetSet>> set) {
    return set.map(target -> target.entry().artifact() + "; routes: " + target.entry().routes())
        .orElse("not written down");
  }

  static String version(Rollout rollout, String name) {
    return rollout.scan().map(scan -> scan.locked(name).orElse("none")).orElse("not scanned");
  }

  static String shown(Verdict verdict) {
    Provenance provenance = verdict.ruling().provenance();
    return slug(verdict.status())
        + (provenance == null ? "" : ", " + slug(provenance))
        + ": "
        + verdict.ruling().reason();
  }
}
