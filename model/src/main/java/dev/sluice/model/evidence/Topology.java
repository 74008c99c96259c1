package dev.sluice.model.evidence;

/** Which eras an endpoint answers, as seen from outside. */
public enum Topology {
  LEGACY_ONLY,
  STATELESS,
  DUAL,
  MODERN_ONLY,
  UNKNOWN;

  public static Topology of(boolean modern, boolean legacy, boolean sessions) {
    if (!modern) {
      return legacy ? LEGACY_ONLY : UNKNOWN;
    }
    if (!legacy) {
      return MODERN_ONLY;
    }
    return sessions ? DUAL : STATELESS;
  }
}
