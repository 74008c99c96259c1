package dev.sluice.model.traffic;

import static dev.sluice.model.text.Words.count;
import static java.util.Comparator.comparingLong;
import static java.util.Comparator.naturalOrder;
import static java.util.Objects.requireNonNull;

import dev.sluice.model.text.Times;
import dev.sluice.model.traffic.Coverage.Hole;
import java.time.Instant;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Whether legacy sessions have drained, as of one moment.
 *
 * @param aged the logs showed a finished drain, but are too old to speak for this moment
 * @param declared the verdict leans on a period that someone declared complete
 */
public record Drain(
    State state,
    String reason,
    Instant at,
    QuietWindow quiet,
    Coverage coverage,
    Census census,
    @Nullable Instant lastActivity,
    boolean aged,
    boolean declared) {

  /** Only {@code DRAINED} opens a gate. */
  public enum State {
    DRAINING,
    DRAINED,
    UNKNOWN
  }

  public static Drain judge(
      Traffic traffic, Spans declared, DrainSettings settings, QuietWindow quiet, Instant at) {
    var coverage = Coverage.of(traffic, declared, settings.gap(), at);
    var census = new Census(traffic, settings.idle(), quiet.length(), at);
    Instant last = traffic.lastActivity(at.toEpochMilli()).orElse(null);
    Instant newest = coverage.newest();
    // The window ends where knowledge does: time after the newest event was not seen to be quiet.
    Instant end = newest == null ? at : newest;
    Span window = Span.of(end.minus(quiet.length()), end);
    Optional<Hole> hole =
        coverage.holes(window).stream().max(comparingLong(found -> found.span().to()));
    boolean quietSoFar = last == null || !last.isAfter(window.start());
    boolean current = coverage.current(at);

    State state = State.UNKNOWN;
    String reason;
    if (last != null && (last.isAfter(at.minus(quiet.length())) || (current && !quietSoFar))) {
      state = State.DRAINING;
      reason =
          "%s, last seen %s."
              .formatted(count(census.active(), "active legacy session"), Times.ago(last, at));
    } else if (newest == null) {
      reason =
          traffic.period().isEmpty()
              ? "No log holds this endpoint's traffic yet."
              : "No log up to this time can see session ids.";
    } else if (!current) {
      reason = "The logs end at %s (%s).".formatted(Times.minute(newest), Times.ago(newest, at));
    } else if (hole.isPresent()) {
      Span span = hole.get().span();
      reason =
          "The logs do not cover the %s quiet window: %s from %s to %s."
              .formatted(
                  Times.about(quiet.length()),
                  hole.get().cause().text(),
                  Times.minute(span.start()),
                  Times.minute(span.end()));
    } else {
      state = State.DRAINED;
      reason =
          "No legacy activity in the %s to %s, with the logs covering all of it."
              .formatted(Times.about(quiet.length()), Times.minute(end));
    }
    return new Drain(
        state,
        reason,
        at,
        quiet,
        coverage,
        census,
        last,
        !current && quietSoFar && hole.isEmpty(),
        declared.touch(window));
  }

  /** The quiet window as it stands now. */
  public Span window() {
    return Span.of(at.minus(quiet.length()), at);
  }

  /** The share of the latest quiet window that the logs cover. */
  public double covered() {
    return coverage.share(known());
  }

  /** When the gate can open, if no client returns and the logs stay complete from now on. */
  public Instant earliest() {
    return Stream.concat(
            Stream.ofNullable(lastActivity),
            coverage.holes(known()).stream().map(hole -> hole.span().end()))
        .map(moment -> moment.plus(quiet.length()))
        .filter(at::isBefore)
        .max(naturalOrder())
        .orElse(at);
  }

  private Span known() {
    Instant end = coverage.current(at) ? requireNonNull(coverage.newest()) : at;
    return Span.of(end.minus(quiet.length()), end);
  }
}
