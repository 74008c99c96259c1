package dev.sluice.model.traffic;

import dev.sluice.model.BadInput;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The three durations of a drain.
 *
 * @param idle how long after its last request a session counts as active
 * @param quiet how long there must be no legacy activity
 * @param gap the longest silence that still counts as coverage
 * @param fixedBecause why the quiet window must not grow with clients' pauses; null lets it grow
 */
public record DrainSettings(
    Duration idle, Duration quiet, Duration gap, @Nullable String fixedBecause) {
  public static final DrainSettings DEFAULT =
      new DrainSettings(Duration.ofMinutes(30), Duration.ofHours(24), Duration.ofMinutes(15), null);

  public DrainSettings {
    if (fixedBecause != null) {
      fixedBecause = BadInput.requireText(fixedBecause, "A reason for fixing the quiet window");
    }
  }

  /** How close events may be to be kept as one span, without changing any verdict. */
  public Duration resolution() {
    return Collections.min(List.of(Duration.ofMinutes(1), idle, gap, quiet));
  }
}
