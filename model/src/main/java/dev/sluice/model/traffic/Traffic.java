package dev.sluice.model.traffic;

import static java.util.Comparator.comparing;
import static java.util.Comparator.comparingLong;
import static java.util.Comparator.naturalOrder;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * All that is kept of a log. Imports merge in any order to the same result.
 *
 * @param samplingStarts when a source said that it began to drop events
 * @param damaged where events could not be read
 * @param counted active sessions by time, as the operator's own log engine counted them
 * @param origins requests by Origin
 * @param resumes when each client sent Last-Event-ID
 */
public record Traffic(
    List<Feed> feeds,
    Set<Long> samplingStarts,
    Set<Long> samplingStops,
    Spans damaged,
    List<Session> sessions,
    Map<Long, Long> counted,
    List<Tally> tallies,
    Map<String, Long> origins,
    Map<String, Spans> resumes) {
  public static final Traffic NONE = merge(List.of(), Duration.ZERO);

  /**
   * When one source showed signs of life.
   *
   * @param blind requests that it logged without the field that would hold a session id
   * @param showedSession whether it ever held a session id, Sluice's own included
   */
  public record Feed(LogFormat format, Spans heard, Spans blind, boolean showedSession) {
    public boolean seesSessions() {
      return !heard.isEmpty() && (showedSession || format.alwaysSeesSessions());
    }

    private static Feed merge(List<Feed> parts, Duration resolution) {
      return new Feed(
          parts.getFirst().format(),
          Spans.union(parts, Feed::heard, resolution),
          Spans.union(parts, Feed::blind, resolution),
          parts.stream().anyMatch(Feed::showedSession));
    }
  }

  public Traffic {
    feeds = feeds.stream().sorted(comparing(Feed::format)).toList();
    samplingStarts = Collections.unmodifiableSet(new TreeSet<>(samplingStarts));
    samplingStops = Collections.unmodifiableSet(new TreeSet<>(samplingStops));
    sessions = sessions.stream().sorted(comparing(Session::id)).toList();
    counted = Collections.unmodifiableMap(new TreeMap<>(counted));
    tallies =
        tallies.stream()
            .sorted(
                comparingLong(Tally::hour)
                    .thenComparing(Tally::client)
                    .thenComparing(Tally::version))
            .toList();
    origins = Collections.unmodifiableMap(new TreeMap<>(origins));
    resumes = Collections.unmodifiableMap(new TreeMap<>(resumes));
  }

  public static Traffic merge(List<Traffic> parts, Duration resolution) {
    return new Traffic(
        grouped(parts, Traffic::feeds, Feed::format)
            .map(same -> Feed.merge(same, resolution))
            .toList(),
        parts.stream().flatMap(part -> part.samplingStarts.stream()).collect(toSet()),
        parts.stream().flatMap(part -> part.samplingStops.stream()).collect(toSet()),
        Spans.union(parts, Traffic::damaged, resolution),
        grouped(parts, Traffic::sessions, Session::id)
            .map(same -> Session.merge(same, resolution))
            .toList(),
        parts.stream()
            .flatMap(part -> part.counted.entrySet().stream())
            .collect(toMap(Map.Entry::getKey, Map.Entry::getValue, Math::max)),
        grouped(
                parts,
                Traffic::tallies,
                tally -> List.of(tally.hour(), tally.client(), tally.version()))
            .map(same -> same.stream().reduce(Tally::plus).orElseThrow())
            .toList(),
        parts.stream()
            .flatMap(part -> part.origins.entrySet().stream())
            .collect(toMap(Map.Entry::getKey, Map.Entry::getValue, Long::sum)),
        parts.stream()
            .flatMap(part -> part.resumes.entrySet().stream())
            .collect(
                toMap(
                    Map.Entry::getKey,
                    Map.Entry::getValue,
                    (one, other) -> Spans.union(List.of(one, other), spans -> spans, resolution))));
  }

  private static <T> Stream<List<T>> grouped(
      List<Traffic> parts, Function<Traffic, List<T>> items, Function<T, Object> key) {
    return parts.stream()
        .map(items)
        .flatMap(List::stream)
        .collect(groupingBy(key))
        .values()
        .stream();
  }

  public long total(Tally.Count count) {
    return tallies.stream().mapToLong(tally -> tally.of(count)).sum();
  }

  /** From the first event to the last, whatever its source could see. */
  public Optional<Span> period() {
    return Spans.join(
            feeds.stream()
                .flatMap(feed -> Stream.concat(feed.heard().stream(), feed.blind().stream())),
            Duration.ofMillis(Long.MAX_VALUE))
        .stream()
        .findFirst();
  }

  /** The newest event of any kind. */
  public Optional<Instant> newest() {
    return Stream.concat(period().map(Span::end).stream(), lastActivity(Long.MAX_VALUE).stream())
        .max(naturalOrder());
  }

  /** The newest legacy activity up to a moment. */
  public Optional<Instant> lastActivity(long until) {
    return activeSpans()
        .filter(span -> span.from() <= until)
        .mapToLong(span -> Math.min(span.to(), until))
        .max()
        .stream()
        .mapToObj(Instant::ofEpochMilli)
        .findFirst();
  }

  /** Every moment of legacy activity. */
  public Spans activity() {
    return Spans.join(activeSpans(), Duration.ZERO);
  }

  private Stream<Span> activeSpans() {
    Stream<Span> reported =
        counted.entrySet().stream()
            .filter(row -> row.getValue() > 0)
            .map(row -> new Span(row.getKey(), row.getKey()));
    return Stream.concat(sessions.stream().flatMap(session -> session.active().stream()), reported);
  }
}
