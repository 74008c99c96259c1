package dev.sluice.app.cli;

/** How a command prints. */
enum Format {
  TEXT,
  JSON,
  JUNIT
}
