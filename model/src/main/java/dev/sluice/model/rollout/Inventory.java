package dev.sluice.model.rollout;

import dev.sluice.model.inventory.Dependency;
import dev.sluice.model.inventory.Finding;
import dev.sluice.model.inventory.Usage;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The findings of one rollout with their labels, as its entries are folded. */
final class Inventory {
  private final Map<String, Dependency> byId = new LinkedHashMap<>();

  void add(Finding finding) {
    byId.putIfAbsent(finding.id(), new Dependency(finding, Usage.UNLABELLED, ""));
  }

  void label(Entry.Labelled labelled) {
    for (String id : labelled.findings()) {
      byId.computeIfPresent(
          id, (_, known) -> new Dependency(known.finding(), labelled.usage(), labelled.note()));
    }
  }

  List<Dependency> dependencies() {
    return List.copyOf(byId.values());
  }
}
