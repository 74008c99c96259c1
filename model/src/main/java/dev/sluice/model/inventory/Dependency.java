package dev.sluice.model.inventory;

import static dev.sluice.model.text.Words.slug;

import java.util.List;

/** A finding with its label. */
public record Dependency(Finding finding, Usage usage, String note) {
  public static final String UNCLASSIFIED =
      "It was dropped before anyone said whether its state was needed.";

  public boolean keepsLane() {
    return finding.kind().impact() == Impact.KEEPS_LANE
        && (usage == Usage.REQUIRED || usage == Usage.REPLACEABLE);
  }

  public String label() {
    return slug(finding.kind()) + " (" + finding.place() + ")";
  }

  public boolean awaitsLabel() {
    return usage == Usage.UNLABELLED && !finding.kind().impact().labels().isEmpty();
  }

  public static List<String> droppedUnclassified(List<Dependency> all) {
    return all.stream()
        .filter(dependency -> dependency.note.endsWith(UNCLASSIFIED))
        .map(dependency -> dependency.finding.place())
        .toList();
  }
}
