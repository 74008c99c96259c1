package dev.sluice.model.rollout;

import static dev.sluice.model.text.Words.count;
import static java.util.function.Predicate.not;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;

import dev.sluice.model.catalog.CatalogDiff;
import dev.sluice.model.catalog.Change;
import dev.sluice.model.catalog.Change.Against;
import dev.sluice.model.evidence.Evidence;
import dev.sluice.model.evidence.Outcome;
import dev.sluice.model.evidence.Provenance;
import dev.sluice.model.evidence.Subject;
import dev.sluice.model.evidence.Subject.Facet;
import dev.sluice.model.evidence.Topology;
import dev.sluice.model.playbook.Check;
import dev.sluice.model.playbook.LegacyChecks;
import dev.sluice.model.rollout.Entry.ChangesAccepted;
import dev.sluice.model.rollout.Entry.Probed;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The rules that rest on a run of the probes. */
final class RunRules {

  private final Rollout rollout;
  private final Subject subject;
  private final Instant now;
  private final @Nullable Recorded<Probed> current;

  private final Map<String, List<Evidence>> byCheck;

  RunRules(Rollout rollout, Subject subject, Instant now) {
    this.rollout = rollout;
    this.subject = subject;
    this.now = now;
    current = rollout.run().orElse(null);
    byCheck =
        current == null
            ? Map.of()
            : current.entry().run().results().stream().collect(groupingBy(Evidence::check));
  }

  List<Evidence> results(Check check) {
    return byCheck.getOrDefault(check.id(), List.of());
  }

  Ruling ruling(Check check) {
    if (current == null) {
      return Ruling.missing("The probes have not run yet.");
    }
    Ruling ruling = in(current.entry().run(), check);
    if (ruling.status() == Status.MISSING) {
      return ruling;
    }
    Ruling rested = ruling.restingOn(current);
    return check
        .rule()
        .freshness()
        .staleness(current.entry().subject(), current.at(), subject, now)
        .map(why -> rested.as(Status.STALE, why))
        .orElse(rested);
  }

  /** Whether this version's last conclusive result failed. Ceasing to look does not mend it. */
  boolean lastFailed(Check check) {
    if (current == null || results(check).isEmpty()) {
      return false;
    }
    Subject measured = current.entry().subject();
    return rollout
        .newestFirst(Probed.class)
        .map(Recorded::entry)
        .filter(probed ->
            probed.subject().agrees(measured, Facet.VERSION)
                && probed.subject().agrees(measured, Facet.AUTH_SETTINGS))
        .map(Probed::run)
        .filter(run ->
            run.resultsOf(check).stream()
                .anyMatch(result ->
                    result.outcome() == Outcome.FAILED || result.outcome() == Outcome.PASSED))
        .findFirst()
        .filter(run -> in(run, check).status() == Status.FAILED)
        .isPresent();
  }

  private Ruling in(Run run, Check check) {
    return switch (check.rule().basis()) {
      case LANE_DIFF -> accepted(run, check, Against.LEGACY_LANE);
      case BASELINE_DIFF -> unlessLate(accepted(run, check, Against.BASELINE));
      case VERSION -> reached(Ruling.worstOf(run.resultsOf(check), Provenance.PROBED));
      case LANE_AS_PLANNED -> asPlanned(run);
      case LANE_GONE -> gone(run);
      default -> Ruling.worstOf(run.resultsOf(check), Provenance.PROBED);
    };
  }

  private Ruling accepted(Run run, Check check, Against against) {
    List<Evidence> results = run.resultsOf(check);
    List<Change> blocking =
        run.changes().stream()
            .filter(change -> change.against() == against && change.blocking())
            .toList();
    List<ChangesAccepted> acceptances =
        rollout.all(ChangesAccepted.class).stream()
            .map(Recorded::entry)
            .filter(acceptance ->
                blocking.stream().map(Change::id).anyMatch(acceptance.changes()::contains))
            .toList();
    if (acceptances.isEmpty()) {
      return Ruling.worstOf(results, Provenance.PROBED);
    }
    List<Change> open =
        blocking.stream()
            .filter(change ->
                acceptances.stream()
                    .noneMatch(acceptance -> acceptance.changes().contains(change.id())))
            .toList();
    String reasons =
        acceptances.stream()
            .map(acceptance -> acceptance.by() + ": " + acceptance.reason())
            .collect(joining("; "));
    Evidence rest =
        CatalogDiff.judge(
            check.id(), open, count(blocking.size(), "difference") + " accepted by " + reasons);
    List<Evidence> unseen =
        results.stream().filter(result -> result.outcome() == Outcome.INCONCLUSIVE).toList();
    return Ruling.worstOf(
        Stream.concat(Stream.of(rest), unseen.stream()).toList(),
        open.isEmpty() ? Provenance.ATTESTED : Provenance.PROBED);
  }

  /** A split is by the request, so without an override a probe may meet either version. */
  private Ruling reached(Ruling probed) {
    String chosen = rollout.endpoint().probe().workerVersion();
    if (chosen == null && !rollout.split().isEmpty()) {
      return probed.as(
          Status.INCONCLUSIVE,
          "Traffic is split ("
              + Narration.split(rollout.split())
              + "). Set the candidate as the Worker version to probe.");
    }
    return chosen != null && rollout.version().filter(not(chosen::contains)).isPresent()
        ? probed.as(
            Status.INCONCLUSIVE, "The version that is probed is not the one recorded as deployed.")
        : probed;
  }

  private Ruling unlessLate(Ruling ruling) {
    return ruling.status() == Status.PASSED && rollout.baseline().filter(Baseline::late).isPresent()
        ? ruling.as(
            Status.INCONCLUSIVE,
            "The baseline was read after the migration began. Import an earlier catalog, or attest"
                + " that no tool gained authority.")
        : ruling;
  }

  private Ruling asPlanned(Run run) {
    if (rollout.removalAuthorised().isPresent()) {
      return probed(Status.NOT_APPLICABLE, "Removal is authorised, and gate 6c judges it.");
    }
    if (run.topology() == Topology.UNKNOWN) {
      return probed(Status.INCONCLUSIVE, "Neither lane answered.");
    }
    if (rollout.keepsLegacyLane()) {
      return run.sessionful()
          ? probed(Status.PASSED, "The plan keeps a legacy lane, and a sessionful lane answers.")
          : probed(
              Status.INCONCLUSIVE,
              "The plan keeps a legacy lane, but no route shows a session. If it is kept only for"
                  + " ids that it knows, attest that.");
    }
    return run.sessionful()
        ? probed(
            Status.FAILED,
            "A sessionful lane answers, but the plan keeps none, so its sessions would never be"
                + " drained.")
        : probed(Status.PASSED, "The plan keeps no legacy lane, and no route shows a session.");
  }

  private Ruling gone(Run run) {
    if (rollout.removalAuthorised().isEmpty()) {
      return Ruling.missing("Removal is not authorised yet.");
    }
    if (run.sessionful()) {
      return probed(Status.FAILED, "A sessionful lane still answers.");
    }
    Ruling test3 = Ruling.worstOf(run.resultsOf(LegacyChecks.NO_SESSIONS), Provenance.PROBED);
    return switch (test3.status()) {
      case PASSED -> probed(Status.PASSED, "No route shows a session, and GET and DELETE get 405.");
      case FAILED -> test3;
      default -> test3.as(Status.INCONCLUSIVE, test3.reason());
    };
  }

  private static Ruling probed(Status status, String reason) {
    return Ruling.of(status, Provenance.PROBED, reason);
  }
}
