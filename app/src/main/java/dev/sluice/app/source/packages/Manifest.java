package dev.sluice.app.source.packages;

import static java.util.Objects.requireNonNull;
import static java.util.function.Predicate.not;

import dev.sluice.app.wire.Json;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import tools.jackson.databind.JsonNode;

/** A package.json. */
public record Manifest(Path file, JsonNode json) {
  static final List<String> SECTIONS =
      List.of("dependencies", "devDependencies", "optionalDependencies");

  public static Manifest read(Path file) {
    return new Manifest(file, Documents.read(file));
  }

  public Path folder() {
    return requireNonNull(file.getParent());
  }

  public String name() {
    return Json.text(json.path("name"));
  }

  public Optional<String> declared(String dependency) {
    return declared(json, dependency).map(Json::text);
  }

  public List<String> dependencies() {
    return SECTIONS.stream()
        .flatMap(section -> json.path(section).propertyNames().stream())
        .distinct()
        .toList();
  }

  /** A dependency's entry in anything that is laid out in a manifest's sections. */
  static Optional<JsonNode> declared(JsonNode sections, String dependency) {
    return SECTIONS.stream()
        .map(section -> sections.path(section).path(dependency))
        .filter(not(JsonNode::isMissingNode))
        .findFirst();
  }
}
