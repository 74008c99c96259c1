package dev.sluice.model.traffic;

import static dev.sluice.model.text.Words.count;
import static java.util.Comparator.comparingLong;
import static java.util.Comparator.naturalOrder;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.summingLong;

import dev.sluice.model.traffic.Tally.Count;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.TreeMap;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Who is on the legacy lane, as of one moment. */
public record Census(Traffic traffic, Duration idle, Duration recent, Instant at) {
  /**
   * One legacy client over the recent window.
   *
   * @param streamOnly ids that only held a GET stream
   * @param stuck ids that were last answered with 404
   * @param sessionless its handshakes that were completed without a session
   */
  public record Client(
      String name,
      long active,
      long streamOnly,
      long stuck,
      long opened,
      long sessionless,
      @Nullable Instant lastRequest) {}

  /** The most sessions that were active at once during one step of time. */
  public record Point(long at, long active) {}

  public long active() {
    Span window = back(idle);
    long logged =
        traffic.sessions().stream().filter(session -> session.active().touch(window)).count();
    long counted =
        new TreeMap<>(traffic.counted())
            .subMap(window.from(), true, window.to(), true).reversed().values().stream()
                .findFirst()
                .orElse(0L);
    return Math.max(logged, counted);
  }

  public List<Session> streamOnly() {
    return traffic.sessions().stream()
        .filter(session -> !session.streaming().isEmpty())
        .map(session -> session.until(at.toEpochMilli()))
        .filter(this::isStreamOnly)
        .toList();
  }

  /** Sessions first seen in the last stretch of this length. */
  public long opened(Duration length) {
    return sessions().filter(session -> openedIn(session, back(length))).count();
  }

  /** Sessions first seen in each of the last 24 hours, oldest first. */
  public List<Long> openedHourly() {
    Map<Long, Long> byAge =
        sessions()
            .flatMap(session -> session.active().first().stream())
            .collect(groupingBy(first -> Duration.between(first, at).toHours(), counting()));
    return LongStream.range(0, 24).mapToObj(hour -> byAge.getOrDefault(23 - hour, 0L)).toList();
  }

  /** A lane that still takes new sessions cannot drain. */
  public Optional<String> inflowAdvice() {
    long lastHour = opened(Duration.ofHours(1));
    long lastDay = opened(Duration.ofHours(24));
    return lastDay == 0
        ? Optional.empty()
        : Optional.of(
            "%s first seen in 24 h, %d in the last hour. To close the inflow, send legacy requests that carry no session id to stateless compatibility."
                .formatted(count(lastDay, "session was", "sessions were"), lastHour));
  }

  /** The share of recent requests that spoke the stateless protocol. */
  public OptionalDouble statelessShare() {
    long all = recentTallies().mapToLong(Tally::requests).sum();
    return all == 0
        ? OptionalDouble.empty()
        : OptionalDouble.of(
            (double) recentTallies().mapToLong(tally -> tally.of(Count.MODERN)).sum() / all);
  }

  /** Busiest first. */
  public List<Client> clients() {
    Span window = back(recent);
    Map<String, List<Session>> sessions =
        sessions()
            .filter(session ->
                session.active().touch(window)
                    || session.streaming().touch(window)
                    || session.refused().touch(window))
            .collect(groupingBy(Session::client));
    Map<String, Long> sessionless =
        recentTallies()
            .filter(tally -> tally.of(Count.SESSIONLESS) > 0)
            .collect(groupingBy(Tally::client, summingLong(tally -> tally.of(Count.SESSIONLESS))));
    return Stream.concat(sessions.keySet().stream(), sessionless.keySet().stream())
        .distinct()
        .map(name ->
            client(
                name, sessions.getOrDefault(name, List.of()), sessionless.getOrDefault(name, 0L)))
        .sorted(
            comparingLong(Client::active)
                .thenComparingLong(Client::opened)
                .reversed()
                .thenComparing(Client::name))
        .toList();
  }

  /** Clients that sent a session id after a moment, such as the removal of the lane. */
  public List<String> holdingIdsSince(Instant moment) {
    Span since = Span.of(moment, at);
    return traffic.sessions().stream()
        .filter(session -> session.active().touch(since) || session.refused().touch(since))
        .map(Session::client)
        .distinct()
        .sorted()
        .toList();
  }

  /** Active sessions across a range, in equal steps. Each step keeps its peak. */
  public List<Point> series(Span range, int steps) {
    long step = Math.max(1, Math.ceilDiv(range.to() - range.from(), steps));
    var changes = new TreeMap<Long, Long>();
    long first = range.to() - step * steps;
    Span reach = new Span(first - step - idle.toMillis(), Long.MAX_VALUE);
    for (Session session :
        traffic.sessions().stream().filter(any -> any.active().touch(reach)).toList()) {
      for (Span span : Spans.join(session.active().stream(), idle).all()) {
        changes.merge(span.from(), 1L, Long::sum);
        changes.merge(span.to() + idle.toMillis(), -1L, Long::sum);
      }
    }
    var counted = new TreeMap<>(traffic.counted());
    var points = new ArrayList<Point>();
    long active =
        changes.headMap(first - step, true).values().stream().mapToLong(change -> change).sum();
    for (long end = first; end <= range.to(); end += step) {
      long peak = active;
      for (long change : changes.subMap(end - step, false, end, true).values()) {
        active += change;
        peak = Math.max(peak, active);
      }
      long reported =
          counted.subMap(end - Math.max(step, idle.toMillis()), false, end, true).values().stream()
              .mapToLong(value -> value)
              .max()
              .orElse(0);
      points.add(new Point(end, Math.max(peak, reported)));
    }
    return points;
  }

  private Client client(String name, List<Session> sessions, long sessionless) {
    return new Client(
        name,
        sessions.stream().filter(session -> session.active().touch(back(idle))).count(),
        sessions.stream().filter(this::isStreamOnly).count(),
        sessions.stream().filter(Census::isStuck).count(),
        sessions.stream().filter(session -> openedIn(session, back(recent))).count(),
        sessionless,
        sessions.stream()
            .flatMap(session -> Stream.of(session.active(), session.streaming(), session.refused()))
            .flatMap(spans -> spans.last().stream())
            .max(naturalOrder())
            .orElse(null));
  }

  private boolean isStreamOnly(Session session) {
    return session.streaming().touch(back(recent)) && !session.active().touch(back(recent));
  }

  private static boolean isStuck(Session session) {
    return session
        .refused()
        .last()
        .filter(refused -> refused.isAfter(session.active().last().orElse(Instant.MIN)))
        .isPresent();
  }

  private static boolean openedIn(Session session, Span window) {
    return session.active().first().filter(first -> !first.isBefore(window.start())).isPresent();
  }

  private Stream<Session> sessions() {
    return traffic.sessions().stream().map(session -> session.until(at.toEpochMilli()));
  }

  private Stream<Tally> recentTallies() {
    return traffic.tallies().stream().filter(tally -> tally.span().overlaps(back(recent)));
  }

  private Span back(Duration length) {
    return Span.of(at.minus(length).plusMillis(1), at);
  }
}
