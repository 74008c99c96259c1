package dev.sluice.model.playbook;

import dev.sluice.model.BadInput;
import dev.sluice.model.inventory.FindingKind;
import dev.sluice.model.inventory.Usage;
import dev.sluice.model.playbook.Rule.Basis;
import java.util.List;
import java.util.stream.Stream;

/** A whole migration: a declaration, which everything else reads. */
public final class Playbook {
  private final String id;
  private final String title;
  private final List<RolloutStage> stages;
  private final List<String> tests;
  private final List<FindingKind> findings;
  private final List<Gate> gates;
  private final List<Check> checks;

  Playbook(
      String id,
      String title,
      List<RolloutStage> stages,
      List<String> tests,
      List<FindingKind> findings) {
    this.id = id;
    this.title = title;
    this.stages = List.copyOf(stages);
    this.tests = List.copyOf(tests);
    this.findings = List.copyOf(findings);
    gates = stages.stream().flatMap(stage -> stage.gates().stream()).toList();
    checks = gates.stream().flatMap(gate -> gate.checks().stream()).toList();
  }

  public String id() {
    return id;
  }

  public String title() {
    return title;
  }

  public List<RolloutStage> stages() {
    return stages;
  }

  /** The names of the acceptance tests, from test 1. */
  public List<String> tests() {
    return tests;
  }

  /** What its scan looks for. */
  public List<FindingKind> findings() {
    return findings;
  }

  /** The labels that its findings can be given. */
  public List<Usage> labels() {
    return findings.stream().flatMap(kind -> kind.impact().labels().stream()).distinct().toList();
  }

  public List<Gate> gates() {
    return gates;
  }

  public List<Check> checks() {
    return checks;
  }

  /** Whether any of its checks is judged on this basis. */
  public boolean has(Basis basis) {
    return checks.stream().anyMatch(check -> check.rule().basis() == basis);
  }

  /** Refuses a verb whose result no check would read. */
  public void require(Basis basis) {
    if (!has(basis)) {
      throw new BadInput("That is no part of the %s.".formatted(title));
    }
  }

  public Check check(String checkId) {
    return checks.stream()
        .filter(check -> check.id().equals(checkId))
        .findFirst()
        .orElseThrow(() ->
            new BadInput(
                "There is no check '%s' in the %s. 'sluice checks' lists them."
                    .formatted(checkId, title)));
  }

  public Gate gate(String gateId) {
    return gates.stream()
        .filter(gate -> gate.id().equals(gateId))
        .findFirst()
        .orElseThrow(() -> new BadInput("There is no gate '%s'.".formatted(gateId)));
  }

  public Gate gateOf(Check check) {
    return gates.stream().filter(gate -> gate.checks().contains(check)).findFirst().orElseThrow();
  }

  public RolloutStage stageOf(Gate gate) {
    return stages.stream().filter(stage -> stage.gates().contains(gate)).findFirst().orElseThrow();
  }

  /** Whether a later stage needs this gate's checks to hold again. */
  public boolean rechecked(Gate gate) {
    return stages.stream()
        .skip(stageOf(gate).number())
        .flatMap(later -> later.gates().stream())
        .anyMatch(later -> later.is(Gate.Trait.RECHECKS));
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
