package dev.sluice.model.usecase;

import java.time.InstantSource;

/** All the verbs, over one journal. */
public record Workbench(
    Rollouts rollouts,
    Endpoints endpoints,
    Planning planning,
    Probing probing,
    Statements statements,
    Ingestion ingestion,
    Decisions decisions,
    Exporting exporting) {
  public static Workbench over(
      Journal journal,
      InstantSource clock,
      Prober prober,
      LogReader logs,
      Uploads uploads,
      RecordWriter records) {
    var rollouts = new Rollouts(journal, clock);
    var probing = new Probing(journal, rollouts, prober);
    return new Workbench(
        rollouts,
        new Endpoints(journal, rollouts),
        new Planning(rollouts),
        probing,
        new Statements(journal, rollouts, uploads),
        new Ingestion(journal, rollouts, logs),
        new Decisions(rollouts, probing),
        new Exporting(rollouts, records));
  }
}
