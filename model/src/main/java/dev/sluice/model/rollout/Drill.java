package dev.sluice.model.rollout;

import dev.sluice.model.BadInput;
import dev.sluice.model.evidence.Outcome;
import dev.sluice.model.playbook.InventoryChecks;
import dev.sluice.model.playbook.PromotionChecks;
import dev.sluice.model.rollout.Entry.Drilled;
import dev.sluice.model.rollout.Entry.RollbackTargetSet;
import dev.sluice.model.rollout.Entry.Scanned;
import dev.sluice.model.rollout.Entry.Tried;
import dev.sluice.model.text.Words;
import dev.sluice.model.traffic.Tally;
import dev.sluice.model.traffic.Traffic;
import java.util.List;
import java.util.stream.Stream;

/** Where a rollback drill stands, and what the operator must do next. Sluice never deploys. */
public record Drill(Rollout rollout, List<Recorded<Drilled>> steps) {
  public static Drill of(Rollout rollout) {
    long ended =
        rollout
            .newestFirst(Tried.class)
            .filter(trial -> !trial.entry().resultsOf(PromotionChecks.DRILL).isEmpty())
            .findFirst()
            .map(Recorded::position)
            .orElse(0L);
    return new Drill(
        rollout,
        rollout.all(Drilled.class).stream().filter(step -> step.position() > ended).toList());
  }

  public boolean underWay() {
    return !steps.isEmpty();
  }

  /** Whether the earlier artifact has been seen to be back. */
  public boolean rolledBack() {
    return steps.size() > 1;
  }

  public String target() {
    return rollout
        .latest(RollbackTargetSet.class)
        .orElseThrow(() -> new BadInput("Write down the rollback target first."))
        .entry()
        .artifact();
  }

  public String instruction() {
    if (!underWay()) {
      return "Sluice takes a snapshot first. Nothing is changed yet.";
    }
    return rolledBack()
        ? "Now go forward again."
        : "Now roll back, and restore these routes: "
            + rollout.latest(RollbackTargetSet.class).orElseThrow().entry().routes();
  }

  /** Empty before the snapshot. */
  public String command() {
    if (!underWay()) {
      return "";
    }
    return rolledBack()
        ? rollout
            .version()
            .map(version -> "npx wrangler versions deploy " + Words.shellWord(version + "@100%"))
            .orElse("npx wrangler deploy")
        : "npx wrangler rollback " + Words.shellWord(target());
  }

  /** What a drill will break, and what can make it impossible. */
  public List<String> warnings(Traffic traffic) {
    List<String> hurt =
        traffic.tallies().stream()
            .filter(tally -> tally.of(Tally.Count.MODERN) + tally.of(Tally.Count.SESSIONLESS) > 0)
            .map(Tally::client)
            .distinct()
            .sorted()
            .toList();
    Stream<String> classes =
        rollout.latest(Scanned.class).stream()
            .flatMap(scanned -> scanned.entry().scan().results().stream())
            .filter(result ->
                result.check().equals(InventoryChecks.DURABLE_OBJECTS.id())
                    && result.outcome() == Outcome.FAILED)
            .map(result -> "This may make it impossible. " + result.summary());
    return Stream.concat(
            Stream.of(
                "While it is rolled back, stateless clients get 400, and so do legacy clients that"
                    + " connected without a session"
                    + (hurt.isEmpty() ? "" : ": " + Words.some(hurt))
                    + ". Old sessions survive.",
                "No rollback crosses a change of Durable Object class. If one lies between, attest"
                    + " the drill instead. If it would hurt production, drill the linked staging"
                    + " endpoint."),
            classes)
        .toList();
  }
}
