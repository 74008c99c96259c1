package dev.sluice.app.logs;

import static java.util.function.Predicate.not;

import dev.sluice.app.files.Table;
import dev.sluice.app.files.Table.Line;
import dev.sluice.model.BadInput;
import dev.sluice.model.text.Words;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** A table of time and active sessions, from an operator's own log engine. */
final class CountsTable {
  private static final Pattern TIME_HEADING =
      Pattern.compile("(?i).*(time|date|minute|hour|bucket).*|ts?|at");
  private static final Pattern COUNT_HEADING =
      Pattern.compile("(?i).*(active|session|count|value).*|n");
  private static final Pattern COUNT = Pattern.compile("(\\d{1,12})([.,]0{1,2})?");
  private static final Set<String> NO_VALUE = Set.of("", "null", "\\n", "na", "n/a", "nan", "-");

  private CountsTable() {}

  /** Active sessions by epoch millisecond. A row with no count is a gap, never a zero. */
  static Map<Long, Long> read(String text, String name) {
    List<Line> lines = Table.read(text, name);
    int header =
        IntStream.range(0, lines.size())
            .filter(row -> isHeader(lines.get(row)))
            .findFirst()
            .orElse(-1);
    if (header < 0
        && (lines.isEmpty()
            || lines.getFirst().cells().size() != 2
            || !lines.getFirst().cell(0).matches("\\d.*"))) {
      throw new BadInput(
          "It is not a log that Sluice reads: wrangler tail --format json, Logpush, Sluice's own"
              + " events, or a table with the columns time and active_sessions.");
    }
    int time = header < 0 ? 0 : column(lines.get(header), TIME_HEADING, -1);
    int count = header < 0 ? 1 : countColumn(lines.get(header), time);
    boolean utc =
        header >= 0 && lines.get(header).cell(time).toLowerCase(Locale.ROOT).contains("utc");
    var counts = new TreeMap<Long, Long>();
    for (Line line : lines.subList(header + 1, lines.size())) {
      if (isHeader(line) || NO_VALUE.contains(line.cell(count).toLowerCase(Locale.ROOT))) {
        continue;
      }
      Matcher number = COUNT.matcher(line.cell(count));
      long at = Timestamps.parse(line.cell(time));
      at = at == LogEvent.NO_TIME && utc ? Timestamps.parse(line.cell(time) + "Z") : at;
      if (at == LogEvent.NO_TIME) {
        throw refusal(
            line,
            time,
            "a time with a zone. Write it as 2027-01-31T09:00:00Z, or put UTC in the heading");
      }
      if (!number.matches()
          || line.cells().stream()
              .skip(header < 0 ? 2 : lines.get(header).cells().size())
              .anyMatch(not(String::isEmpty))) {
        throw refusal(line, count, "one whole number. Write it in digits alone");
      }
      counts.merge(at, Long.parseLong(number.group(1)), Math::max);
    }
    return counts;
  }

  private static boolean isHeader(Line line) {
    int time = column(line, TIME_HEADING, -1);
    return time >= 0 && column(line, COUNT_HEADING, time) >= 0;
  }

  /** Reading the wrong column could show a zero that is not there, so a doubt is refused. */
  private static int countColumn(Line header, int time) {
    List<Integer> candidates =
        IntStream.range(0, header.cells().size())
            .filter(index -> index != time && COUNT_HEADING.matcher(header.cell(index)).matches())
            .boxed()
            .toList();
    List<Integer> exact =
        candidates.stream()
            .filter(index -> header.cell(index).matches("(?i)active[ _-]?sessions"))
            .toList();
    List<Integer> chosen = exact.isEmpty() ? candidates : exact;
    if (chosen.size() > 1) {
      throw new BadInput(
          "Line %d has several columns that could be the count. Call the right one active_sessions."
              .formatted(header.number()));
    }
    return chosen.getFirst();
  }

  private static int column(Line line, Pattern heading, int except) {
    return IntStream.range(0, line.cells().size())
        .filter(index -> index != except && heading.matcher(line.cell(index)).matches())
        .findFirst()
        .orElse(-1);
  }

  private static BadInput refusal(Line line, int column, String what) {
    return new BadInput(
        "Line %d: '%s' is not %s."
            .formatted(line.number(), Words.shorten(line.cell(column), 40), what));
  }
}
