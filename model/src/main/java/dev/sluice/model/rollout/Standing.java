package dev.sluice.model.rollout;

/** Where a rollout stands, in one word. */
public enum Standing {
  BLOCKED,
  STALE,
  WAITING,
  DRAINING,
  READY,
  SIGNED,
  ABANDONED
}
