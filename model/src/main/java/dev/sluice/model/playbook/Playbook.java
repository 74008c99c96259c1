package dev.sluice.model.playbook;

import dev.sluice.model.BadInput;
import java.util.List;
import java.util.stream.Stream;

/**
 * A whole migration.
 *
 * @param tests the names of the acceptance tests, from test 1
 */
public record Playbook(String id, String title, List<RolloutStage> stages, List<String> tests) {
  public Playbook {
    stages = List.copyOf(stages);
    tests = List.copyOf(tests);
  }

  public List<Gate> gates() {
    return stages.stream().flatMap(stage -> stage.gates().stream()).toList();
  }

  public List<Check> checks() {
    return stages.stream().flatMap(stage -> stage.checks().stream()).toList();
  }

  /** Whether any of its checks is judged on this basis. */
  public boolean has(Rule.Basis basis) {
    return checks().stream().anyMatch(check -> check.rule().basis() == basis);
  }

  public Check check(String checkId) {
    return checks().stream()
        .filter(check -> check.id().equals(checkId))
        .findFirst()
        .orElseThrow(() ->
            new BadInput("There is no check '%s'. 'sluice checks' lists them.".formatted(checkId)));
  }

  public Gate gate(String gateId) {
    return gates().stream()
        .filter(gate -> gate.id().equals(gateId))
        .findFirst()
        .orElseThrow(() -> new BadInput("There is no gate '%s'.".formatted(gateId)));
  }

  public RolloutStage stageOf(Gate gate) {
    return stages.stream().filter(stage -> stage.gates().contains(gate)).findFirst().orElseThrow();
  }

  /** All that a gate judges: its own checks, then those of earlier stages if it rechecks them. */
  public List<Check> checksFor(Gate gate) {
    Stream<RolloutStage> earlier =
        gate.is(Gate.Trait.RECHECKS)
            ? stages.stream().takeWhile(stage -> !stage.gates().contains(gate))
            : Stream.empty();
    return Stream.concat(gate.checks().stream(), earlier.flatMap(stage -> stage.checks().stream()))
        .toList();
  }
}
