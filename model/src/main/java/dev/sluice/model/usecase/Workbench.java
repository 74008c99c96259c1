package dev.sluice.model.usecase;

import dev.sluice.model.BadInput;
import dev.sluice.model.endpoint.Endpoint;
import dev.sluice.model.playbook.Playbook;
import dev.sluice.model.playbook.Rule;
import dev.sluice.model.rollout.Assessment;
import dev.sluice.model.rollout.Rollout;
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
    Audits audits,
    Decisions decisions,
    Exporting exporting) {
  public static Workbench over(
      Journal journal,
      InstantSource clock,
      Prober prober,
      SourceScanner scanner,
      LogReader logs,
      HistoryReader histories,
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
        new Audits(journal, rollouts, histories),
        new Decisions(journal, rollouts, probing, exporting),
        exporting);
  }

  /**
   * Everything that Sluice can check by itself: the source, if it may have changed, and the wire.
   */
  public Assessment run(String name, Prober.Listener listener) {
    scanning.refresh(name);
    Rollout rollout = rollouts.rollout(name);
    if (rollout.playbook().has(Rule.Basis.PROBE)) {
      return probing.run(name, listener);
    }
    if (rollout.endpoint().source() == null) {
      throw new BadInput("There is nothing to run: %s has no source to scan.".formatted(name));
    }
    return rollouts.assess(name);
  }

  /**
   * Starts a rollout on a source tree, with its first scan. A folder that cannot be read starts
   * nothing.
   */
  public Assessment addScanned(Endpoint endpoint, Endpoint.Source source, Playbook playbook) {
    scanning.requireReadable(source);
    endpoints.add(endpoint.with(source), playbook);
    return scanning.scan(endpoint.name(), source);
  }
}
