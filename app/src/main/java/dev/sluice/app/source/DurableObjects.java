package dev.sluice.app.source;

import static java.util.function.Predicate.not;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toCollection;

import dev.sluice.app.source.packages.Documents;
import dev.sluice.app.wire.Json;
import dev.sluice.model.BadInput;
import dev.sluice.model.evidence.Evidence;
import dev.sluice.model.evidence.Outcome;
import dev.sluice.model.playbook.InventoryChecks;
import dev.sluice.model.text.Words;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** What a Wrangler configuration does with its Durable Object classes, in each environment. */
final class DurableObjects {
  /**
   * One environment.
   *
   * @param justDeleted by the newest migration, or in exports: what the next deploy may delete
   */
  private record Environment(
      String name,
      Set<String> bound,
      Set<String> existing,
      Set<String> deleted,
      Set<String> justDeleted) {}

  private DurableObjects() {}

  static Evidence check(Path file, String name) {
    String id = InventoryChecks.DURABLE_OBJECTS.id();
    JsonNode top;
    try {
      top = Documents.read(file);
    } catch (BadInput e) {
      return Evidence.of(id, Outcome.INCONCLUSIVE, name + ": " + e.getMessage());
    }
    List<Environment> environments =
        Stream.concat(
                Stream.of(environment("the top level", top, top)),
                top.path("env")
                    .propertyStream()
                    .map(env -> environment(env.getKey(), env.getValue(), top)))
            .toList();
    List<String> warnings = warnings(environments);
    Set<String> bound =
        environments.stream()
            .flatMap(environment -> environment.bound().stream())
            .collect(toCollection(TreeSet::new));
    if (!warnings.isEmpty()) {
      return Evidence.of(id, Outcome.FAILED, name + ": " + String.join(" ", warnings));
    }
    return Evidence.of(
        id,
        Outcome.PASSED,
        name
            + (bound.isEmpty()
                ? " binds no class."
                : " binds "
                    + Words.some(bound)
                    + ". Deleting a class would end rollback, so that comes last."));
  }

  private static List<String> warnings(List<Environment> environments) {
    var warnings = new ArrayList<String>();
    for (String type :
        environments.stream()
            .flatMap(environment -> environment.deleted().stream())
            .collect(toCollection(TreeSet::new))) {
      where(
              environments,
              environment ->
                  environment.deleted().contains(type) && environment.bound().contains(type))
          .ifPresent(names ->
              warnings.add(
                  "%s is deleted but still bound in %s. Unbind it first (error 10061)."
                      .formatted(type, names)));
      where(environments, environment -> environment.existing().contains(type))
          .ifPresent(names ->
              warnings.add(
                  "The step that deletes %s is missing in %s (error 10064)."
                      .formatted(type, names)));
      where(environments, environment -> environment.justDeleted().contains(type))
          .ifPresent(names ->
              warnings.add(
                  "Deleting %s in %s ends rollback: no earlier version can be restored across it."
                      .formatted(type, names)));
    }
    return warnings;
  }

  private static Optional<String> where(
      List<Environment> environments, Predicate<Environment> test) {
    return Optional.of(
            environments.stream().filter(test).map(Environment::name).collect(joining(", ")))
        .filter(not(String::isEmpty));
  }

  /** An environment inherits migrations and exports, but not bindings. */
  private static Environment environment(String name, JsonNode own, JsonNode top) {
    var environment =
        new Environment(name, new HashSet<>(), new HashSet<>(), new HashSet<>(), new HashSet<>());
    own.path("durable_objects")
        .path("bindings")
        .valueStream()
        .filter(binding -> !binding.has("script_name"))
        .forEach(binding -> environment.bound().add(Json.text(binding.path("class_name"))));
    for (JsonNode migration : (own.has("migrations") ? own : top).path("migrations")) {
      environment.justDeleted().clear();
      Stream.of("new_classes", "new_sqlite_classes")
          .flatMap(key -> Json.texts(migration.path(key)).stream())
          .forEach(type -> create(environment, type));
      migration
          .path("renamed_classes")
          .forEach(rename -> {
            environment.existing().remove(Json.text(rename.path("from")));
            create(environment, Json.text(rename.path("to")));
          });
      Json.texts(migration.path("deleted_classes")).forEach(type -> delete(environment, type));
    }
    (own.has("exports") ? own : top)
        .path("exports")
        .forEachEntry((type, export) -> {
          String state =
              Json.text(export.path("type")).equals("durable-object")
                  ? export.path("state").asString("created")
                  : "";
          if (state.equals("deleted")) {
            delete(environment, type);
          } else if (state.equals("created")) {
            create(environment, type);
          }
        });
    return environment;
  }

  private static void create(Environment environment, String type) {
    environment.existing().add(type);
    environment.deleted().remove(type);
  }

  private static void delete(Environment environment, String type) {
    environment.existing().remove(type);
    environment.deleted().add(type);
    environment.justDeleted().add(type);
  }
}
