package dev.sluice.model.usecase;

import static dev.sluice.model.text.Words.slug;
import static java.util.function.Predicate.not;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import dev.sluice.model.BadInput;
import dev.sluice.model.inventory.Dependency;
import dev.sluice.model.inventory.Finding;
import dev.sluice.model.inventory.FindingKind;
import dev.sluice.model.inventory.LanePlan;
import dev.sluice.model.inventory.Usage;
import dev.sluice.model.playbook.Rule;
import dev.sluice.model.rollout.Assessment;
import dev.sluice.model.rollout.Entry.FindingAdded;
import dev.sluice.model.rollout.Entry.Labelled;
import dev.sluice.model.rollout.Entry.LaneChosen;
import dev.sluice.model.rollout.Entry.RollbackTargetSet;
import dev.sluice.model.text.Words;
import java.util.List;
import java.util.Set;

/** The verbs of the inventory: findings, labels, the lane and the rollback target. */
public final class Planning {
  private final Rollouts rollouts;

  Planning(Rollouts rollouts) {
    this.rollouts = rollouts;
  }

  public Assessment addFinding(String name, FindingKind kind, String description, Usage usage) {
    Finding finding = Finding.byHand(kind, description);
    return rollouts.record(
        name,
        rollout -> {
          if (!rollout.playbook().findings().contains(kind)) {
            throw new BadInput(
                "%s is no finding of the %s.".formatted(slug(kind), rollout.playbook().title()));
          }
          requireTakes(kind, usage);
          return List.of(new FindingAdded(finding), labelled(List.of(finding.id()), usage, ""));
        });
  }

  public Assessment label(String name, List<String> findings, Usage usage, String note) {
    return rollouts.record(
        name,
        rollout -> {
          Set<String> known =
              rollout.dependencies().stream()
                  .map(dependency -> dependency.finding().id())
                  .collect(toSet());
          List<String> unknown = findings.stream().filter(not(known::contains)).toList();
          if (findings.isEmpty() || !unknown.isEmpty()) {
            throw new BadInput(
                findings.isEmpty()
                    ? "No finding matches."
                    : "There is no finding " + Words.some(unknown) + ".");
          }
          rollout.dependencies().stream()
              .map(Dependency::finding)
              .filter(finding -> findings.contains(finding.id()))
              .forEach(finding -> requireTakes(finding.kind(), usage));
          return List.of(labelled(findings, usage, note));
        });
  }

  public Assessment chooseLane(String name, LanePlan plan, String reason) {
    return rollouts.record(
        name,
        rollout -> {
          rollout.playbook().require(Rule.Basis.LANE_CHOICE);
          LanePlan.Recommendation advised = rollout.recommendation();
          if (plan != advised.plan() && reason.isBlank()) {
            throw new BadInput(
                "The recommended lane is %s. %s Another takes a reason."
                    .formatted(slug(advised.plan()), advised.reason()));
          }
          return List.of(new LaneChosen(plan, advised.plan(), reason.strip()));
        });
  }

  public Assessment setRollbackTarget(String name, String artifact, String routes) {
    return rollouts.record(
        name,
        _ ->
            List.of(
                new RollbackTargetSet(
                    BadInput.requireText(artifact, "The artifact"),
                    BadInput.requireText(routes, "The route map"))));
  }

  private static Labelled labelled(List<String> findings, Usage usage, String note) {
    return new Labelled(
        List.copyOf(findings),
        usage,
        usage == Usage.REPLACED
            ? BadInput.requireText(note, "A note on what replaced it")
            : note.strip());
  }

  private static void requireTakes(FindingKind kind, Usage usage) {
    List<Usage> labels = kind.impact().labels();
    if (usage != Usage.UNLABELLED && !labels.contains(usage)) {
      throw new BadInput(
          labels.isEmpty()
              ? "A finding of the kind %s takes no label. Change the code, and scan again."
                  .formatted(slug(kind))
              : "A finding of the kind %s is labelled %s."
                  .formatted(
                      slug(kind), labels.stream().map(Words::slug).collect(joining(" or "))));
    }
  }
}
