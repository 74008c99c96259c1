package dev.sluice.views.endpoints;

import static dev.sluice.model.text.Words.slug;

import dev.sluice.model.playbook.RolloutStage;
import dev.sluice.model.rollout.AcceptanceTest;
import dev.sluice.model.rollout.Assessment;
import dev.sluice.model.rollout.Recorded;
import dev.sluice.model.rollout.Standing;
import dev.sluice.model.text.Times;
import dev.sluice.model.text.Words;
import dev.sluice.model.traffic.Census;
import dev.sluice.model.traffic.Span;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * One endpoint, worked out off the FX thread.
 *
 * @param trend active legacy sessions over the last week; empty without logs
 */
record Line(
    String name,
    String environment,
    int stage,
    int stages,
    String stageText,
    List<AcceptanceTest> tests,
    Standing standing,
    String headline,
    List<Long> trend,
    long active,
    @Nullable Instant probed,
    String age) {
  private static final Duration WEEK = Duration.ofDays(7);

  static Line of(Assessment assessment) {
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
                        Span.of(Collections.max(List.of(period.start(), now.minus(WEEK))), now), 28)
                    .stream()
                    .map(Census.Point::active)
                    .toList())
            .orElse(List.of());
    int stages = assessment.rollout().playbook().stages().size();
    boolean signed = assessment.standing() == Standing.SIGNED;
    RolloutStage stage = assessment.stage();
    Instant probed = assessment.rollout().run().map(Recorded::at).orElse(null);
    // A count from logs that have gone silent is not today's count.
    long active = signed || assessment.drain().coverage().current(now) ? census.active() : -1;
    return new Line(
        assessment.endpoint().name(),
        assessment.endpoint().environment(),
        signed ? stages + 1 : stage.number(),
        stages,
        signed ? "Closed" : "%d of %d · %s".formatted(stage.number(), stages, stage.title()),
        assessment.tests(),
        assessment.standing(),
        assessment.headline(),
        trend,
        active,
        probed,
        signed ? "Frozen" : probed == null ? "None yet" : Times.ago(probed, now));
  }

  boolean mentions(String text) {
    return String.join(" ", name, environment, stageText, slug(standing), headline)
        .toLowerCase(Locale.ROOT)
        .contains(text.strip().toLowerCase(Locale.ROOT));
  }

  String activeText() {
    return trend.isEmpty() ? "–" : active < 0 ? "unknown" : Words.number(active);
  }
}
