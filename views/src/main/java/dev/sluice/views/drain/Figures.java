package dev.sluice.views.drain;

import dev.sluice.model.rollout.Assessment;
import dev.sluice.model.rollout.Entry.Deployed;
import dev.sluice.model.rollout.Entry.GatePassed;
import dev.sluice.model.rollout.Entry.Imported;
import dev.sluice.model.rollout.Entry.RolledBack;
import dev.sluice.model.rollout.Rollout;
import dev.sluice.model.text.Times;
import dev.sluice.model.text.Words;
import dev.sluice.model.traffic.Census;
import dev.sluice.model.traffic.Coverage;
import dev.sluice.model.traffic.Drain;
import dev.sluice.model.traffic.QuietWindow;
import dev.sluice.model.traffic.Span;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.OptionalDouble;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * All that the drain page draws, worked out off the FX thread.
 *
 * @param range the time that the chart spans, up to the earliest finish
 * @param needed the stretch that must still stay quiet, if any
 */
record Figures(
    Instant now,
    Span range,
    List<Census.Point> series,
    List<Coverage.Hole> holes,
    List<Moment> moments,
    @Nullable Span needed,
    String active,
    long peak,
    long opened,
    List<Long> openedHourly,
    OptionalDouble statelessShare,
    double covered,
    String window,
    List<Census.Client> clients,
    List<String> notes) {
  private static final int STEPS = 400;

  /** A deployment or a decision. */
  record Moment(Instant at, String label) {}

  static Figures of(Assessment assessment, Duration back) {
    Drain drain = assessment.drain();
    Census census = drain.census();
    Instant now = drain.at();
    Instant start =
        Collections.max(
            List.of(
                now.minus(back),
                census
                    .traffic()
                    .period()
                    .map(Span::start)
                    .filter(now::isAfter)
                    .orElse(now.minus(drain.quiet().length()))));
    Span past = Span.of(start, now);
    Span needed =
        drain.earliest().isAfter(now) && assessment.rollout().removalAuthorised().isEmpty()
            ? Span.of(now, drain.earliest())
            : null;
    List<Census.Point> series = census.series(past, STEPS);
    boolean current = drain.coverage().current(now);
    // The minutes since the newest event are not a gap until they outlast the allowed one.
    List<Coverage.Hole> holes =
        drain.coverage().holes(past).stream()
            .filter(hole ->
                !(current && hole.cause() == Coverage.Cause.GAP && hole.span().to() == past.to()))
            .toList();
    return new Figures(
        now,
        new Span(
            past.from(), needed == null ? past.to() + past.length().toMillis() / 20 : needed.to()),
        series,
        holes,
        moments(assessment.rollout()),
        needed,
        current || census.active() > 0 ? Words.number(census.active()) : "?",
        series.stream().mapToLong(Census.Point::active).max().orElse(0),
        census.opened(Duration.ofHours(24)),
        census.openedHourly(),
        census.statelessShare(),
        drain.covered(),
        Times.about(drain.quiet().length()),
        census.clients(),
        notes(assessment));
  }

  private static List<Moment> moments(Rollout rollout) {
    return rollout.history().stream()
        .flatMap(recorded ->
            switch (recorded.entry()) {
              case Deployed _ -> Stream.of(new Moment(recorded.at(), "deployed"));
              case RolledBack _ -> Stream.of(new Moment(recorded.at(), "rolled back"));
              case GatePassed decision when decision.signOff() != null ->
                  Stream.of(new Moment(recorded.at(), "signed " + decision.gate()));
              default -> Stream.<Moment>empty();
            })
        .toList();
  }

  private static List<String> notes(Assessment assessment) {
    Drain drain = assessment.drain();
    var notes = new ArrayList<String>();
    assessment
        .removedAt()
        .ifPresentOrElse(
            removed -> {
              List<String> holders = drain.census().holdingIdsSince(removed);
              notes.add(
                  holders.isEmpty()
                      ? "No client has sent an old session id since the removal."
                      : "Still sending old session ids, and served without their state: "
                          + Words.some(holders)
                          + ".");
            },
            () -> {
              if (drain.earliest().isAfter(drain.at())) {
                notes.add(
                    "The gate can open at " + Times.minute(drain.earliest()) + " at the earliest.");
              }
              drain.census().inflowAdvice().ifPresent(notes::add);
            });
    if (!drain
        .quiet()
        .equals(new QuietWindow(assessment.endpoint().drain().quiet(), QuietWindow.AS_SET))) {
      notes.add("Quiet window: " + drain.quiet().reason());
    }
    assessment
        .rollout()
        .latest(Imported.class)
        .ifPresent(imported -> notes.addAll(imported.entry().summary().notes()));
    return notes;
  }
}
