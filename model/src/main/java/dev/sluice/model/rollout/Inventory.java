package dev.sluice.model.rollout;

import static java.util.stream.Collectors.toSet;

import dev.sluice.model.endpoint.Endpoint;
import dev.sluice.model.inventory.Dependency;
import dev.sluice.model.inventory.Finding;
import dev.sluice.model.inventory.FindingKind;
import dev.sluice.model.inventory.Scan;
import dev.sluice.model.inventory.Usage;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The findings of one rollout with their labels, as its entries are folded. */
final class Inventory {
  private static final String GONE = "A rescan no longer finds it.";

  private final Map<String, Endpoint.Source> foundIn = new HashMap<>();
  private final Map<String, Dependency> byId = new LinkedHashMap<>();

  void add(Finding finding) {
    byId.putIfAbsent(finding.id(), new Dependency(finding, Usage.UNLABELLED, ""));
  }

  /** A finding that is gone is replaced, but only if the scan really looked where it was. */
  void rescan(Entry.Scanned scanned) {
    Scan scan = scanned.scan();
    Set<String> found = scan.findings().stream().map(Finding::id).collect(toSet());
    byId.replaceAll((id, known) -> {
      boolean looked =
          scanned.source().equals(foundIn.get(id))
              && scan.files() > 0
              && scan.unread().keySet().stream().noneMatch(known.finding().file()::startsWith);
      return looked && !found.contains(id)
          ? new Dependency(
              known.finding(),
              Usage.REPLACED,
              known.note().startsWith(GONE)
                  ? known.note()
                  : known.awaitsLabel() && known.finding().kind() == FindingKind.SESSION_STATE
                      ? GONE + " " + Dependency.UNCLASSIFIED
                      : GONE)
          : known;
    });
    for (Finding finding : scan.findings()) {
      foundIn.put(finding.id(), scanned.source());
      byId.merge(
          finding.id(),
          new Dependency(finding, Usage.UNLABELLED, ""),
          (known, fresh) ->
              known.note().startsWith(GONE)
                  ? fresh
                  : new Dependency(finding, known.usage(), known.note()));
    }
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
