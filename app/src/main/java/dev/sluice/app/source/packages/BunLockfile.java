package dev.sluice.app.source.packages;

import static java.util.function.Predicate.not;

import dev.sluice.app.wire.Json;
import java.util.List;
import java.util.Optional;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.MissingNode;

/**
 * {@code bun.lock}. Each package is an array: its name and version, a registry, and its manifest.
 */
record BunLockfile(JsonNode json) implements Lockfile {
  @Override
  public boolean serves(String importer) {
    return json.path("workspaces").has(importer);
  }

  @Override
  public Optional<String> recorded(String importer, String name, String spec) {
    return Manifest.declared(json.path("workspaces").path(importer), name)
        .map(Json::text)
        .map(written -> Workspace.fromCatalog(written, name, List.of(json)));
  }

  @Override
  public Optional<String> version(String importer, String name, String spec) {
    return Optional.of(Json.text(entry(importer, name).path(0)))
        .filter(not(String::isEmpty))
        .map(locked -> locked.substring(locked.indexOf('@', 1) + 1));
  }

  @Override
  public JsonNode manifestOf(String importer, String name, String spec) {
    return entry(importer, name)
        .valueStream()
        .filter(JsonNode::isObject)
        .findFirst()
        .orElse(MissingNode.getInstance());
  }

  private JsonNode entry(String importer, String name) {
    JsonNode nested =
        json.path("packages")
            .path(Json.text(json.path("workspaces").path(importer).path("name")) + "/" + name);
    return nested.isArray() ? nested : json.path("packages").path(name);
  }
}
