package dev.sluice.app.cli;

import static java.util.stream.Collectors.toMap;

import dev.sluice.model.playbook.Gate;
import dev.sluice.model.rollout.Assessment;
import dev.sluice.model.rollout.Rollout;
import dev.sluice.model.rollout.Verdict;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "status",
    description = "Show the next gate and what blocks it. The exit code makes it a CI gate.")
final class StatusCommand extends Verb {
  @Parameters(
      arity = "0..1",
      paramLabel = "NAME",
      description = "The endpoint. Default: all of them.")
  @Nullable String name;

  @Option(
      names = "--gate",
      paramLabel = "ID",
      description =
          "Succeed only if this gate, such as 6a, has been passed and its checks still hold, or is"
              + " open now.")
  @Nullable String gate;

  @Option(names = "--archived", description = "List the archived endpoints instead.")
  boolean archived;

  @Override
  boolean printsChecks() {
    return true;
  }

  @Override
  int run() {
    return withWorkbench(workbench -> {
      List<Assessment> shown =
          name == null
              ? workbench.rollouts().all(archived)
              : List.of(workbench.rollouts().assess(name));
      // An abandoned rollout gates nothing, unless it is asked for by name.
      List<Assessment> judged =
          shown.stream()
              .filter(assessment -> name != null || !assessment.rollout().abandoned())
              .toList();
      printChecks(
          () ->
              name == null
                  ? TextOutput.fleet(shown)
                  : TextOutput.status(shown.getFirst())
                      + (gate == null
                          ? ""
                          : "\nGate "
                              + gate
                              + (code(shown.getFirst()) == ExitCode.OK
                                  ? " holds."
                                  : " does not hold.")),
          () ->
              name == null
                  ? Map.of("endpoints", shown.stream().map(JsonOutput::status).toList())
                  : JsonOutput.status(shown.getFirst()),
          () ->
              judged.stream()
                  .collect(toMap(assessment -> assessment.endpoint().name(), this::verdicts)));
      return ExitCode.worst(judged.stream().mapToInt(this::code));
    });
  }

  private int code(Assessment assessment) {
    if (gate == null || assessment.rollout().abandoned()) {
      return ExitCode.of(assessment);
    }
    List<Verdict> verdicts = verdicts(assessment);
    return verdicts.isEmpty() ? ExitCode.FAILED : ExitCode.of(Verdict.overall(verdicts));
  }

  /** None for a gate that the rollout has not reached. */
  private List<Verdict> verdicts(Assessment assessment) {
    Rollout rollout = assessment.rollout();
    if (rollout.abandoned()) {
      return List.of();
    }
    Optional<Gate> asked =
        gate == null
            ? rollout.gate()
            : Optional.of(rollout.playbook().gate(gate))
                .filter(
                    named -> assessment.passed(named) || rollout.gate().equals(Optional.of(named)));
    return asked
        .map(reached -> assessment.verdicts(rollout.playbook().checksFor(reached)))
        .orElse(gate == null ? assessment.verdicts() : List.of());
  }
}
