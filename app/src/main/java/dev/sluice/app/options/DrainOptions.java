package dev.sluice.app.options;

import static java.util.Objects.requireNonNullElse;

import dev.sluice.model.traffic.DrainSettings;
import java.time.Duration;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The three durations of a drain. One that is left out keeps its earlier value. */
public final class DrainOptions {
  @Option(
      names = "--idle",
      paramLabel = "DURATION",
      description = "How long a session stays active after a request. Default: 30m.")
  private @Nullable Duration idle;

  @Option(
      names = "--quiet",
      paramLabel = "DURATION",
      description = "How long there must be no legacy activity. Default: 24h.")
  private @Nullable Duration quiet;

  @Option(
      names = "--gap",
      paramLabel = "DURATION",
      description = "The longest silence that still counts as coverage. Default: 15m.")
  private @Nullable Duration gap;

  /** A quiet window that is given with a reason no longer grows. */
  public DrainSettings over(DrainSettings base, String reason) {
    String fixed = quiet == null ? base.fixedBecause() : reason.isBlank() ? null : reason;
    return new DrainSettings(
        requireNonNullElse(idle, base.idle()),
        requireNonNullElse(quiet, base.quiet()),
        requireNonNullElse(gap, base.gap()),
        fixed);
  }
}
