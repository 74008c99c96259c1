package dev.sluice.model.evidence;

/** What one attempt found, worst first. */
public enum Outcome {
  FAILED,
  /** It could not be observed. Network errors land here. */
  INCONCLUSIVE,
  PASSED,
  NOT_APPLICABLE
}
