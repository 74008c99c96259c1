package dev.sluice.app.logs;

import static java.util.stream.Collectors.toMap;

import dev.sluice.model.text.Words;
import dev.sluice.model.traffic.Tally;
import dev.sluice.model.traffic.Tally.Count;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Counts requests by hour, client and version. */
@SuppressWarnings(
    "EnumOrdinal") // An array by ordinal, never stored: a map would box on every event.
final class Tallies {
  private static final long HOUR = 3_600_000;
  private static final Count[] COUNTS = Count.values();

  /** A row holds each count, and then the time of its newest request. */
  private static final int LAST = COUNTS.length;

  private record Key(long hour, String client, String version) {}

  private final Map<Key, long[]> counts = new HashMap<>();
  private final Map<String, Long> origins = new HashMap<>();

  void add(LogEvent event, String client, boolean hasSession) {
    long[] row =
        counts.computeIfAbsent(
            new Key(event.time - Math.floorMod(event.time, HOUR), client, event.version),
            _ -> new long[COUNTS.length + 1]);
    row[LAST] = Math.max(row[LAST], event.time);
    boolean failed = event.error || !event.served();
    boolean foreign = event.status == 403 && !event.origin.isEmpty();
    boolean call = event.inspected && event.rpcMethod.equals("tools/call");
    boolean read =
        event.inspected
            && (event.rpcMethod.equals("resources/read") || event.rpcMethod.equals("prompts/get"));
    count(row, event.modern ? Count.MODERN : Count.LEGACY, true);
    // A 200 could be an initialize that opened a session; a notification's 202 cannot.
    count(row, Count.SESSIONLESS, !event.modern && !hasSession && event.status == 202);
    count(row, Count.AUTH_FAILED, event.status == 401 || (event.status == 403 && !foreign));
    count(row, Count.ORIGIN_REFUSED, foreign);
    count(row, Count.RECONNECT, event.resumes || (hasSession && event.status == 404));
    count(row, Count.SERVER_ERROR, event.status >= 500);
    count(row, Count.INSPECTED, event.inspected);
    // A 401 starts a login, and a 405 is how a stateless server declines a GET.
    count(
        row, Count.ERROR, event.inspected && failed && event.status != 401 && event.status != 405);
    count(row, Count.TOOL_CALL, call);
    count(row, Count.TOOL_CALL_FAILED, call && failed);
    count(row, Count.READ, read);
    count(row, Count.READ_FAILED, read && failed);
    if (!event.origin.isEmpty()) {
      origins.merge(Words.shorten(event.origin, 120), 1L, Long::sum);
    }
  }

  List<Tally> tallies() {
    return counts.entrySet().stream()
        .map(row ->
            new Tally(
                row.getKey().hour(),
                row.getKey().client(),
                Words.shorten(row.getKey().version(), 80),
                row.getValue()[LAST],
                Stream.of(COUNTS)
                    .filter(count -> row.getValue()[count.ordinal()] > 0)
                    .collect(toMap(count -> count, count -> row.getValue()[count.ordinal()]))))
        .toList();
  }

  Map<String, Long> origins() {
    return origins;
  }

  private static void count(long[] row, Count count, boolean applies) {
    row[count.ordinal()] += applies ? 1 : 0;
  }
}
