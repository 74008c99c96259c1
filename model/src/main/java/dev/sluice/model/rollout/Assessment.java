package dev.sluice.model.rollout;

import static dev.sluice.model.text.Words.count;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import dev.sluice.model.endpoint.Endpoint;
import dev.sluice.model.evidence.Exit;
import dev.sluice.model.evidence.Subject;
import dev.sluice.model.evidence.Topology;
import dev.sluice.model.playbook.Check;
import dev.sluice.model.playbook.Gate;
import dev.sluice.model.playbook.Gate.Trait;
import dev.sluice.model.playbook.RolloutStage;
import dev.sluice.model.playbook.Rule;
import dev.sluice.model.rollout.Entry.Abandoned;
import dev.sluice.model.rollout.Entry.GatePassed;
import dev.sluice.model.text.Times;
import dev.sluice.model.traffic.Canary;
import dev.sluice.model.traffic.Drain;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** A rollout judged at one moment. The panel, the terminal and the record all print this. */
public final class Assessment {
  private final Rollout rollout;
  private final Instant at;
  private final Judge judge;
  private final Map<String, Verdict> verdicts = new LinkedHashMap<>();

  private Assessment(Rollout rollout, Surroundings around, List<Recorded<GatePassed>> settled) {
    this.rollout = rollout;
    at = around.now();
    judge = new Judge(rollout, around);
    rollout
        .gates()
        .forEach(
            gate -> gate.checks().forEach(check -> verdicts.put(check.id(), judge.verdict(check))));
    settled.forEach(decision ->
        settle(decision.entry(), rollout.playbook().gate(decision.entry().gate()).checks()));
  }

  public static Assessment of(Rollout rollout, Surroundings around) {
    // No later gate rechecks these, so they stand as they were when they were passed.
    return new Assessment(
        rollout,
        around,
        rollout.passed().stream()
            .filter(decision ->
                !rollout.playbook().rechecked(rollout.playbook().gate(decision.entry().gate())))
            .toList());
  }

  /** A rollout that ends in a sign-off, as the signer saw it. This never goes stale. */
  public static Assessment asSigned(Rollout rollout, Surroundings around) {
    GatePassed signed = rollout.signOff().orElseThrow().entry();
    var assessment = new Assessment(rollout, around, List.of());
    assessment
        .verdicts
        .keySet()
        .retainAll(signed.reliedOn().stream().map(Reliance::check).collect(toSet()));
    assessment.settle(signed, rollout.playbook().checks());
    return assessment;
  }

  private void settle(GatePassed decision, List<Check> checks) {
    for (Reliance reliance : decision.reliedOn()) {
      verdicts.computeIfPresent(
          reliance.check(),
          (_, live) ->
              checks.contains(live.check())
                  ? new Verdict(
                      live.check(), reliance.required(), reliance.ruling(), live.results())
                  : live);
    }
  }

  public Rollout rollout() {
    return rollout;
  }

  public Endpoint endpoint() {
    return rollout.endpoint();
  }

  public Instant at() {
    return at;
  }

  public Subject subject() {
    return judge.subject();
  }

  public Drain drain() {
    return judge.drain();
  }

  /** When the legacy lane was removed, once a run has seen it gone. */
  public Optional<Instant> removedAt() {
    return DrainRules.removal(rollout);
  }

  /** The chosen cohort beside the rest, if one is chosen. */
  public Optional<Canary> canary() {
    return judge.canary();
  }

  public Topology topology() {
    return rollout.run().map(run -> run.entry().run().topology()).orElse(Topology.UNKNOWN);
  }

  public List<Verdict> verdicts() {
    return List.copyOf(verdicts.values());
  }

  public List<Verdict> verdicts(List<Check> checks) {
    return checks.stream().flatMap(check -> verdict(check).stream()).toList();
  }

  public Optional<Verdict> verdict(Check check) {
    return Optional.ofNullable(verdicts.get(check.id()));
  }

  /** Whether Sluice saw this fail, so that only a waiver can override it. */
  public boolean contradicts(Check check) {
    return judge.contradicts(check);
  }

