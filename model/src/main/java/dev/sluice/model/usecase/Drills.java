package dev.sluice.model.usecase;

import static dev.sluice.model.text.Words.slug;
import static java.util.function.Predicate.not;

import dev.sluice.model.BadInput;
import dev.sluice.model.catalog.Catalog;
import dev.sluice.model.catalog.CatalogDiff;
import dev.sluice.model.catalog.Change;
import dev.sluice.model.evidence.Evidence;
import dev.sluice.model.evidence.Outcome;
import dev.sluice.model.evidence.Provenance;
import dev.sluice.model.evidence.Topology;
import dev.sluice.model.evidence.Transcript;
import dev.sluice.model.playbook.PromotionChecks;
import dev.sluice.model.rollout.Assessment;
import dev.sluice.model.rollout.Baseline;
import dev.sluice.model.rollout.Drill;
import dev.sluice.model.rollout.Entry.Drilled;
import dev.sluice.model.rollout.Entry.Tried;
import dev.sluice.model.rollout.Recorded;
import dev.sluice.model.rollout.Rollout;
import dev.sluice.model.text.Times;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Test 8, one step at a time: a snapshot, the way back, and the way forward. It makes nothing
 * stale.
 */
public final class Drills {
  private final Journal journal;
  private final Rollouts rollouts;
  private final Prober prober;

  Drills(Journal journal, Rollouts rollouts, Prober prober) {
    this.journal = journal;
    this.rollouts = rollouts;
    this.prober = prober;
  }

  /**
   * Observes the next step. What is live is as Wrangler reports it, and empty where it was not
   * asked.
   */
  public Assessment step(String name, Map<String, Double> live, Prober.Listener listener) {
    String liveVersion = live.isEmpty() ? null : String.join(" and ", live.keySet());
    Rollout before = rollouts.unfinished(name);
    Drill drill = Drill.of(before);
    Baseline baseline =
        before
            .baseline()
            .filter(not(Baseline::late))
            .orElseThrow(() ->
                new BadInput(
                    "There is no baseline from before the migration to come back to. Import one, or"
                        + " attest the drill."));
    String target = drill.target();
    Prober.Report seen = prober.glance(before.endpoint().probe(), listener);
    Probing.stopIfCancelled();
    Catalog catalog = catalogOf(seen);
    Topology topology = seen.run().topology();
    return rollouts.record(
        name,
        rollout -> {
          if (!Drill.of(rollout).steps().equals(drill.steps())) {
            throw new GateShut("The drill has moved on meanwhile.");
          }
          if (!drill.underWay()) {
            if (topology == Topology.LEGACY_ONLY) {
              throw new GateShut(
                  "The server is still legacy-only, so there is nothing to roll back.");
            }
            return List.of(new Drilled(topology, journal.store(catalog), liveVersion != null));
          }
          if (drill.rolledBack()) {
            return List.of(forward(rollout, drill, seen, liveVersion));
          }
          if (topology != Topology.LEGACY_ONLY
              || (liveVersion != null && !target.contains(liveVersion))) {
            throw new GateShut(
                "The earlier artifact is not back yet: the server is %s%s."
                    .formatted(
                        slug(topology), liveVersion == null ? "" : ", at version " + liveVersion));
          }
          Evidence authority =
              CatalogDiff.judge(
                  PromotionChecks.DRILL.id(),
                  Probing.sinceBaseline(baseline, catalog, journal),
                  "");
          return List.of(
              authority.outcome() == Outcome.PASSED
                  ? new Drilled(topology, journal.store(catalog), liveVersion != null)
                  : ended(
                      rollout,
                      Outcome.FAILED,
                      "The restored artifact is not the baseline's. "
                          + authority.summary()
                          + " The server is still rolled back: go forward again.",
                      seen.transcript()));
        });
  }

  public Assessment giveUp(String name) {
    return rollouts.record(
        name,
        rollout -> {
          if (!Drill.of(rollout).underWay()) {
            throw new BadInput("No drill is under way.");
          }
          return List.of(
              ended(
                  rollout,
                  Outcome.INCONCLUSIVE,
                  "The drill was given up before it was seen through.",
                  new Transcript(List.of())));
        });
  }

  private Tried forward(
      Rollout rollout, Drill drill, Prober.Report seen, @Nullable String liveVersion) {
    Recorded<Drilled> snapshot = drill.steps().getFirst();
    Recorded<Drilled> back = drill.steps().getLast();
    if (seen.run().topology() != snapshot.entry().topology()
        || (liveVersion != null
            && rollout.version().filter(not(liveVersion::equals)).isPresent())) {
      throw new GateShut(
          "The new version is not back yet: the server is %s%s."
              .formatted(
                  slug(seen.run().topology()),
                  liveVersion == null ? "" : ", at version " + liveVersion));
    }
    Evidence same =
        CatalogDiff.judge(
            PromotionChecks.DRILL.id(),
            CatalogDiff.between(
                journal.load(snapshot.entry().catalog(), Catalog.class),
                catalogOf(seen),
                Change.Against.BASELINE),
            "%s came back within %s with the baseline's authority (%s), and the new version within %s more."
                .formatted(
                    drill.target(),
                    Times.about(Duration.between(snapshot.at(), back.at())),
                    back.entry().versionConfirmed()
                        ? "Wrangler confirmed its id"
                        : "known by its topology and catalog, not by its id",
                    Times.about(Duration.between(back.at(), rollouts.now()))));
    return ended(
        rollout,
        same.outcome(),
        same.outcome() == Outcome.PASSED
            ? same.summary()
            : "What came forward is not what was there before the drill. " + same.summary(),
        seen.transcript());
  }

  private Tried ended(Rollout rollout, Outcome outcome, String summary, Transcript transcript) {
    return new Tried(
        rollout.subject(),
        Provenance.PROBED,
        List.of(Evidence.of(PromotionChecks.DRILL.id(), outcome, summary)),
        journal.store(transcript));
  }

  static Catalog catalogOf(Prober.Report report) {
    Catalog catalog = report.catalog();
    if (catalog == null) {
      throw new BadInput(
          "The server's catalog cannot be read just now, so nothing was recorded. "
              + report.run().connections().getFirst().detail());
    }
    return catalog;
  }
}
