package dev.sluice.model.playbook;

import java.util.List;

/** One page of the wizard. */
public record RolloutStage(int number, String title, String purpose, List<Gate> gates) {
  public RolloutStage {
    gates = List.copyOf(gates);
  }

  public List<Check> checks() {
    return gates.stream().flatMap(gate -> gate.checks().stream()).toList();
  }
}
