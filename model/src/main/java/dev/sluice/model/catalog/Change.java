package dev.sluice.model.catalog;

import dev.sluice.model.evidence.Digest;
import dev.sluice.model.text.Words;
import java.util.List;

/**
 * One difference between two catalogs.
 *
 * @param item such as "tool get_status"
 * @param lines the facts that differ, each as "path: before → after"
 * @param blocking whether it shuts the gate until the operator accepts it
 */
public record Change(
    Against against, String item, Nature nature, List<String> lines, boolean blocking) {
  /** What the newest catalog was compared with. */
  public enum Against {
    LEGACY_LANE,
    BASELINE
  }

  /** The most serious thing about a change, most serious first. */
  public enum Nature {
    MISSING,
    ADDED,
    AUTHORITY,
    INCOMPATIBLE,
    COMPATIBLE,
    WORDING
  }

  public Change {
    lines = List.copyOf(lines);
  }

  /** Accepting a change accepts exactly this difference, and no later one in the same item. */
  public String id() {
    return Digest.ofParts(List.of(against, item, nature, lines)).brief();
  }

  public String summary() {
    boolean lanes = against == Against.LEGACY_LANE;
    return item
        + switch (nature) {
          case MISSING -> lanes ? " is only on the legacy lane" : " is gone since the baseline";
          case ADDED -> lanes ? " is only on the stateless lane" : " is new since the baseline";
          case AUTHORITY -> " has other annotations" + first();
          case INCOMPATIBLE -> " has an incompatible schema" + first();
          case COMPATIBLE -> " has a wider schema" + first();
          case WORDING -> " is worded differently";
        };
  }

  private String first() {
    return (against == Against.LEGACY_LANE
            ? " across lanes (legacy → stateless, "
            : " since the baseline (")
        + Words.shorten(lines.getFirst(), 160)
        + ")";
  }
}
