package dev.sluice.app.cli;

import dev.sluice.model.evidence.Outcome;
import dev.sluice.model.rollout.Assessment;
import dev.sluice.model.rollout.Standing;
import dev.sluice.model.rollout.Verdict;
import java.util.List;
import java.util.stream.IntStream;

/** The same for every command. */
final class ExitCode {
  static final int OK = 0;
  static final int FAILED = 1;
  static final int BAD_INPUT = 2;
  static final int UNKNOWN = 3;

  private ExitCode() {}

  static int of(Outcome outcome) {
    return switch (outcome) {
      case PASSED, NOT_APPLICABLE -> OK;
      case FAILED -> FAILED;
      case INCONCLUSIVE -> UNKNOWN;
    };
  }

  static int of(Assessment assessment) {
    return assessment.standing() == Standing.ABANDONED
        ? FAILED
        : of(Verdict.overall(assessment.blockers()));
  }

  /** A failure outranks "could not tell". */
  static int worst(IntStream codes) {
    List<Integer> ranked = List.of(FAILED, BAD_INPUT, UNKNOWN, OK);
    return ranked.get(codes.map(ranked::indexOf).min().orElse(ranked.indexOf(UNKNOWN)));
  }
}
