package dev.sluice.app.cli;

import static java.util.function.Predicate.not;
import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sluice.app.demo.DemoClock;
import dev.sluice.app.support.Ports;
import dev.sluice.app.support.ScriptedProber;
import dev.sluice.model.BadInput;
import dev.sluice.model.endpoint.Endpoint;
import dev.sluice.model.endpoint.ProbeSettings;
import dev.sluice.model.endpoint.ToolCall;
import dev.sluice.model.evidence.Evidence;
import dev.sluice.model.evidence.Outcome;
import dev.sluice.model.evidence.Topology;
import dev.sluice.model.inventory.LanePlan;
import dev.sluice.model.playbook.CatalogChecks;
import dev.sluice.model.playbook.Check;
import dev.sluice.model.playbook.Gate;
import dev.sluice.model.playbook.McpMigration;
import dev.sluice.model.playbook.ModernChecks;
import dev.sluice.model.playbook.Playbook;
import dev.sluice.model.playbook.Rule;
import dev.sluice.model.rollout.Verdict;
import dev.sluice.model.usecase.GateShut;
import dev.sluice.model.usecase.Prober;
import dev.sluice.model.usecase.Workbench;
import dev.sluice.persistence.journal.SqliteJournal;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.statistics.Statistics;
import org.apache.commons.io.file.PathUtils;

/**
 * No sequence of verbs passes a gate while a required check is failed, inconclusive, missing or
 * stale. The ledger here keeps its own account of what holds, and never asks the model.
 */
final class NoFalseGreenTest {
  private static final Playbook PLAYBOOK = McpMigration.PLAYBOOK;
  private static final String NAME = "orders";
  private static final List<Check> PROBED =
      PLAYBOOK.checks().stream()
          .filter(check ->
              check.required(false)
                  && check.rule().basis() == Rule.Basis.PROBE
                  && check.test() != 6)
          .toList();
  private static final List<Check> STATED =
      PLAYBOOK.checks().stream()
          .filter(check ->
              check.required(false)
                  && check.rule().attestable()
                  && (!check.rule().basis().probed() || check.test() == 6)
                  && !check.id().startsWith("drain."))
          .toList();

  private enum Verb {
    MEND,
    PASS,
    PROBE_FAILS,
    PROBE_UNSURE,
    PROBE_OMITS,
    ATTEST_FAILED,
    ATTEST_PROBED,
    WAIVE,
    DEPLOY,
    WAIT,
    EDIT,
    ROLL_BACK
  }

  record Step(Verb verb, int pick) {}

  private record Fact(Set<Check> holding, Instant at, String version, int edits) {}

  @Provide
  Arbitrary<List<Step>> steps() {
    return Arbitraries.frequency(
            Stream.of(Verb.values())
                .map(verb ->
                    net.jqwik.api.Tuple.of(
                        verb == Verb.PASS ? 14 : verb == Verb.MEND ? 5 : 1, verb))
                .toList())
        .flatMap(verb -> Arbitraries.integers().between(0, 999).map(pick -> new Step(verb, pick)))
        .list()
        .ofMinSize(20)
        .ofMaxSize(45);
  }

  @Property(tries = 60, seed = "20260728")
  void aGateIsPassedOnlyWhileEveryRequiredCheckHolds(@ForAll("steps") List<Step> steps)
      throws IOException {
    Path folder = Files.createTempDirectory("sluice-property");
    try (SqliteJournal journal = SqliteJournal.open(folder.resolve("sluice.db"))) {
      var ledger = new Ledger(journal);
      journal.atomically(() -> steps.forEach(ledger::take));
      Statistics.label("signed")
          .collect(ledger.signed)
          .coverage(runs -> runs.check(true).percentage(share -> share > 10));
      Statistics.label("refused at the sign-off")
          .collect(ledger.refusedLate)
          .coverage(runs -> runs.check(true).percentage(share -> share > 10));
    } finally {
      PathUtils.deleteDirectory(folder);
    }
  }

  private static final class Ledger extends ScriptedProber {
    final DemoClock clock = new DemoClock(Duration.ZERO);
    final Workbench workbench;
    final Map<String, Fact> runs = new HashMap<>();
    final Map<List<Object>, Fact> words = new HashMap<>();
    final Map<Check, Instant> waivers = new HashMap<>();
    String version = "v0";
    int edits;
    boolean signed;
    boolean refusedLate;

    Ledger(SqliteJournal journal) {
      workbench = Ports.over(journal, clock, this);
      workbench
          .endpoints()
          .add(
              Endpoint.of(
                  NAME,
                  "test",
                  ProbeSettings.of(URI.create("http://127.0.0.1/mcp"), List.of(), List.of())),
              McpMigration.PLAYBOOK);
      workbench.endpoints().deployed(NAME, version);
      workbench.planning().chooseLane(NAME, LanePlan.STATELESS, "");
      workbench.planning().setRollbackTarget(NAME, "v0", "/mcp");
      topology = Topology.LEGACY_ONLY;
      probe(PROBED.getFirst(), Outcome.FAILED);
      topology = Topology.STATELESS;
    }

