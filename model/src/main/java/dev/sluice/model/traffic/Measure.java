package dev.sluice.model.traffic;

import dev.sluice.model.text.Words;
import java.util.stream.DoubleStream;
import org.jspecify.annotations.Nullable;

/**
 * One rate of trouble, for the cohort beside the rest.
 *
 * @param needed whether it must be shown no worse; the others block only when they are worse
 * @param more about how many more of the cohort's requests would settle it; 0 if that is unknown
 */
public record Measure(
    String name,
    boolean needed,
    long hits,
    long of,
    long restHits,
    long restOf,
    @Nullable Difference loss,
    Finding finding,
    long more) {
  private static final double GROWTH = 1.1;
  private static final double FURTHEST = 1e5;

  /** What the counts show. */
  public enum Finding {
    WORSE,
    NOT_ENOUGH_DATA,
    NOT_VISIBLE,
    NO_WORSE
  }

  /** The margin is a share, such as 0.01. */
  public static Measure of(
      String name, boolean needed, long hits, long of, long restHits, long restOf, double margin) {
    if (of == 0 || restOf == 0) {
      return new Measure(
          name, needed, hits, of, restHits, restOf, null, Finding.NOT_ENOUGH_DATA, 0);
    }
    Difference loss =
        Difference.between((double) hits, (double) of, (double) restHits, (double) restOf);
    Finding finding = finding(loss, margin);
    double scale =
        DoubleStream.iterate(1, times -> times < FURTHEST, times -> times * GROWTH)
            .filter(times ->
                finding(
                        Difference.between(
                            hits * times, of * times, restHits * times, restOf * times),
                        margin)
                    != Finding.NOT_ENOUGH_DATA)
            .findFirst()
            .orElse(1);
    return new Measure(
        name,
        needed,
        hits,
        of,
        restHits,
        restOf,
        loss,
        finding,
        (long) Math.ceil(of * (scale - 1)));
  }

  /** Worse is a loss that is real, and that looks larger than the margin. */
  private static Finding finding(Difference loss, double margin) {
    if (loss.upper() <= margin) {
      return Finding.NO_WORSE;
    }
    return loss.lower() > 0 && loss.estimate() > margin ? Finding.WORSE : Finding.NOT_ENOUGH_DATA;
  }

  Measure unseen() {
    return new Measure(name, needed, 0, 0, 0, 0, null, Finding.NOT_VISIBLE, 0);
  }

  public String cohortText() {
    return counts(hits, of);
  }

  public String restText() {
    return counts(restHits, restOf);
  }

  public String lossText() {
    return loss == null ? "" : loss.points();
  }

  public String findingText() {
    return switch (finding) {
      case WORSE -> "worse";
      case NO_WORSE -> "no worse";
      case NOT_VISIBLE -> "not visible in this source";
      case NOT_ENOUGH_DATA ->
          "not enough data" + (more > 0 ? ": about " + Words.number(more) + " more" : "");
    };
  }

  private String counts(long some, long all) {
    return finding == Finding.NOT_VISIBLE ? "" : Words.number(some) + " of " + Words.number(all);
  }
}
