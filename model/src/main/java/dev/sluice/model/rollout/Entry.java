package dev.sluice.model.rollout;

import dev.sluice.model.chat.Conversation;
import dev.sluice.model.endpoint.Endpoint;
import dev.sluice.model.evidence.Digest;
import dev.sluice.model.evidence.Evidence;
import dev.sluice.model.evidence.Outcome;
import dev.sluice.model.evidence.Provenance;
import dev.sluice.model.evidence.Route;
import dev.sluice.model.evidence.Subject;
import dev.sluice.model.evidence.TokenTrace;
import dev.sluice.model.evidence.Topology;
import dev.sluice.model.inventory.Finding;
import dev.sluice.model.inventory.LanePlan;
import dev.sluice.model.inventory.Scan;
import dev.sluice.model.inventory.Usage;
import dev.sluice.model.playbook.Check;
import dev.sluice.model.traffic.Cohort;
import dev.sluice.model.traffic.ImportSummary;
import dev.sluice.model.traffic.Span;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One fact in the journal. These records and their parts are the stored format: a renamed component
 * needs a migration.
 */
public sealed interface Entry {
  /** The JSON documents that it refers to by digest. */
  default List<Digest> documents() {
    return switch (this) {
      case Probed probed ->
          Stream.concat(Stream.of(probed.transcript()), Stream.ofNullable(probed.catalog()))
              .toList();
      case Drilled drilled -> List.of(drilled.catalog());
      case Tried tried -> List.of(tried.transcript());
      case BaselineImported imported -> List.of(imported.catalog());
      case Imported imported -> List.of(imported.traffic());
      default -> List.of();
    };
  }

  /** Starts a rollout. */
  record Added(Endpoint endpoint, String playbook) implements Entry {}

  /** New settings. The reason is needed only for shortening a drain. */
  record Edited(Endpoint endpoint, String reason) implements Entry {}

  /**
   * Something new is live. Without an id it differs from everything before.
   *
   * @param split each live version's percentage, where Wrangler was asked
   */
  record Deployed(@Nullable String version, Map<String, Double> split) implements Entry {
    public Deployed {
      split = Collections.unmodifiableMap(new TreeMap<>(split));
    }
  }

  /** A run, with the digests of its catalog and transcript. */
  record Probed(Subject subject, Run run, @Nullable Digest catalog, Digest transcript)
      implements Entry {}

  /** Something that Sluice did on request, apart from a run, with the digest of its transcript. */
  record Tried(Subject subject, Provenance provenance, List<Evidence> results, Digest transcript)
      implements Entry {
    public List<Evidence> resultsOf(Check check) {
      return results.stream().filter(result -> result.check().equals(check.id())).toList();
    }
  }

  /** What to search the logs for, after a login test. */
  record TokensIssued(Subject subject, TokenTrace trace) implements Entry {}

  /** The client of test 7, by the start of its User-Agent, and when its upgrade was done. */
  record ClientUpgraded(String client, Instant at, Subject subject) implements Entry {}

  /** One observed step of a rollback drill: first the snapshot, then the way back. */
  record Drilled(Topology topology, Digest catalog, boolean versionConfirmed) implements Entry {}

  /** Who the canary is. */
  record CohortChosen(Cohort cohort) implements Entry {}

  /** A named person's word on a check. */
  record Attested(
      String check,
      Outcome outcome,
      String by,
      String note,
      @Nullable Attachment attachment,
      Subject subject)
      implements Entry {}

  /** A file that backs an attestation, stored by digest. */
  record Attachment(String name, Digest digest) {}

  /** An exception. It covers the routes that were failing then, and no failure elsewhere. */
  record Waived(String check, String owner, String reason, Instant until, List<Route> failing)
      implements Entry {}

  /** Catalog differences, by id, that the operator means to have. */
  record ChangesAccepted(List<String> changes, String by, String reason) implements Entry {}

  /** A catalog from before the migration, in place of a late baseline. */
  record BaselineImported(Digest catalog, String file) implements Entry {}

  /** One look at the source. */
  record Scanned(Subject subject, Endpoint.Source source, Scan scan) implements Entry {}

  /** A dependency that no scan found. */
  record FindingAdded(Finding finding) implements Entry {}

  /** One label for some findings, by id. */
  record Labelled(List<String> findings, Usage usage, String note) implements Entry {}

  /** The plan, beside what was recommended then. */
  record LaneChosen(LanePlan plan, LanePlan recommended, String reason) implements Entry {}

  /** What a rollback would restore. */
  record RollbackTargetSet(String artifact, String routes) implements Entry {}

  /** Logs, as the digest of their {@link Traffic}. */
  record Imported(Digest traffic, ImportSummary summary, @Nullable Declaration declaration)
      implements Entry {}

  /** A person's word that the logs of a period are complete and unsampled. */
  record Declaration(Span period, String by) {}

  /** A decision, with the journal position that the operator saw and all that it relied on. */
  record GatePassed(String gate, long seen, List<Reliance> reliedOn, @Nullable SignOff signOff)
      implements Entry {}

  /**
   * The files of the sign-off before it, as the digest of their sums, and a key's signature of
   * those.
   */
  record Sealed(Digest sums, @Nullable String signature) implements Entry {}

  /** Chat histories, as counts. The fixture is the name of one of them, or empty. */
  record Audited(List<Conversation> conversations, String fixture) implements Entry {}

  /** A rollout that finished early goes on to its next stage. */
  record Resumed() implements Entry {}

  /** Puts an endpoint out of sight, or brings it back. No verdict changes. */
  record Archived(boolean archived) implements Entry {}

  /** Production went back to an earlier artifact. */
  record RolledBack(String reason, @Nullable String version) implements Entry {}

  /** Ends a rollout unsigned. */
  record Abandoned(String reason) implements Entry {}
}
