package dev.sluice.model.evidence;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One result of one check. Its text is already redacted.
 *
 * @param route where it was seen, unless it concerns the whole endpoint
 * @param exchanges positions in the run's {@link Transcript}: the probe first, then its control
 */
public record Evidence(
    String check,
    @Nullable Route route,
    Outcome outcome,
    String summary,
    @Nullable Exit exit,
    List<Integer> exchanges) {
  public Evidence {
    exchanges = List.copyOf(exchanges);
  }

  public static Evidence of(String check, Outcome outcome, String summary) {
    return new Evidence(check, null, outcome, summary, null, List.of());
  }

  public Evidence through(Exit taken) {
    return new Evidence(check, route, outcome, summary, taken, exchanges);
  }
}
