package dev.sluice.app.wire;

import static java.util.function.Predicate.not;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonPointer;
import tools.jackson.databind.JsonNode;

/**
 * An argument that a tool's schema mirrors into a header with {@code x-mcp-header}.
 *
 * @param path where the argument sits in the call's arguments
 */
public record ParamHeader(String header, JsonPointer path) {
  private static final String KEYWORD = "x-mcp-header";
  private static final Pattern TOKEN = Pattern.compile("[\\w!#$%&'*+.^`|~-]+");
  private static final Set<String> PRIMITIVES = Set.of("string", "integer", "boolean");
  private static final Set<String> DATA_KEYWORDS = Set.of("default", "examples", "const", "enum");

  public static List<ParamHeader> declaredBy(JsonNode tool) {
    return new Walk(tool).valid;
  }

  /** Why clients must drop this tool, if they must. */
  public static List<String> problems(JsonNode tool) {
    return new Walk(tool).problems;
  }

  public Optional<String> valueIn(JsonNode arguments) {
    JsonNode value = arguments.at(path);
    return value.isValueNode() && !value.isNull()
        ? Optional.of(value.asString())
        : Optional.empty();
  }

  private static final class Walk {
    final List<ParamHeader> valid = new ArrayList<>();
    final List<String> problems = new ArrayList<>();

    Walk(JsonNode tool) {
      visit(tool.path("inputSchema"), JsonPointer.empty());
    }

    /** The path is null once anything but {@code properties} has been passed through. */
    private void visit(JsonNode schema, @Nullable JsonPointer path) {
      if (schema.has(KEYWORD)) {
        declaration(schema, path);
      }
      if (schema.isArray()) {
        schema.forEach(element -> visit(element, null));
      }
      for (var keyword : schema.properties()) {
        if (keyword.getKey().equals("properties")) {
          keyword
              .getValue()
              .forEachEntry((name, property) ->
                  visit(property, path == null ? null : path.appendProperty(name)));
        } else if (!DATA_KEYWORDS.contains(keyword.getKey())) {
          visit(keyword.getValue(), null);
        }
      }
    }

    private void declaration(JsonNode schema, @Nullable JsonPointer path) {
      String name = Json.text(schema.path(KEYWORD));
      String header = "Mcp-Param-" + name;
      JsonNode type = schema.path("type");
      List<String> types =
          (type.isArray() ? Json.texts(type) : List.of(Json.text(type)))
              .stream().filter(not("null"::equals)).toList();
      if (!TOKEN.matcher(name).matches()) {
        problems.add(schema.path(KEYWORD) + " is not a header name");
      } else if (path == null || path.matches()) {
        problems.add(name + " is not reached through properties alone");
      } else if (types.isEmpty() || !PRIMITIVES.containsAll(types)) {
        problems.add(name + " is not on a string, integer or boolean");
      } else if (valid.stream().anyMatch(other -> other.header().equalsIgnoreCase(header))) {
        problems.add(name + " is declared twice");
      } else {
        valid.add(new ParamHeader(header, path));
      }
    }
  }
}
