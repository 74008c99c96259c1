package dev.sluice.model.evidence;

/** How far a route got. Registering a route sends nothing. */
public record Connection(Route route, State state, String detail) {
  /** Only {@code READY} is success; a wait that ends is {@code FAILED}. */
  public enum State {
    REGISTERED,
    CONNECTING,
    NEEDS_LOGIN,
    DISCOVERING,
    READY,
    FAILED
  }

  public boolean ready() {
    return state == State.READY;
  }
}
