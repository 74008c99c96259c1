package dev.sluice.model.traffic;

import java.time.Duration;
import java.time.Instant;

/** A stretch of time in epoch milliseconds, both ends included. */
public record Span(long from, long to) {
  public static Span of(Instant from, Instant to) {
    return new Span(from.toEpochMilli(), to.toEpochMilli());
  }

  public Instant start() {
    return Instant.ofEpochMilli(from);
  }

  public Instant end() {
    return Instant.ofEpochMilli(to);
  }

  public Duration length() {
    return Duration.ofMillis(to - from);
  }

  public boolean overlaps(Span other) {
    return from <= other.to && other.from <= to;
  }

  public Span clippedTo(Span other) {
    return new Span(Math.max(from, other.from), Math.min(to, other.to));
  }
}
