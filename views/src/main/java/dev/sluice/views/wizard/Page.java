package dev.sluice.views.wizard;

/** The pages beside the stages. */
enum Page {
  GATES("All gates"),
  CATALOG("Tool catalog"),
  SMOKE("Smoke matrix"),
  HISTORY("History"),
  RECORD("Record");

  final String title;

  Page(String title) {
    this.title = title;
  }
}
