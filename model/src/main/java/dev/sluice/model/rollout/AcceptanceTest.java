package dev.sluice.model.rollout;

import static java.util.Comparator.comparing;
import static java.util.Comparator.naturalOrder;

import dev.sluice.model.evidence.Provenance;
import dev.sluice.model.playbook.Playbook;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** An acceptance test: the worst of its checks, with the weakest of their provenances. */
public record AcceptanceTest(
    int number, String name, Status status, @Nullable Provenance provenance, String reason) {
  public static List<AcceptanceTest> of(Playbook playbook, List<Verdict> verdicts) {
    return IntStream.rangeClosed(1, playbook.tests().size())
        .mapToObj(number -> {
          List<Ruling> parts =
              verdicts.stream()
                  .filter(verdict -> verdict.check().test() == number)
                  .map(Verdict::ruling)
                  .toList();
          Ruling worst =
              parts.stream()
                  .min(comparing(Ruling::status))
                  .orElse(Ruling.missing("It needs a tracked rollout."));
          Provenance weakest =
              parts.stream()
                  .map(Ruling::provenance)
                  .filter(Objects::nonNull)
                  .max(naturalOrder())
                  .orElse(null);
          return new AcceptanceTest(
              number, playbook.tests().get(number - 1), worst.status(), weakest, worst.reason());
        })
        .toList();
  }
}
