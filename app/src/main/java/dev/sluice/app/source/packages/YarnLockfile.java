package dev.sluice.app.source.packages;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.sluice.app.wire.Json;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.MissingNode;

/**
 * {@code yarn.lock}, which lists packages by the ranges that ask for them. Yarn 1 leaves out peers.
 *
 * @param entries by each {@code name@range}, without Berry's {@code npm:}
 */
record YarnLockfile(Map<String, JsonNode> entries, boolean berry, boolean hasWorkspaces)
    implements Lockfile {
  static YarnLockfile read(Path file, boolean hasWorkspaces) {
    String text = Documents.text(file);
    boolean berry = text.contains("__metadata:");
    // Yarn 1's format is YAML but for its unquoted headings and its missing colons.
    String yaml =
        berry
            ? text
            : text.lines()
                .map(line ->
                    line.startsWith("#") || line.isBlank()
                        ? ""
                        : line.startsWith(" ")
                            ? line.replaceFirst("^(\\s+(\"[^\"]*\"|[^\\s:]+)) (?=\\S)", "$1: ")
                            : "? \""
                                + line.strip().replace("\"", "").replaceFirst(":$", "")
                                + "\"\n:")
                .collect(joining("\n"));
    var entries = new HashMap<String, JsonNode>();
    Documents.read(file, yaml)
        .forEachEntry((ranges, entry) ->
            Stream.of(ranges.split(", "))
                .forEach(range -> entries.put(range.replaceFirst("@npm:(?=[^@]*$)", "@"), entry)));
    return new YarnLockfile(entries, berry, hasWorkspaces);
  }

  @Override
  public boolean serves(String importer) {
    return importer.isEmpty()
        || (berry
            ? entries.keySet().stream().anyMatch(range -> range.endsWith("@workspace:" + importer))
            : hasWorkspaces);
  }

  @Override
  public Optional<String> recorded(String importer, String name, String spec) {
    return entries.containsKey(name + "@" + spec)
        ? Optional.of(spec)
        : ranges(name).findFirst().map(range -> range.substring(name.length() + 1));
  }

  @Override
  public Optional<String> version(String importer, String name, String spec) {
    return entry(name, spec).map(entry -> Json.text(entry.path("version")));
  }

  @Override
  public JsonNode manifestOf(String importer, String name, String spec) {
    // Before 0.20 the SDK was a plain dependency, which Yarn 1 does list.
    return entry(name, spec)
        .filter(entry -> berry || entry.path("dependencies").has(Pins.SDK))
        .orElse(MissingNode.getInstance());
  }

  private Optional<JsonNode> entry(String name, String spec) {
    List<JsonNode> all =
        ranges(name).map(range -> requireNonNull(entries.get(range))).distinct().toList();
    return Optional.ofNullable(entries.get(name + "@" + spec))
        .or(() -> all.size() == 1 ? Optional.of(all.getFirst()) : Optional.empty());
  }

  private Stream<String> ranges(String name) {
    return entries.keySet().stream().filter(range -> range.startsWith(name + "@")).sorted();
  }
}
