package dev.sluice.model.usecase;

import dev.sluice.model.rollout.Assessment;
import dev.sluice.model.rollout.Entry.CohortChosen;
import dev.sluice.model.rollout.Rollout;
import dev.sluice.model.traffic.Cohort;
import java.util.List;

/** The verbs of the canary. */
public final class Canaries {
  private final Trials trials;
  private final Rollouts rollouts;
  private final Prober prober;

  Canaries(Trials trials, Rollouts rollouts, Prober prober) {
    this.trials = trials;
    this.rollouts = rollouts;
    this.prober = prober;
  }

  public Assessment choose(String name, Cohort cohort) {
    return rollouts.record(name, _ -> List.of(new CohortChosen(cohort)));
  }

  /** For an endpoint with little traffic: Sluice itself calls the approved tool in both eras. */
  public Assessment synthetic(String name, Prober.Listener listener) {
    Rollout before = rollouts.unfinished(name);
    return trials.keep(
        name, before.subject(), prober.syntheticCanary(before.endpoint().probe(), listener));
  }
}
