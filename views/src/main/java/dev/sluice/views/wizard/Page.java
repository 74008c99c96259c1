package dev.sluice.views.wizard;

import dev.sluice.model.playbook.Playbook;
import dev.sluice.model.playbook.Rule;

/** The pages beside the stages. */
enum Page {
  GATES("All gates", false),
  CATALOG("Tool catalog", true),
  SMOKE("Smoke matrix", true),
  HISTORY("History", false),
  RECORD("Record", false);

  final String title;
  private final boolean ofProbes;

  Page(String title, boolean ofProbes) {
    this.title = title;
    this.ofProbes = ofProbes;
  }

  boolean serves(Playbook playbook) {
    return !ofProbes || playbook.has(Rule.Basis.PROBE);
  }
}