  public List<AcceptanceTest> tests() {
    return AcceptanceTest.of(rollout.playbook(), verdicts(), rollout.finishedEarly());
  }

  /** Those of a stage's gates that this rollout takes. */
  public List<Gate> gates(RolloutStage stage) {
    return stage.gates().stream().filter(rollout.gates()::contains).toList();
  }

  public boolean passed(Gate gate) {
    return rollout.passed().stream()
        .anyMatch(decision -> decision.entry().gate().equals(gate.id()));
  }

  public List<Verdict> blockers(Gate gate) {
    return Verdict.blockers(verdicts(rollout.playbook().checksFor(gate)));
  }

  /** What keeps the next gate shut, worst first. */
  public List<Verdict> blockers() {
    return rollout.gate().map(this::blockers).orElse(List.of());
  }

  public boolean open() {
    return rollout.gate().isPresent() && blockers().isEmpty();
  }

  /** The verdicts of every gate up to the next one: what a sign-off there would stand on. */
  private List<Verdict> soFar() {
    return verdicts(
        rollout.gates().stream()
            .limit(rollout.passed().size() + 1L)
            .flatMap(gate -> gate.checks().stream())
            .toList());
  }

  /** What a decision at the next gate stands on. */
  public List<Verdict> reliedOn(boolean signed) {
    return signed ? soFar() : verdicts(rollout.playbook().checksFor(rollout.gate().orElseThrow()));
  }

  public List<Verdict> exceptions() {
    return soFar().stream().filter(verdict -> verdict.status() == Status.WAIVED).toList();
  }

  public List<Exit> exits() {
    return soFar().stream()
        .filter(verdict -> verdict.status().holds())
        .flatMap(verdict -> Stream.ofNullable(verdict.ruling().exit()))
        .distinct()
        .sorted()
        .toList();
  }

  /** The stage of the next gate, or the last stage reached. */
  public RolloutStage stage() {
    List<Gate> gates = rollout.gates();
    return rollout
        .playbook()
        .stageOf(gates.get(Math.min(rollout.passed().size(), gates.size() - 1)));
  }

  public Standing standing() {
    if (rollout.gate().isEmpty()) {
      return rollout.abandoned() ? Standing.ABANDONED : Standing.SIGNED;
    }
    return standing(blockers());
  }

  /** Where a gate with these blockers stands. */
  public static Standing standing(List<Verdict> blockers) {
    if (blockers.isEmpty()) {
      return Standing.READY;
    }
    Verdict worst = blockers.getFirst();
    return switch (worst.status()) {
      case FAILED ->
          worst.check().rule().basis() == Rule.Basis.DRAIN ? Standing.DRAINING : Standing.BLOCKED;
      case STALE -> Standing.STALE;
      default -> Standing.WAITING;
    };
  }

  /** What blocks this rollout, in one sentence. */
  public String headline() {
    return switch (standing()) {
      case ABANDONED -> rollout.latest(Abandoned.class).orElseThrow().entry().reason();
      case SIGNED -> {
        Recorded<GatePassed> signed = rollout.signOff().orElseThrow();
        yield "By %s at %s%s."
            .formatted(
                requireNonNull(signed.entry().signOff()).by(),
                Times.minute(signed.at()),
                exceptions().isEmpty() ? "" : ", with " + count(exceptions().size(), "exception"));
      }
      case READY ->
          rollout
              .gate()
              .map(gate -> "Gate %s (%s) is open.".formatted(gate.id(), gate.title()))
              .orElseThrow();
      case BLOCKED, STALE, WAITING, DRAINING -> blockers().getFirst().sentence();
    };
  }

  public String nextAction() {
    return switch (standing()) {
      case ABANDONED -> "Add the endpoint again to start a new rollout.";
      case SIGNED -> "Export the record.";
      case READY ->
          rollout
              .gate()
              .map(gate ->
                  gate.action()
                      + (gate.is(Trait.MAY_FINISH) ? ", or go on to the next stage." : "."))
              .orElseThrow();
      case BLOCKED, STALE, WAITING, DRAINING -> blockers().getFirst().nextAction();
    };
  }
}
