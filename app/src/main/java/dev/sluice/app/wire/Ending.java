package dev.sluice.app.wire;

/** How an exchange ended. */
public enum Ending {
  /** The reply was read as far as the request needed. */
  DONE,
  TIMED_OUT,
  /** The other side hung up. */
  CLOSED,
  UNREACHABLE,
  /** The reply went past one of Sluice's limits. */
  OVER_LIMIT,
  CANCELLED
}
