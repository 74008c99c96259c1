package dev.sluice.app.logs;

import dev.sluice.model.BadInput;
import java.util.ArrayList;
import java.util.List;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;

/**
 * Whole events, parsed apart from the rest of their file. Both {@code wrangler tail} and one-a-line
 * logs start each event, and nothing else, with a brace in the first column. That is where a file
 * is cut, and where reading resumes after damage.
 */
final class Chunk {
  static final int EVENT_BYTES = 4 << 20;

  final byte[] bytes;
  private final int length;

  Chunk(byte[] bytes, int length) {
    this.bytes = bytes;
    this.length = length;
  }

  static BadInput tooLarge() {
    return new BadInput("An event is over the limit of 4 MiB.");
  }

  /** Where the last event starts, or 0. */
  static int lastStart(byte[] bytes, int length) {
    int at = length - 1;
    while (at > 0 && !(bytes[at] == '{' && bytes[at - 1] == '\n')) {
      at--;
    }
    return Math.max(at, 0);
  }

  List<LogEvent> events() {
    var events = new ArrayList<LogEvent>();
    for (int from = 0; from < length; ) {
      from = readUntilDamage(from, events);
    }
    return events;
  }

  private int readUntilDamage(int from, List<LogEvent> events) {
    int good = from;
    try (JsonParser parser =
        EventParser.JSON.createParser(ObjectReadContext.empty(), bytes, from, length - from)) {
      for (JsonToken token = parser.nextToken();
          token == JsonToken.START_OBJECT;
          token = parser.nextToken()) {
        LogEvent event = EventParser.read(parser);
        int end = from + (int) parser.currentLocation().getByteOffset();
        if (end - good > EVENT_BYTES) {
          throw tooLarge();
        }
        events.add(event);
        good = end;
      }
      if (!parser.hasCurrentToken()) {
        return length;
      }
    } catch (JacksonException _) {
      // Counted below, like any other text that is not an event.
    }
    events.add(LogEvent.damaged());
    int at = good;
    while (at < length && Character.isWhitespace(bytes[at])) {
      at++;
    }
    do {
      at++;
    } while (at < length && !(bytes[at] == '{' && bytes[at - 1] == '\n'));
    return at;
  }
}
