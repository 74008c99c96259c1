package dev.sluice.model.rollout;

import dev.sluice.model.evidence.Outcome;

/** Where a check stands, worst first. What is unknown never holds. */
public enum Status {
  FAILED,
  STALE,
  INCONCLUSIVE,
  MISSING,
  WAIVED,
  PASSED,
  NOT_APPLICABLE;

  public static Status of(Outcome outcome) {
    return switch (outcome) {
      case FAILED -> FAILED;
      case INCONCLUSIVE -> INCONCLUSIVE;
      case PASSED -> PASSED;
      case NOT_APPLICABLE -> NOT_APPLICABLE;
    };
  }

  public boolean holds() {
    return this == PASSED || this == NOT_APPLICABLE || this == WAIVED;
  }
}
