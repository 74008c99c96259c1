package dev.sluice.model.usecase;

import dev.sluice.model.rollout.Assessment;
import java.time.InstantSource;

/** All the verbs, over one journal. */
public record Workbench(
    Rollouts rollouts,
    Endpoints endpoints,
    Planning planning,
    Scanning scanning,
    Probing probing,
    Statements statements,
    Ingestion ingestion,
    Canaries canaries,
    Trials trials,
    Drills drills,
    Decisions decisions,
    Exporting exporting) {
  public static Workbench over(
      Journal journal,
      InstantSource clock,
      Prober prober,
      SourceScanner scanner,
      LogReader logs,
      Uploads uploads,
      Records records) {
    var rollouts = new Rollouts(journal, clock, scanner);
    var probing = new Probing(journal, rollouts, prober);
    var trials = new Trials(journal, rollouts, prober, logs);
    var exporting = new Exporting(journal, rollouts, records);
    return new Workbench(
        rollouts,
        new Endpoints(journal, rollouts),
        new Planning(rollouts),
        new Scanning(rollouts, scanner),
        probing,
        new Statements(journal, rollouts, uploads),
        new Ingestion(journal, rollouts, logs, trials),
        new Canaries(trials, rollouts, prober),
        trials,
        new Drills(journal, rollouts, prober),
        new Decisions(journal, rollouts, probing, exporting),
        exporting);
  }

  /**
   * Everything that Sluice can check by itself: the source, if it may have changed, and the wire.
   */
  public Assessment run(String name, Prober.Listener listener) {
    scanning.refresh(name);
    return probing.run(name, listener);
  }
}
