package dev.sluice.model.traffic;

import static java.util.Comparator.comparingLong;
import static java.util.Comparator.naturalOrder;
import static java.util.Objects.requireNonNullElseGet;

import dev.sluice.model.traffic.Traffic.Feed;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * When the logs could have shown a legacy session, as of one moment. Silence is not zero.
 *
 * @param covered stretches with no gap over the allowed one, and those declared complete
 * @param spoilt where the logs are known to be incomplete
 * @param newest the end of what is known
 * @param holdsUntil how long that still speaks for the present
 */
public record Coverage(
    Spans covered, List<Hole> spoilt, @Nullable Instant newest, @Nullable Instant holdsUntil) {
  private static final Duration DECLARATION_HOLDS = Duration.ofHours(6);

  /** Why a stretch proves nothing. */
  public enum Cause {
    GAP("no logs"),
    SAMPLED("sampled"),
    DAMAGED("events that are unreadable or lack a status"),
    BLIND("session ids not logged");

    private final String text;

    Cause(String text) {
      this.text = text;
    }

    public String text() {
      return text;
    }
  }

  /** A stretch that proves nothing. */
  public record Hole(Cause cause, Span span) {}

  static Coverage of(Traffic traffic, Spans declared, Duration gap, Instant at) {
    long now = at.toEpochMilli();
    List<Feed> seeing = traffic.feeds().stream().filter(Feed::seesSessions).toList();
    Spans heard =
        Spans.join(seeing.stream().flatMap(feed -> feed.heard().until(now).stream()), gap);
    Spans vouched = declared.until(now);
    List<Hole> spoilt =
        Stream.of(
                sampled(traffic, heard).stream().map(span -> new Hole(Cause.SAMPLED, span)),
                traffic.damaged().stream().map(span -> new Hole(Cause.DAMAGED, span)),
                Spans.union(seeing, Feed::blind, gap).stream()
                    .map(span -> new Hole(Cause.BLIND, span)))
            .flatMap(holes -> holes)
            .toList();
    Spans covered = Spans.join(Stream.concat(heard.stream(), vouched.stream()), gap);
    Instant holdsUntil =
        Stream.concat(
                heard.last().map(last -> last.plus(gap)).stream(),
                vouched.last().map(last -> last.plus(DECLARATION_HOLDS)).stream())
            .max(naturalOrder())
            .orElse(null);
    return new Coverage(covered, spoilt, covered.last().orElse(null), holdsUntil);
  }

  /**
   * The notices may lie in different files, so they are paired here. Without its partner a notice
   * reaches as far as the log runs unbroken.
   */
  private static Spans sampled(Traffic traffic, Spans heard) {
    var starts = new TreeSet<>(traffic.samplingStarts());
    var stops = new TreeSet<>(traffic.samplingStops());
    Stream<Span> begun =
        starts.stream()
            .map(start ->
                new Span(
                    start,
                    requireNonNullElseGet(
                        stops.ceiling(start),
                        () ->
                            heard.stream()
                                .mapToLong(Span::to)
                                .filter(end -> end >= start)
                                .findFirst()
                                .orElse(start))));
    Stream<Span> ended =
        stops.stream()
            .map(stop ->
                new Span(
                    requireNonNullElseGet(
                        starts.floor(stop),
                        () ->
                            heard.stream()
                                .mapToLong(Span::from)
                                .filter(from -> from <= stop)
                                .max()
                                .orElse(stop)),
                    stop));
    return Spans.join(Stream.concat(begun, ended), Duration.ZERO);
  }

  public boolean current(Instant at) {
    return holdsUntil != null && !at.isAfter(holdsUntil);
  }

  /** Everything in the window that proves nothing, earliest first. */
  public List<Hole> holes(Span window) {
    var holes = new ArrayList<Hole>();
    long reached = window.from();
    for (Span span : covered.stream().filter(window::overlaps).toList()) {
      if (span.from() > reached) {
        holes.add(new Hole(Cause.GAP, new Span(reached, span.from())));
      }
      reached = span.to();
    }
    if (reached < window.to()) {
      holes.add(new Hole(Cause.GAP, new Span(reached, window.to())));
    }
    spoilt.stream()
        .filter(hole -> hole.span().overlaps(window))
        .forEach(hole -> holes.add(new Hole(hole.cause(), hole.span().clippedTo(window))));
    holes.sort(comparingLong(hole -> hole.span().from()));
    return holes;
  }

  public double share(Span window) {
    // A spoilt instant still counts for something, so that it never reads as 100%.
    long lost =
        Spans.join(holes(window).stream().map(Hole::span), Duration.ZERO).stream()
            .mapToLong(span -> Math.max(1, span.to() - span.from()))
            .sum();
    return Math.max(0, 1 - (double) lost / (window.to() - window.from()));
  }
}
