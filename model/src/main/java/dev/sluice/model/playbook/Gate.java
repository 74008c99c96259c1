package dev.sluice.model.playbook;

import java.util.List;
import java.util.Set;

/**
 * A point that a rollout passes once, in order.
 *
 * @param action what passing it is called on a button
 */
public record Gate(String id, String title, String action, List<Check> checks, Set<Trait> traits) {
  /** What sets a gate apart. */
  public enum Trait {
    /** Every required check of the earlier stages must hold again. */
    RECHECKS,
    SIGN_OFF,
    /** It exists only for a rollout that keeps a legacy lane. */
    LEGACY_LANE,
    /** Passing it allows the legacy lane to be removed. */
    AUTHORISES_REMOVAL,
    /** A rollback returns here. */
    ROLLBACK_POINT,
    /** A sign-off here finishes the rollout. Passing it without one goes on. */
    MAY_FINISH
  }

  public Gate {
    checks = List.copyOf(checks);
    traits = Set.copyOf(traits);
  }

  public boolean is(Trait trait) {
    return traits.contains(trait);
  }

  public boolean takesSignOff() {
    return is(Trait.SIGN_OFF) || is(Trait.MAY_FINISH);
  }
}
