package dev.sluice.views.endpoints;

import dev.sluice.model.BadInput;
import dev.sluice.model.playbook.RolloutStage;
import dev.sluice.model.rollout.AcceptanceTest;
import dev.sluice.model.rollout.Assessment;
import dev.sluice.model.rollout.Entry;
import dev.sluice.model.rollout.Listing;
import dev.sluice.model.rollout.Recorded;
import dev.sluice.model.rollout.Rollout;
import dev.sluice.model.rollout.Standing;
import dev.sluice.model.text.Times;
import dev.sluice.model.text.Words;
import dev.sluice.model.traffic.Census;
import dev.sluice.model.traffic.Span;
import dev.sluice.model.usecase.Rollouts;
import dev.sluice.views.parts.Mark;
import dev.sluice.views.parts.Tone;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.kordamp.ikonli.feather.Feather;

/**
 * One row of the list. It shows as soon as the endpoint is listed, and is filled in once it is
 * judged.
 */
record Line(Listing listing, Optional<Judged> judged, String problem) {
  private static final Duration WEEK = Duration.ofDays(7);

  /**
   * What the evidence says, worked out off the FX thread.
   *
   * @param trend active legacy sessions over the last week; empty without logs
   */
  record Judged(
      int passed,
      int stages,
      String stage,
      List<AcceptanceTest> tests,
      Standing standing,
      String headline,
      List<Long> trend,
      long active,
      Instant seen,
      String age) {
    static Judged of(Assessment assessment) {
      Census census = assessment.drain().census();
      Instant now = assessment.at();
      List<Long> trend =
          census
              .traffic()
              .period()
              .filter(period -> period.start().isBefore(now))
              .map(period ->
                  census
                      .series(
                          Span.of(Collections.max(List.of(period.start(), now.minus(WEEK))), now),
                          28)
                      .stream()
                      .map(Census.Point::active)
                      .toList())
              .orElse(List.of());
      Rollout rollout = assessment.rollout();
      int stages = rollout.playbook().stages().size();
      boolean signed = assessment.standing() == Standing.SIGNED;
      RolloutStage stage = assessment.stage();
      Optional<Instant> seen =
          rollout
              .run()
              .map(Recorded::at)
              .or(() -> rollout.latest(Entry.Scanned.class).map(Recorded::at));
      // A count from logs that have gone silent is not today's count.
      long active = signed || assessment.drain().coverage().current(now) ? census.active() : -1;
      return new Judged(
          signed ? stage.number() : stage.number() - 1,
          stages,
          !signed
              ? "%d of %d · %s".formatted(stage.number(), stages, stage.title())
              : rollout.finishedEarly() ? "Finished after stage " + stage.number() : "Closed",
          assessment.tests(),
          assessment.standing(),
          assessment.headline(),
          trend,
          active,
          seen.orElse(Instant.MIN),
          signed ? "Frozen" : seen.map(then -> Times.ago(then, now)).orElse("None yet"));
    }

    long holding() {
      return tests.stream().filter(test -> test.status().holds()).count();
    }

    String activeText() {
      return trend.isEmpty() ? "–" : active < 0 ? "unknown" : Words.number(active);
    }
  }

  static Line pending(Listing listing) {
    return new Line(listing, Optional.empty(), "");
  }

  /** One endpoint that cannot be read does not hide the others. */
  static Line judge(Listing listing, Rollouts rollouts) {
    try {
      return new Line(listing, Optional.of(Judged.of(rollouts.assess(listing.name()))), "");
    } catch (BadInput e) {
      return new Line(listing, Optional.empty(), String.valueOf(e.getMessage()));
    }
  }

  String name() {
    return listing.name();
  }

  boolean waiting() {
    return judged.isEmpty() && problem.isEmpty();
  }

  Mark mark() {
    return judged
        .map(known -> Mark.of(known.standing()))
        .orElse(
            waiting()
                ? new Mark("Reading", Feather.MORE_HORIZONTAL, Tone.PLAIN)
                : new Mark("Unreadable", Feather.X, Tone.BAD));
  }

  String headline() {
    return judged.map(Judged::headline).orElse(problem);
  }

  boolean mentions(String text) {
    return String.join(
            " ",
            name(),
            listing.endpoint().environment(),
            listing.endpoint().place(),
            judged.map(Judged::stage).orElse(""),
            mark().word(),
            headline())
        .toLowerCase(Locale.ROOT)
        .contains(text.strip().toLowerCase(Locale.ROOT));
  }
}
