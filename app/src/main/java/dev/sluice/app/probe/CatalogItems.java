package dev.sluice.app.probe;

import dev.sluice.app.wire.Json;
import dev.sluice.model.catalog.Catalog;
import dev.sluice.model.catalog.Catalog.Kind;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import tools.jackson.core.JsonPointer;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.BooleanNode;

/** Flattens a definition into facts, leaving out what SDKs write differently for the same thing. */
final class CatalogItems {
  /** Keywords whose keys are names that the server's author chose. */
  private static final Set<String> NAMED =
      Set.of("properties", "patternProperties", "$defs", "definitions");

  private static final Set<String> UNORDERED = Set.of("required", "enum", "type");
  private static final Set<String> LITERAL = Set.of("default", "const", "examples");

  /** What zod 4 adds to every integer. */
  private static final double SAFE_INTEGER = 9_007_199_254_740_991d;

  private final Map<String, String> facts = new HashMap<>();
  private final UnaryOperator<String> redact;

  private CatalogItems(UnaryOperator<String> redact) {
    this.redact = redact;
  }

  static Catalog.Item of(Kind kind, JsonNode definition, UnaryOperator<String> redact) {
    var items = new CatalogItems(redact);
    items.keywords(definition, JsonPointer.empty());
    String key =
        switch (kind) {
          case TOOL, PROMPT -> "name";
          case RESOURCE -> "uri";
          case TEMPLATE -> "uriTemplate";
        };
    return new Catalog.Item(
        kind,
        redact.apply(Json.text(definition.path(key))),
        redact.apply(Json.text(definition.path("description"))),
        items.facts,
        redact.apply(definition.toString()));
  }

  private void keywords(JsonNode node, JsonPointer at) {
    node.forEachEntry((key, value) -> {
      JsonPointer here = at.appendProperty(key);
      if (saysNothing(key, value)) {
        return;
      }
      if (NAMED.contains(key) && value.isObject()) {
        value.forEachEntry((name, schema) -> member(schema, here.appendProperty(name)));
      } else if (key.equals("arguments") && at.matches()) {
        value.forEach(
            argument -> member(argument, here.appendProperty(Json.text(argument.path("name")))));
      } else if (UNORDERED.contains(key) && value.isArray()) {
        value.forEach(element ->
            put(
                here.appendProperty(
                    element.isString() && !key.equals("enum")
                        ? element.stringValue()
                        : element.toString()),
                "true"));
      } else if (LITERAL.contains(key) || value.isValueNode()) {
        put(
            here,
            value.isFloatingPointNumber() && value.canConvertToLong()
                ? String.valueOf(value.longValue())
                : value.toString());
      } else if (value.isArray()) {
        IntStream.range(0, value.size())
            .forEach(index -> member(value.get(index), here.appendIndex(index)));
      } else if (at.matches()) {
        keywords(value, here);
      } else {
        member(value, here);
      }
    });
  }

  /** Something that counts by being there, even when it is empty. */
  private void member(JsonNode node, JsonPointer at) {
    if (node.isObject() && !node.isEmpty()) {
      keywords(node, at);
    } else {
      put(at, node.toString());
    }
  }

  private static boolean saysNothing(String key, JsonNode value) {
    return switch (key) {
      case "$schema" -> true;
      case "taskSupport" -> Json.text(value).equals("forbidden");
      case "additionalProperties" ->
          value.equals(BooleanNode.TRUE) || (value.isObject() && value.isEmpty());
      case "required" -> value.equals(BooleanNode.FALSE);
      case "minimum", "maximum" -> value.isNumber() && Math.abs(value.asDouble(0)) == SAFE_INTEGER;
      default -> value.isNull() && !LITERAL.contains(key);
    };
  }

  private void put(JsonPointer at, String value) {
    facts.put(redact.apply(at.toString()), redact.apply(value));
  }
}
