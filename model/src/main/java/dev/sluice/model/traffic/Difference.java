package dev.sluice.model.traffic;

import java.util.Locale;

/**
 * How much more often something happens in one group than in another, with its 95% interval by
 * Newcombe's hybrid score method, which stays honest at the rates near zero that canaries have.
 */
public record Difference(double estimate, double lower, double upper) {
  private static final double Z = 1.959964;

  public static Difference between(double hits, double of, double otherHits, double otherOf) {
    double rate = hits / of;
    double otherRate = otherHits / otherOf;
    double estimate = rate - otherRate;
    return new Difference(
        estimate,
        estimate
            - Math.hypot(rate - wilson(rate, of, -Z), wilson(otherRate, otherOf, Z) - otherRate),
        estimate
            + Math.hypot(wilson(rate, of, Z) - rate, otherRate - wilson(otherRate, otherOf, -Z)));
  }

  private static double wilson(double rate, double of, double z) {
    return (rate + z * z / (2 * of) + z * Math.sqrt(rate * (1 - rate) / of + z * z / (4 * of * of)))
        / (1 + z * z / of);
  }

  public String points() {
    return String.format(
        Locale.ROOT, "%+.2f (%+.2f to %+.2f)", 100 * estimate, 100 * lower, 100 * upper);
  }
}
