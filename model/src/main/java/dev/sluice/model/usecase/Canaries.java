package dev.sluice.model.usecase;

import dev.sluice.model.evidence.Provenance;
import dev.sluice.model.rollout.Assessment;
import dev.sluice.model.rollout.Entry.CohortChosen;
import dev.sluice.model.rollout.Entry.Tried;
import dev.sluice.model.rollout.Rollout;
import dev.sluice.model.traffic.Cohort;
import java.util.List;

/** The verbs of the canary. */
public final class Canaries {
  private final Journal journal;
  private final Rollouts rollouts;
  private final Prober prober;

  Canaries(Journal journal, Rollouts rollouts, Prober prober) {
    this.journal = journal;
    this.rollouts = rollouts;
    this.prober = prober;
  }

  public Assessment choose(String name, Cohort cohort) {
    return rollouts.record(name, _ -> List.of(new CohortChosen(cohort)));
  }

  /** For an endpoint with little traffic: Sluice itself calls the approved tool in both eras. */
  public Assessment synthetic(String name, Prober.Listener listener) {
    Rollout before = rollouts.unfinished(name);
    Prober.Trial trial = prober.syntheticCanary(before.endpoint().probe(), listener);
    Probing.stopIfCancelled();
    return rollouts.record(
        name,
        _ ->
            List.of(
                new Tried(
                    before.subject(),
                    Provenance.PROBED,
                    trial.results(),
                    journal.store(trial.transcript()))));
  }
}
