package dev.sluice.model.traffic;

import static java.util.Comparator.comparingLong;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Sorted, disjoint stretches of time. Events close together are kept as one stretch, so that a busy
 * month takes little room, and adding the same events again changes nothing.
 */
public record Spans(List<Span> all) {
  public static final Spans NONE = new Spans(List.of());

  public Spans {
    all = List.copyOf(all);
  }

  /** Joins the spans that are at most {@code within} apart. */
  public static Spans join(Stream<Span> spans, Duration within) {
    long reach = within.toMillis();
    var joined = new ArrayList<Span>();
    for (Span next : spans.sorted(comparingLong(Span::from)).toList()) {
      if (joined.isEmpty() || next.from() - joined.getLast().to() > reach) {
        joined.add(next);
      } else if (next.to() > joined.getLast().to()) {
        joined.add(new Span(joined.removeLast().from(), next.to()));
      }
    }
    return new Spans(joined);
  }

  public static <T> Spans union(Collection<T> holders, Function<T, Spans> part, Duration within) {
    return join(holders.stream().map(part).flatMap(Spans::stream), within);
  }

  public Stream<Span> stream() {
    return all.stream();
  }

  public boolean isEmpty() {
    return all.isEmpty();
  }

  public boolean touch(Span window) {
    // Most questions are about the recent past, and most spans are older.
    return !isEmpty()
        && all.getLast().to() >= window.from()
        && all.reversed().stream().anyMatch(window::overlaps);
  }

  /** As things stood at a moment. */
  public Spans until(long moment) {
    Span past = new Span(Long.MIN_VALUE, moment);
    return isEmpty() || all.getLast().to() <= moment
        ? this
        : new Spans(stream().filter(past::overlaps).map(past::clippedTo).toList());
  }

  public Optional<Instant> first() {
    return isEmpty() ? Optional.empty() : Optional.of(all.getFirst().start());
  }

  public Optional<Instant> last() {
    return isEmpty() ? Optional.empty() : Optional.of(all.getLast().end());
  }

  /** The stretches between these. */
  public Stream<Span> pauses() {
    return IntStream.range(1, all.size())
        .mapToObj(i -> new Span(all.get(i - 1).to(), all.get(i).from()));
  }
}
