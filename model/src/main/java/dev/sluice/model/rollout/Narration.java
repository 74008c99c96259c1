package dev.sluice.model.rollout;

import static dev.sluice.model.text.Words.count;
import static dev.sluice.model.text.Words.slug;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;

import dev.sluice.model.evidence.Evidence;
import dev.sluice.model.rollout.Entry.Abandoned;
import dev.sluice.model.rollout.Entry.Added;
import dev.sluice.model.rollout.Entry.Archived;
import dev.sluice.model.rollout.Entry.Attested;
import dev.sluice.model.rollout.Entry.Audited;
import dev.sluice.model.rollout.Entry.BaselineImported;
import dev.sluice.model.rollout.Entry.ChangesAccepted;
import dev.sluice.model.rollout.Entry.ClientUpgraded;
import dev.sluice.model.rollout.Entry.CohortChosen;
import dev.sluice.model.rollout.Entry.Deployed;
import dev.sluice.model.rollout.Entry.Drilled;
import dev.sluice.model.rollout.Entry.Edited;
import dev.sluice.model.rollout.Entry.FindingAdded;
import dev.sluice.model.rollout.Entry.GatePassed;
import dev.sluice.model.rollout.Entry.Imported;
import dev.sluice.model.rollout.Entry.Labelled;
import dev.sluice.model.rollout.Entry.LaneChosen;
import dev.sluice.model.rollout.Entry.Probed;
import dev.sluice.model.rollout.Entry.Resumed;
import dev.sluice.model.rollout.Entry.RollbackTargetSet;
import dev.sluice.model.rollout.Entry.RolledBack;
import dev.sluice.model.rollout.Entry.Scanned;
import dev.sluice.model.rollout.Entry.Sealed;
import dev.sluice.model.rollout.Entry.TokensIssued;
import dev.sluice.model.rollout.Entry.Tried;
import dev.sluice.model.rollout.Entry.Waived;
import dev.sluice.model.text.Times;
import dev.sluice.model.text.Words;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Each entry as one line of history. */
public final class Narration {
  private Narration() {}

  public static String of(Entry entry) {
    return switch (entry) {
      case Added added -> "Added " + added.endpoint().place();
      case Edited edited -> "Changed the settings" + because(edited.reason());
      case Deployed deployed ->
          "Deployed "
              + version(deployed.version())
              + (deployed.split().size() > 1 ? ", split " + split(deployed.split()) : "");
      case Probed probed ->
          "Probed: %s, %s"
              .formatted(slug(probed.run().topology()), outcomes(probed.run().results()));
      case Tried tried ->
          "Tried "
              + tried.results().stream()
                  .map(result -> result.check() + " (" + slug(result.outcome()) + ")")
                  .distinct()
                  .collect(joining(", "));
      case TokensIssued _ -> "Kept the fingerprints of a login test's tokens";
      case ClientUpgraded named ->
          "Named %s as upgraded at %s".formatted(named.client(), named.at());
      case Drilled step -> "Drill: saw the server as " + slug(step.topology());
      case CohortChosen choice -> "Chose the canary cohort: " + choice.cohort().label();
      case Attested word ->
          "%s attested %s as %s: %s"
              .formatted(word.by(), word.check(), slug(word.outcome()), word.note());
      case Waived waiver ->
          "%s waived %s until %s: %s"
              .formatted(
                  waiver.owner(), waiver.check(), Times.minute(waiver.until()), waiver.reason());
      case ChangesAccepted accepted ->
          "%s accepted %s: %s"
              .formatted(
                  accepted.by(),
                  count(accepted.changes().size(), "catalog change"),
                  accepted.reason());
      case BaselineImported imported -> "Imported the baseline from " + imported.file();
      case Scanned scanned -> "Scanned the source: " + scanned.scan().summary();
      case FindingAdded added ->
          "Added finding %s (%s): %s"
              .formatted(
                  added.finding().id(), slug(added.finding().kind()), added.finding().place());
      case Labelled labelled ->
          "Labelled %s as %s%s"
              .formatted(
                  Words.some(labelled.findings()),
                  slug(labelled.usage()),
                  because(labelled.note()));
      case LaneChosen choice ->
          "Chose the lane: " + choice.plan().title() + because(choice.reason());
      case RollbackTargetSet target -> "Set the rollback target to " + target.artifact();
      case Imported imported ->
          imported.summary().text()
              + (imported.declaration() == null
                  ? ""
                  : " " + imported.declaration().by() + " declared the period complete.");
      case GatePassed decision ->
          decision.signOff() == null
              ? "Passed gate " + decision.gate()
              : decision.signOff().by() + " signed off gate " + decision.gate();
      case Sealed seal ->
          "Sealed the record" + (seal.signature() == null ? "" : " with an SSH key");
      case Audited audit -> "Audited " + count(audit.conversations().size(), "conversation");
      case Resumed _ -> "Went on to the next stage";
      case Archived state -> state.archived() ? "Archived" : "Brought back from the archive";
      case RolledBack back -> "Rolled back to " + version(back.version()) + because(back.reason());
      case Abandoned abandoned -> "Abandoned" + because(abandoned.reason());
    };
  }

  public static String split(Map<String, Double> versions) {
    return versions.entrySet().stream()
        .map(version -> version.getKey() + " at " + Words.percent(version.getValue() / 100))
        .collect(joining(", "));
  }

  private static String outcomes(List<Evidence> results) {
    return results.stream()
        .collect(groupingBy(Evidence::outcome, TreeMap::new, counting()))
        .entrySet()
        .stream()
        .map(outcome -> outcome.getValue() + " " + slug(outcome.getKey()))
        .collect(joining(", "));
  }

  private static String version(@Nullable String id) {
    return id == null ? "a version with no id" : "version " + id;
  }

  private static String because(String reason) {
    return reason.isEmpty() ? "" : ": " + reason;
  }
}
