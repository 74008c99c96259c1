package dev.sluice.model.usecase;

import static dev.sluice.model.text.Words.count;

import dev.sluice.model.BadInput;
import dev.sluice.model.playbook.Gate;
import dev.sluice.model.playbook.Gate.Trait;
import dev.sluice.model.playbook.Rule;
import dev.sluice.model.rollout.Assessment;
import dev.sluice.model.rollout.Entry.GatePassed;
import dev.sluice.model.rollout.Reliance;
import dev.sluice.model.rollout.Rollout;
import dev.sluice.model.rollout.SignOff;
import dev.sluice.model.rollout.Verdict;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The verbs that pass gates. Each takes the journal position that the operator saw, and judges the
 * gate again inside the transaction.
 */
public final class Decisions {
  private final Rollouts rollouts;
  private final Journal journal;
  private final Probing probing;
  private final Exporting exporting;

  Decisions(Journal journal, Rollouts rollouts, Probing probing, Exporting exporting) {
    this.journal = journal;
    this.exporting = exporting;
    this.rollouts = rollouts;
    this.probing = probing;
  }

  public Assessment advance(String name, long seen) {
    return rollouts.record(
        name,
        rollout -> {
          Assessment assessment = judged(rollout, seen);
          Gate gate = rollout.gate().orElseThrow();
          if (gate.is(Trait.SIGN_OFF)) {
            throw new GateShut(
                "Gate %s (%s) is open, and takes a sign-off.".formatted(gate.id(), gate.title()));
          }
          return List.of(decision(gate, seen, assessment.reliedOn(false), null));
        });
  }

  /** Where no version is known, nothing says that the evidence is of what runs now: probe first. */
  public Assessment sign(
      String name, String by, @Nullable Path key, long seen, Prober.Listener listener) {
    String signer = BadInput.requireText(by, "The signer's name");
    Rollout before = rollouts.unfinished(name);
    Gate gate = before.gate().orElseThrow();
    if (!gate.takesSignOff()) {
      throw new GateShut(
          "%s is at gate %s (%s), which takes no sign-off."
              .formatted(name, gate.id(), gate.title()));
    }
    String fingerprint = key == null ? null : exporting.fingerprint(key);
    boolean probeAgain = before.version().isEmpty() && before.playbook().has(Rule.Basis.PROBE);
    if (probeAgain) {
      probing.run(name, listener);
    }
    var signOff =
        new SignOff(signer, SignOff.statement(gate, before.endpoint()), probeAgain, fingerprint);
    // One transaction, so that a key which does not sign leaves no sign-off behind.
    journal.atomically(() -> {
      rollouts.record(name, rollout -> List.of(signed(rollout, before, seen, signOff)));
      exporting.seal(name, key);
    });
    return rollouts.assess(name);
  }

  private GatePassed signed(Rollout rollout, Rollout before, long seen, SignOff signOff) {
    Assessment assessment = judged(rollout, seen);
    if (!rollout.gate().equals(before.gate()) || !rollout.version().equals(before.version())) {
      throw changed();
    }
    if (!SignOff.mayBeBy(signOff.by(), rollout)) {
      throw new GateShut(
          "This endpoint needs an independent signer, and %s has attested or waived something in it."
              .formatted(signOff.by()));
    }
    return decision(rollout.gate().orElseThrow(), seen, assessment.reliedOn(true), signOff);
  }

  private Assessment judged(Rollout rollout, long seen) {
    Assessment now = rollouts.assess(rollout);
    Gate gate = rollout.gate().orElseThrow();
    if (!now.open()) {
      throw new GateShut(
          "Gate %s (%s) is shut by %s. %s"
              .formatted(
                  gate.id(), gate.title(), count(now.blockers().size(), "check"), now.headline()));
    }
    Rollout then = rollout.upTo(seen).orElseThrow(Decisions::changed);
    if (!then.gate().equals(rollout.gate())
        || !then.version().equals(rollout.version())
        || !then.endpoint().equals(rollout.endpoint())
        || !waivers(rollouts.assess(then)).containsAll(waivers(now))) {
      throw changed();
    }
    return now;
  }

  private static List<Long> waivers(Assessment assessment) {
    return assessment.exceptions().stream().map(verdict -> verdict.ruling().entry()).toList();
  }

  private static GatePassed decision(
      Gate gate, long seen, List<Verdict> verdicts, @Nullable SignOff signOff) {
    return new GatePassed(gate.id(), seen, verdicts.stream().map(Reliance::on).toList(), signOff);
  }

  private static GateShut changed() {
    return new GateShut("The rollout has changed since you looked at it. Look again, then decide.");
  }
}
