package dev.sluice.model.traffic;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.sluice.model.traffic.Measure.Finding;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

final class MeasureTest {
  /**
   * Newcombe, "Interval estimation for the difference between independent proportions" (1998),
   * method 10.
   */
  @ParameterizedTest
  @CsvSource({
    "56, 70, 48, 80, 0.0524, 0.3339",
    "9, 10, 3, 10, 0.1705, 0.8090",
    "6, 7, 2, 7, 0.0582, 0.8062",
    "5, 56, 0, 29, -0.0381, 0.1926",
    "0, 10, 0, 20, -0.1611, 0.2775",
    "10, 10, 0, 20, 0.6791, 1.0"
  })
  void intervalsMatchThePublishedExamples(
      int hits, int of, int otherHits, int otherOf, double lower, double upper) {
    Difference difference = Difference.between(hits, of, otherHits, otherOf);

    assertThat(difference.lower()).isCloseTo(lower, within(0.00006));
    assertThat(difference.upper()).isCloseTo(upper, within(0.00006));
  }

  @ParameterizedTest
  @CsvSource({
    "0, 100, 1000",
    "0, 400, 4000",
    "0.001, 400, 400",
    "0.01, 1000, 10000",
    "0.05, 2000, 2000",
    "0.2, 5000, 500"
  })
  void aCanaryThatIsWorseByTheMarginPassesAtMostOneTimeInTwenty(double rate, int cohort, int rest) {
    assertThat(passes(rate + 0.01, cohort, rate, rest)).isLessThanOrEqualTo(0.05);
  }

  @Test
  void anEqualCanaryWithEnoughTrafficPasses() {
    assertThat(passes(0.005, 2000, 0.005, 10_000)).isGreaterThan(0.95);
  }

  @Test
  void theRequestsThatAreSaidToBeNeededSettleIt() {
    Measure few = Measure.of("", true, 0, 100, 0, 1000, 0.01);
    long enough = 100 + few.more();

    assertThat(few.finding()).isEqualTo(Finding.NOT_ENOUGH_DATA);
    assertThat(enough).isBetween(380L, 430L);
    assertThat(Measure.of("", true, 0, enough, 0, 10 * enough, 0.01).finding())
        .isEqualTo(Finding.NO_WORSE);
  }

  private static double passes(double cohortRate, int cohort, double restRate, int rest) {
    var random = new SplittableRandom(20260728);
    return IntStream.range(0, 2000)
        .map(_ ->
            Measure.of(
                            "",
                            true,
                            random.doubles(cohort).filter(draw -> draw < cohortRate).count(),
                            cohort,
                            random.doubles(rest).filter(draw -> draw < restRate).count(),
                            rest,
                            0.01)
                        .finding()
                    == Finding.NO_WORSE
                ? 1
                : 0)
        .average()
        .orElseThrow();
  }
}
