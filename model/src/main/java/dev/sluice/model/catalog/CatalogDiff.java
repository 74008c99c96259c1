package dev.sluice.model.catalog;

import static java.util.Comparator.comparing;

import dev.sluice.model.catalog.Catalog.Item;
import dev.sluice.model.catalog.Catalog.Kind;
import dev.sluice.model.catalog.Change.Against;
import dev.sluice.model.catalog.Change.Nature;
import dev.sluice.model.evidence.Evidence;
import dev.sluice.model.evidence.Outcome;
import dev.sluice.model.text.Words;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeSet;
import java.util.regex.Pattern;

/** Compares two catalogs. A difference that is not known to be harmless blocks. */
public final class CatalogDiff {
  // A parameter may itself be called "description", so a keyword never follows "properties".
  private static final Pattern WORDING =
      Pattern.compile(
          "/(icons|_meta|size)(/.*)?|/(description|title|annotations/title)"
              + "|/(inputSchema|outputSchema|arguments)(/.*)?(?<!/required|/enum|/arguments)/(description|title|\\$comment|examples)");
  private static final Pattern NEW_PROPERTY = Pattern.compile("/properties/[^/]+(?=/|$)");

  private CatalogDiff() {}

  public static List<Change> between(Catalog before, Catalog after, Against against) {
    Map<String, Item> old = byLabel(before);
    Map<String, Item> now = byLabel(after);
    var changes = new ArrayList<Change>();
    old.forEach((label, item) -> {
      Item counterpart = now.get(label);
      if (counterpart == null) {
        changes.add(new Change(against, label, Nature.MISSING, List.of(), true));
      } else if (!item.facts().equals(counterpart.facts())) {
        changes.add(altered(item, counterpart, against));
      }
    });
    now.forEach((label, item) -> {
      if (!old.containsKey(label)) {
        List<String> lines =
            item.facts().keySet().stream().map(path -> line(path, Map.of(), item.facts())).toList();
        changes.add(
            new Change(
                against,
                label,
                Nature.ADDED,
                lines,
                item.kind() == Kind.TOOL || against == Against.LEGACY_LANE));
      }
    });
    changes.sort(comparing(Change::nature));
    return List.copyOf(changes);
  }

  /** The result of a comparison, before any change is accepted. */
  public static Evidence judge(String check, List<Change> changes, String whenAlike) {
    List<String> blocking = changes.stream().filter(Change::blocking).map(Change::summary).toList();
    return blocking.isEmpty()
        ? Evidence.of(check, Outcome.PASSED, whenAlike)
        : Evidence.of(check, Outcome.FAILED, "The " + Words.some(blocking) + ".");
  }

  private static Map<String, Item> byLabel(Catalog catalog) {
    var items = new LinkedHashMap<String, Item>();
    for (Item item : catalog.items()) {
      // A second item of the same name must not hide behind the first.
      String label = item.label();
      for (int copy = 2; items.putIfAbsent(label, item) != null; copy++) {
        label = item.label() + " (" + copy + ")";
      }
    }
    return items;
  }

  private static Change altered(Item before, Item after, Against against) {
    var paths = new TreeSet<>(before.facts().keySet());
    paths.addAll(after.facts().keySet());
    List<String> differing =
        paths.stream()
            .filter(path -> !Objects.equals(before.facts().get(path), after.facts().get(path)))
            .sorted(comparing(path -> nature(path, before, after)))
            .toList();
    Nature worst = nature(differing.getFirst(), before, after);
    // Lanes must offer the same thing; against the baseline a schema may widen.
    boolean blocking =
        worst != Nature.WORDING && (worst != Nature.COMPATIBLE || against == Against.LEGACY_LANE);
    return new Change(
        against,
        before.label(),
        worst,
        differing.stream().map(path -> line(path, before.facts(), after.facts())).toList(),
        blocking);
  }

  private static Nature nature(String path, Item before, Item after) {
    if (path.startsWith("/annotations/") && !path.equals("/annotations/title")) {
      return before.kind() == Kind.TOOL ? Nature.AUTHORITY : Nature.WORDING;
    }
    if (WORDING.matcher(path).matches() && !path.matches(".*(?<!/properties)/properties/[^/]+")) {
      return Nature.WORDING;
    }
    return widens(path, before.facts(), after.facts()) ? Nature.COMPATIBLE : Nature.INCOMPATIBLE;
  }

  private static boolean widens(
      String path, Map<String, String> before, Map<String, String> after) {
    if (NEW_PROPERTY
        .matcher(path)
        .results()
        .anyMatch(property -> !has(before, path.substring(0, property.end())))) {
      return true;
    }
    if (path.startsWith("/outputSchema/")) {
      return !has(before, "/outputSchema");
    }
    // Under "not" or "oneOf", relaxing one branch can refuse what was accepted.
    if (!path.startsWith("/inputSchema/") || path.matches(".*/(not|oneOf|if)/.*")) {
      return false;
    }
    String parent = path.substring(0, path.lastIndexOf('/'));
    return path.endsWith(Catalog.Item.HEADER_FACT)
        || (parent.endsWith("/required")
            && !parent.endsWith("/properties/required")
            && !after.containsKey(path))
        || (parent.endsWith("/enum")
            && !parent.endsWith("/properties/enum")
            && !before.containsKey(path)
            && has(before, parent));
  }

  private static boolean has(Map<String, String> facts, String pointer) {
    return facts.containsKey(pointer)
        || facts.keySet().stream().anyMatch(path -> path.startsWith(pointer + "/"));
  }

  private static String line(String path, Map<String, String> before, Map<String, String> after) {
    return path.substring(1)
        + ": "
        + before.getOrDefault(path, "absent")
        + " → "
        + after.getOrDefault(path, "absent");
  }
}
