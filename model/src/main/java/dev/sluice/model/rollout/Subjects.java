package dev.sluice.model.rollout;

import dev.sluice.model.evidence.Digest;
import dev.sluice.model.evidence.Subject;
import dev.sluice.model.evidence.Subject.Facet;
import dev.sluice.model.rollout.Entry.BaselineImported;
import dev.sluice.model.rollout.Entry.CohortChosen;
import dev.sluice.model.rollout.Entry.RollbackTargetSet;
import java.util.EnumMap;
import java.util.List;
import java.util.Optional;

/** What a result must have been measured against, to hold for a rollout as it stands. */
final class Subjects {
  private Subjects() {}

  static Subject of(Rollout rollout) {
    var facets = new EnumMap<Facet, String>(Facet.class);
    rollout
        .run()
        .ifPresent(run ->
            run.entry()
                .subject()
                .facets()
                .forEach((facet, value) -> {
                  if (facet == Facet.TOPOLOGY || facet == Facet.CATALOG) {
                    facets.put(facet, value);
                  }
                }));
    facets.put(Facet.VERSION, rollout.versionKey());
    Optional.ofNullable(rollout.endpoint().server())
        .ifPresent(server -> {
          facets.put(Facet.PROBE_SETTINGS, server.digest().brief());
          facets.put(Facet.AUTH_SETTINGS, server.authDigest().brief());
        });
    rollout
        .latest(BaselineImported.class)
        .ifPresent(imported -> facets.put(Facet.BASELINE, imported.entry().catalog().brief()));
    rollout
        .latest(RollbackTargetSet.class)
        .map(Recorded::entry)
        .ifPresent(target ->
            facets.put(
                Facet.ROLLBACK_TARGET,
                Digest.ofParts(List.of(target.artifact(), target.routes())).brief()));
    rollout
        .latest(CohortChosen.class)
        .ifPresent(choice -> facets.put(Facet.COHORT, choice.entry().cohort().label()));
    rollout
        .removalAuthorised()
        .ifPresent(decision -> facets.put(Facet.REMOVAL, "entry " + decision.position()));
    return new Subject(facets);
  }
}
