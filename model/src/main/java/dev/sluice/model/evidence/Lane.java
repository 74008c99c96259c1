package dev.sluice.model.evidence;

/** The protocol era that a client speaks: 2026-07-28, or 2025-11-25 and earlier. */
public enum Lane {
  STATELESS,
  LEGACY
}
