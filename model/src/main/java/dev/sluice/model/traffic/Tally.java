package dev.sluice.model.traffic;

import java.time.Duration;
import java.util.Collections;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.Map;

/**
 * One hour of one client's requests to one version.
 *
 * @param last when the newest of them was made
 */
public record Tally(long hour, String client, String version, long last, Map<Count, Long> counts) {
  /** What is counted. */
  public enum Count {
    MODERN,
    LEGACY,
    /** Legacy handshakes completed with no session, which a removed lane would not disturb. */
    SESSIONLESS,
    AUTH_FAILED,
    ORIGIN_REFUSED,
    RECONNECT,
    SERVER_ERROR,
    /** Requests from a source that sees errors inside a 200. The rest count only among these. */
    INSPECTED,
    ERROR,
    TOOL_CALL,
    TOOL_CALL_FAILED,
    READ,
    READ_FAILED
  }

  public Tally {
    counts = counts.isEmpty() ? Map.of() : Collections.unmodifiableMap(new EnumMap<>(counts));
  }

  public long of(Count count) {
    return counts.getOrDefault(count, 0L);
  }

  public long requests() {
    return of(Count.MODERN) + of(Count.LEGACY);
  }

  public Span span() {
    return new Span(hour, hour + Duration.ofHours(1).toMillis() - 1);
  }

  Tally plus(Tally other) {
    var sum = new HashMap<>(counts);
    other.counts.forEach((count, value) -> sum.merge(count, value, Long::sum));
    return new Tally(hour, client, version, Math.max(last, other.last), sum);
  }
}
