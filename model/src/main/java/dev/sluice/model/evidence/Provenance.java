package dev.sluice.model.evidence;

/** How Sluice came to know a result, strongest first. */
public enum Provenance {
  PROBED,
  IMPORTED,
  ATTESTED
}
