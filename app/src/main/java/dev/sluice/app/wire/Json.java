package dev.sluice.app.wire;

import dev.sluice.model.BadInput;
import java.util.List;
import tools.jackson.core.JacksonException;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.StreamReadFeature;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/** JSON from servers: strict, and bounded in depth. */
public final class Json {
  public static final int DEPTH = 200;

  public static final JsonMapper MAPPER =
      JsonMapper.builder(
              JsonFactory.builder()
                  .streamReadConstraints(
                      StreamReadConstraints.builder().maxNestingDepth(DEPTH).build())
                  .build())
          .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
          .build();

  private Json() {}

  public static ObjectNode object() {
    return MAPPER.createObjectNode();
  }

  /** A string's value, and nothing for any other node. */
  public static String text(JsonNode node) {
    return node.isString() ? node.stringValue() : "";
  }

  public static List<String> texts(JsonNode array) {
    return array.valueStream().map(Json::text).toList();
  }

  /** A tool's arguments, as the operator typed them. */
  public static ObjectNode arguments(String typed) {
    try {
      if (MAPPER.readTree(typed) instanceof ObjectNode object) {
        return object;
      }
    } catch (JacksonException e) {
      throw new BadInput("A tool's arguments are not JSON: " + e.getOriginalMessage(), e);
    }
    throw new BadInput("A tool's arguments must be a JSON object, such as {\"region\":\"eu\"}.");
  }
}
