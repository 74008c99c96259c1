package dev.sluice.app.probe;

import com.networknt.schema.Schema;
import com.networknt.schema.SchemaException;
import com.networknt.schema.SchemaLocation;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import dev.sluice.app.wire.Json;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** JSON Schema, for tools' definitions and arguments. No reference is ever fetched. */
final class Schemas {
  private static final SchemaRegistry REGISTRY =
      SchemaRegistry.withDefaultDialect(
          SpecificationVersion.DRAFT_2020_12,
          builder -> builder.schemaLoader(loader -> loader.fetchRemoteResources(false)));

  private Schemas() {}

  /** What makes this an invalid schema of its declared dialect. */
  static List<String> problems(JsonNode schema) {
    String declared =
        Json.text(schema.path("$schema")).replaceFirst("^https?", "").replaceFirst("#$", "");
    SpecificationVersion dialect =
        Stream.of(SpecificationVersion.values())
            .filter(known -> !declared.isEmpty() && known.getDialectId().contains(declared))
            .findFirst()
            .orElse(SpecificationVersion.DRAFT_2020_12);
    return messages(REGISTRY.getSchema(SchemaLocation.of(dialect.getDialectId())), schema);
  }

  static List<String> violations(JsonNode schema, JsonNode instance) {
    try {
      return messages(REGISTRY.getSchema(schema), instance);
    } catch (SchemaException e) {
      return List.of("the schema itself cannot be used (" + e.getMessage() + ")");
    }
  }

  private static List<String> messages(Schema schema, JsonNode instance) {
    return schema
        .validate(
            instance, context -> context.executionConfig(config -> config.locale(Locale.ENGLISH)))
        .stream()
        .map(error -> (error.getInstanceLocation() + " " + error.getMessage()).strip())
        .distinct()
        .toList();
  }
}
