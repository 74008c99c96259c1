package dev.sluice.model.traffic;

/** The sources of traffic. */
public enum LogFormat {
  WRANGLER_TAIL,
  LOGPUSH_HTTP,
  LOGPUSH_WORKERS,
  SLUICE_EVENT,
  COUNTS;

  /** A Logpush job holds only the headers that it was told to, and does not say which. */
  boolean alwaysSeesSessions() {
    return this != LOGPUSH_HTTP;
  }
}
