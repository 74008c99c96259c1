package dev.sluice.model.rollout;

import dev.sluice.model.inventory.LanePlan;
import dev.sluice.model.playbook.Gate;
import dev.sluice.model.playbook.Gate.Trait;
import dev.sluice.model.playbook.Playbook;
import dev.sluice.model.rollout.Entry.GatePassed;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;

/** Which gates a rollout has, and which it has passed, as its entries are folded. */
final class Progress {
  private final Playbook playbook;
  private final List<Recorded<GatePassed>> passed = new ArrayList<>();
  private boolean lanePlanned;
  private boolean laneKept;
  private boolean resumed;

  Progress(Playbook playbook) {
    this.playbook = playbook;
  }

  void plan(LanePlan plan) {
    lanePlanned = plan.keepsLegacyLane();
  }

  void pass(Recorded<GatePassed> decision) {
    passed.add(decision);
    laneKept |= lanePlanned && passedAny(Trait.ROLLBACK_POINT);
    resumed &= !playbook.gate(decision.entry().gate()).is(Trait.MAY_FINISH);
  }

  void resume() {
    resumed = true;
  }

  /** Back to the last rollback point that was reached. */
  void rollBack() {
    List<Gate> gates = gates();
    IntStream.rangeClosed(0, Math.min(passed.size(), gates.size() - 1))
        .filter(index -> gates.get(index).is(Trait.ROLLBACK_POINT))
        .max()
        .ifPresent(point -> passed.subList(point, passed.size()).clear());
    laneKept = false;
  }

  /** Once a kept lane is in production, changing the plan does not skip its drain. */
  boolean keepsLegacyLane() {
    return laneKept || lanePlanned;
  }

  boolean finishedEarly() {
    return !resumed
        && !passed.isEmpty()
        && passed.getLast().entry().signOff() != null
        && playbook.gate(passed.getLast().entry().gate()).is(Trait.MAY_FINISH);
  }

  List<Gate> gates() {
    return playbook.gates().stream()
        .filter(gate -> keepsLegacyLane() || !gate.is(Trait.LEGACY_LANE))
        .limit(finishedEarly() ? passed.size() : Long.MAX_VALUE)
        .toList();
  }

  List<Recorded<GatePassed>> passed() {
    return Collections.unmodifiableList(passed);
  }

  private boolean passedAny(Trait trait) {
    return passed.stream().anyMatch(decision -> playbook.gate(decision.entry().gate()).is(trait));
  }
}
