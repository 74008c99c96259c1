package dev.sluice.model.inventory;

import java.util.List;

/** What a kind of finding means for a rollout, and so which labels it takes. */
public enum Impact {
  /** A legacy lane must stay while it is in use. */
  KEEPS_LANE,
  /** It is part of the inventory, and keeps no lane. */
  INVENTORY,
  BREAKS,
  CHANGES_MEANING,
  DEPRECATED;

  /** None where only a change to the code will do. */
  public List<Usage> labels() {
    return switch (this) {
      case KEEPS_LANE, INVENTORY ->
          List.of(Usage.REQUIRED, Usage.REPLACEABLE, Usage.UNUSED, Usage.REPLACED);
      case CHANGES_MEANING -> List.of(Usage.REVIEWED);
      case BREAKS, DEPRECATED -> List.of();
    };
  }
}
