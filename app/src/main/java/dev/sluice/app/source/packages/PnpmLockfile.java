package dev.sluice.app.source.packages;

import dev.sluice.app.wire.Json;
import dev.sluice.model.BadInput;
import java.nio.file.Path;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.MissingNode;
import tools.jackson.databind.node.ObjectNode;

/** {@code pnpm-lock.yaml}, versions 6 and 9. */
record PnpmLockfile(JsonNode json) implements Lockfile {
  private static final Set<String> BULK = Set.of("packages:", "snapshots:");

  /** Leaves out the entries of all other packages: they are nearly all of a slow format. */
  static PnpmLockfile read(Path file) {
    var kept = new StringBuilder();
    boolean bulk = false;
    boolean wanted = true;
    for (String line : Documents.text(file).lines().toList()) {
      if (line.equals("---")) {
        // From pnpm 11, a first document locks pnpm itself.
        kept.setLength(0);
      } else if (!line.isBlank() && !line.startsWith(" ")) {
        bulk = BULK.contains(line.strip());
        wanted = true;
      } else if (bulk && !line.isBlank() && !line.startsWith("   ")) {
        wanted =
            Stream.concat(Pins.TRACKED.stream(), AiPins.TRACKED.stream())
                    .anyMatch(name ->
                        line.strip()
                            .replace("'", "")
                            .replace("\"", "")
                            .replaceFirst("^(\\? )?/?", "")
                            .startsWith(name + "@"))
                || (wanted && line.startsWith("  :"));
      }
      kept.append(wanted ? line : "").append('\n');
    }
    JsonNode json = Documents.read(file, kept.toString());
    if (Json.text(json.path("lockfileVersion")).compareTo("6") < 0
        && !Json.text(json.path("lockfileVersion")).matches("\\d\\d.*")) {
      throw new BadInput(
          "pnpm-lock.yaml is older than version 6, or is no lockfile. Run pnpm install with pnpm 8"
              + " or later.");
    }
    return new PnpmLockfile(json);
  }

  @Override
  public boolean serves(String importer) {
    return sections(importer).isObject();
  }

  @Override
  public Optional<String> recorded(String importer, String name, String spec) {
    return Manifest.declared(sections(importer), name)
        .map(entry -> Json.text(entry.path("specifier")))
        .map(written ->
            written.startsWith("catalog:")
                ? json.path("catalogs")
                    .path(
                        written.equals("catalog:")
                            ? "default"
                            : written.substring("catalog:".length()))
                    .path(name)
                    .path("specifier")
                    .asString(written)
                : written);
  }

  @Override
  public Optional<String> version(String importer, String name, String spec) {
    // A peer that the importer does not declare shows only among the dependencies of agents.
    return reference(importer, name)
        .or(() ->
            reference(importer, Pins.AGENTS)
                .flatMap(agents ->
                    Stream.of(
                            json.path("snapshots").path(Pins.AGENTS + "@" + agents),
                            json.path("packages").path("/" + Pins.AGENTS + "@" + agents))
                        .flatMap(snapshot -> Manifest.declared(snapshot, name).stream())
                        .findFirst()
                        .map(Json::text)))
        .map(reference -> reference.replaceFirst("\\(.*", ""))
        .map(plain ->
            json.path("packages")
                .path(name + "@" + plain)
                .path("version")
                .asString(plain.replaceFirst("^.+@(?=\\d+\\.)", "")));
  }

  @Override
  public JsonNode manifestOf(String importer, String name, String spec) {
    String reference = reference(importer, name).orElse("");
    JsonNode own = json.path("packages").path(name + "@" + reference.replaceFirst("\\(.*", ""));
    return own.isObject()
        ? ((ObjectNode) own)
            .deepCopy()
            .set(
                "dependencies",
                json.path("snapshots").path(name + "@" + reference).path("dependencies"))
        : json.path("packages").path("/" + name + "@" + reference);
  }

  private Optional<String> reference(String importer, String name) {
    return Manifest.declared(sections(importer), name)
        .map(entry -> Json.text(entry.path("version")));
  }

  private JsonNode sections(String importer) {
    return json.has("importers")
        ? json.path("importers").path(importer.isEmpty() ? "." : importer)
        : importer.isEmpty() ? json : MissingNode.getInstance();
  }
}
