package dev.sluice.model.catalog;

import static dev.sluice.model.text.Words.slug;
import static java.util.Comparator.comparing;

import dev.sluice.model.evidence.Digest;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** The tools, prompts, resources and templates of one lane, through all pages. */
public record Catalog(List<Item> items) {
  /** The four lists. */
  public enum Kind {
    TOOL,
    PROMPT,
    RESOURCE,
    TEMPLATE
  }

  /**
   * One listed thing.
   *
   * @param name its name, or for resources and templates its URI
   * @param facts its normalised definition, as JSON values by JSON pointer
   * @param definition its JSON as the server sent it, redacted
   */
  public record Item(
      Kind kind, String name, String description, Map<String, String> facts, String definition) {
    static final String HEADER_FACT = "/x-mcp-header";

    public Item {
      facts = Collections.unmodifiableMap(new TreeMap<>(facts));
    }

    public boolean readOnly() {
      return "true".equals(facts.get("/annotations/readOnlyHint")) && !destructive();
    }

    public boolean destructive() {
      return "true".equals(facts.get("/annotations/destructiveHint"));
    }

    public boolean needsArguments() {
      return facts.keySet().stream().anyMatch(path -> path.startsWith("/inputSchema/required/"));
    }

    public boolean mirrorsIntoHeaders() {
      return facts.keySet().stream().anyMatch(path -> path.endsWith(HEADER_FACT));
    }

    public String label() {
      return slug(kind) + " " + name;
    }
  }

  public Catalog {
    items = items.stream().sorted(comparing(Item::kind).thenComparing(Item::name)).toList();
  }

  public List<Item> tools() {
    return items.stream().filter(item -> item.kind() == Kind.TOOL).toList();
  }

  /** Read-only tools, those that need no arguments first. */
  public List<Item> suggestedCanaries() {
    return tools().stream().filter(Item::readOnly).sorted(comparing(Item::needsArguments)).toList();
  }

  /** Resources are left out, since many servers list whatever they hold today. */
  public Digest toolsDigest() {
    return Digest.ofParts(tools().stream().map(Item::facts).toList());
  }
}
