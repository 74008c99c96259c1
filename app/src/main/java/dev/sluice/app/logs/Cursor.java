package dev.sluice.app.logs;

import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;

/**
 * Walks the members of an object and the elements of an array, skipping whatever is not looked
 * into.
 */
record Cursor(JsonParser parser) {
  boolean firstElement() {
    return parser.isExpectedStartArrayToken() && parser.nextToken() != JsonToken.END_ARRAY;
  }

  boolean nextElement() {
    parser.skipChildren();
    return parser.nextToken() != JsonToken.END_ARRAY;
  }

  @Nullable String firstName() {
    return parser.isExpectedStartObjectToken() ? nameAndValue() : null;
  }

  @Nullable String nextName() {
    parser.skipChildren();
    return nameAndValue();
  }

  @Nullable String nameAndValue() {
    String name = parser.nextName();
    if (name != null) {
      parser.nextToken();
    }
    return name;
  }

  String member(String wanted) {
    String value = "";
    for (String name = firstName(); name != null; name = nextName()) {
      value = name.equals(wanted) ? text() : value;
    }
    return value;
  }

  String text() {
    return parser.hasToken(JsonToken.VALUE_STRING) ? parser.getString() : "";
  }
}
