package dev.sluice.app.source.packages;

import static java.util.function.Predicate.not;

import dev.sluice.app.wire.Json;
import dev.sluice.model.BadInput;
import java.util.Optional;
import tools.jackson.databind.JsonNode;

/** {@code package-lock.json}, which lists packages by the folder that they are installed in. */
record NpmLockfile(JsonNode json) implements Lockfile {
  NpmLockfile {
    if (!json.has("packages")) {
      throw new BadInput(
          "package-lock.json has no \"packages\", so it is from npm 6 or is no lockfile. Run npm"
              + " install with npm 7 or later.");
    }
  }

  @Override
  public boolean serves(String importer) {
    return json.path("packages").has(importer);
  }

  @Override
  public Optional<String> recorded(String importer, String name, String spec) {
    return Manifest.declared(json.path("packages").path(importer), name).map(Json::text);
  }

  @Override
  public Optional<String> version(String importer, String name, String spec) {
    return Optional.of(Json.text(manifestOf(importer, name, spec).path("version")))
        .filter(not(String::isEmpty));
  }

  @Override
  public JsonNode manifestOf(String importer, String name, String spec) {
    JsonNode nearest =
        json.path("packages")
            .path((importer.isEmpty() ? "" : importer + "/") + "node_modules/" + name);
    return nearest.isObject() || importer.isEmpty()
        ? nearest
        : manifestOf(importer.replaceFirst("/?[^/]*$", ""), name, spec);
  }
}