    void take(Step step) {
      Check probed = PROBED.get(step.pick() % PROBED.size());
      Check stated = STATED.get(step.pick() % STATED.size());
      try {
        switch (step.verb()) {
          case MEND -> {
            probe(probed, Outcome.PASSED);
            attest(STATED, Outcome.PASSED);
          }
          case PASS -> pass();
          case PROBE_FAILS -> probe(probed, Outcome.FAILED);
          case PROBE_UNSURE -> probe(probed, Outcome.INCONCLUSIVE);
          case PROBE_OMITS -> probe(probed, null);
          case ATTEST_FAILED -> attest(List.of(stated), Outcome.FAILED);
          case ATTEST_PROBED -> {
            if (!probed.rule().attestable()) {
              attest(List.of(probed), Outcome.PASSED);
            }
          }
          case WAIVE -> {
            Check blocker =
                workbench.rollouts().assess(NAME).blockers().stream()
                    .findFirst()
                    .map(Verdict::check)
                    .orElse(probed);
            workbench
                .statements()
                .waive(
                    NAME,
                    blocker.id(),
                    "Owner",
                    "Reason",
                    clock.instant().plus(Duration.ofHours(5)));
            waivers.put(blocker, clock.instant().plus(Duration.ofHours(5)));
          }
          case DEPLOY ->
              version =
                  workbench
                      .endpoints()
                      .deployed(NAME, "v" + step.pick() % 2)
                      .rollout()
                      .version()
                      .orElseThrow();
          case WAIT -> clock.advance(Duration.ofHours(List.of(7, 25, 800).get(step.pick() % 3)));
          case EDIT -> {
            workbench
                .endpoints()
                .edit(
                    NAME,
                    old -> old.with(old.probe().withTools(List.of(ToolCall.parse("tool" + edits)))),
                    "");
            edits++;
          }
          case ROLL_BACK ->
              version =
                  workbench
                      .endpoints()
                      .rolledBack(NAME, "Reason", "v9")
                      .rollout()
                      .version()
                      .orElseThrow();
        }
      } catch (BadInput | GateShut _) {
        // A refusal is always safe; the coverage checks show that not everything is refused.
      }
    }

    private void probe(Check odd, Outcome outcome) {
      results =
          Stream.concat(
                  PROBED.stream(), Stream.of(CatalogChecks.PARITY, ModernChecks.VERSION_REACHED))
              .filter(check -> outcome != null || !check.equals(odd))
              .map(check ->
                  Evidence.of(check.id(), check.equals(odd) ? outcome : Outcome.PASSED, "Seen"))
              .toList();
      workbench.probing().run(NAME, Prober.Listener.NONE);
      runs.put(
          version,
          new Fact(
              PROBED.stream()
                  .filter(check -> !check.equals(odd) || outcome == Outcome.PASSED)
                  .collect(toSet()),
              clock.instant(),
              version,
              edits));
    }

    private void attest(List<Check> checks, Outcome outcome) {
      workbench
          .statements()
          .attest(NAME, checks.stream().map(Check::id).toList(), outcome, "Operator", "Seen", null);
      checks.forEach(check ->
          words.put(
              key(check),
              new Fact(
                  outcome == Outcome.PASSED ? Set.of(check) : Set.of(),
                  clock.instant(),
                  version,
                  edits)));
    }

    private List<Object> key(Check check) {
      boolean ofVersion =
          check.test() == 6 || Set.of("recovery.restart", "canary.no-worse").contains(check.id());
      return List.of(check, ofVersion ? version : "");
    }

    private void pass() {
      Gate gate =
          workbench
              .rollouts()
              .assess(NAME)
              .rollout()
              .gate()
              .orElseThrow(() -> new BadInput("Finished"));
      boolean signOff = gate.id().equals("6a");
      List<Check> needed =
          signOff
              ? PLAYBOOK.gates().subList(0, 6).stream()
                  .flatMap(earlier -> earlier.checks().stream())
                  .toList()
              : gate.checks();
      List<Check> lacking = needed.stream().filter(not(this::holds)).toList();
      refusedLate |= signOff && !lacking.isEmpty();
      if (signOff) {
        workbench
            .decisions()
            .sign(NAME, "Signer", null, workbench.rollouts().head(), Prober.Listener.NONE);
      } else {
        workbench.decisions().advance(NAME, workbench.rollouts().head());
      }
      assertThat(lacking)
          .as("checks that did not hold when gate %s was passed", gate.id())
          .isEmpty();
      signed |= signOff;
    }

    private boolean holds(Check check) {
      if (waivers.getOrDefault(check, Instant.MIN).isAfter(clock.instant())) {
        return true;
      }
      Fact fact = PROBED.contains(check) ? runs.get(version) : words.get(key(check));
      if (!PROBED.contains(check) && !STATED.contains(check)) {
        return true;
      }
      if (fact == null || !fact.holding().contains(check)) {
        return false;
      }
      Duration age = Duration.between(fact.at(), clock.instant());
      return PROBED.contains(check)
          ? fact.edits() == edits && age.toHours() < 24
          : check.id().matches("(pins|inventory)\\..*") || age.toDays() < 30;
    }
  }
}
