package dev.sluice.model.inventory;

import static dev.sluice.model.text.Words.slug;

/** A finding with its label. */
public record Dependency(Finding finding, Usage usage, String note) {
  public boolean keepsLane() {
    return finding.kind().keepsLane() && (usage == Usage.REQUIRED || usage == Usage.REPLACEABLE);
  }

  public String label() {
    return slug(finding.kind()) + " (" + finding.place() + ")";
  }
}
