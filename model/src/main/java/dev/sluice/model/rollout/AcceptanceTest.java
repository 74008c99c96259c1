package dev.sluice.model.rollout;

import static java.util.Comparator.comparing;
import static java.util.Comparator.naturalOrder;
import static java.util.stream.Collectors.toMap;

import dev.sluice.model.evidence.Exit;
import dev.sluice.model.evidence.Provenance;
import dev.sluice.model.playbook.Playbook;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** An acceptance test: the worst of its checks, with the weakest of their provenances. */
public record AcceptanceTest(
    int number, String name, Status status, @Nullable Provenance provenance, String reason) {
  private static final Ruling UNTRACKED = Ruling.missing("It needs a tracked rollout.");

  private static final Ruling NOT_TAKEN =
      new Ruling(Status.NOT_APPLICABLE, null, "The rollout finished before this stage.", null, 0);

  /** Of a rollout that finished early, the checks that have no verdict are no part. */
  public static List<AcceptanceTest> of(
      Playbook playbook, List<Verdict> verdicts, boolean finishedEarly) {
    Map<String, Ruling> rulings =
        verdicts.stream().collect(toMap(verdict -> verdict.check().id(), Verdict::ruling));
    return IntStream.rangeClosed(1, playbook.tests().size())
        .mapToObj(number -> {
          List<Ruling> parts =
              playbook.checks().stream()
                  .filter(check -> check.test() == number)
                  .map(check ->
                      rulings.getOrDefault(check.id(), finishedEarly ? NOT_TAKEN : UNTRACKED))
                  .toList();
          // With no such client, the server's half alone must not read as a pass.
          Ruling worst =
              parts.stream()
                  .min(
                      comparing((Ruling part) ->
                              part.exit() == Exit.NO_AGENTS_CLIENT ? Status.WAIVED : part.status())
                          .thenComparing(Ruling::status)
                          .thenComparing(part -> part.provenance() != Provenance.ATTESTED))
                  .orElseThrow();
          Provenance weakest =
              parts.stream()
                  .map(Ruling::provenance)
                  .filter(Objects::nonNull)
                  .max(naturalOrder())
                  .orElse(null);
          return new AcceptanceTest(
              number,
              playbook.tests().get(number - 1),
              worst.status(),
              worst.status() == Status.MISSING ? null : weakest,
              worst.reason());
        })
        .toList();
  }
}
