package dev.sluice.model.rollout;

import dev.sluice.model.endpoint.Endpoint;
import dev.sluice.model.evidence.Evidence;
import dev.sluice.model.evidence.Outcome;
import dev.sluice.model.evidence.Provenance;
import dev.sluice.model.evidence.Subject;
import dev.sluice.model.inventory.Finding;
import dev.sluice.model.inventory.FindingKind;
import dev.sluice.model.inventory.Scan;
import dev.sluice.model.playbook.Check;
import dev.sluice.model.playbook.PinChecks;
import dev.sluice.model.playbook.PromotionChecks;
import dev.sluice.model.rollout.Entry.Scanned;
import dev.sluice.model.text.Words;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** The rules that rest on a scan of the source. */
final class ScanRules {
  private static final Set<FindingKind> HANDLERS =
      Set.of(
          FindingKind.MCP_AGENT,
          FindingKind.WORKER_TRANSPORT,
          FindingKind.HTTP_SSE,
          FindingKind.SESSION_ID);

  private final Rollout rollout;
  private final Subject subject;
  private final Instant now;
  private final List<Recorded<Scanned>> scans;

  ScanRules(Rollout rollout, Subject subject, Instant now) {
    this.rollout = rollout;
    this.subject = subject;
    this.now = now;
    scans = rollout.all(Scanned.class);
  }

  List<Evidence> results(Check check) {
    if (scans.isEmpty()) {
      return List.of();
    }
    Scan scan = scans.getLast().entry().scan();
    if (check.equals(PromotionChecks.CODE_GONE)) {
      return List.of(codeGone(scan));
    }
    Stream<Evidence> own =
        scan.results().stream().filter(result -> result.check().equals(check.id()));
    return Stream.concat(
            own, check.equals(PinChecks.AI_MAJOR) ? aiMoved(scan).stream() : Stream.empty())
        .toList();
  }

  Ruling ruling(Check check) {
    if (scans.isEmpty()) {
      return Ruling.missing("The source has not been scanned yet.");
    }
    Recorded<Scanned> newest = scans.getLast();
    Ruling ruling = Ruling.worstOf(results(check), Provenance.IMPORTED).restingOn(newest);
    return check
        .rule()
        .freshness()
        .staleness(newest.entry().subject(), newest.at(), subject, now)
        .map(why -> ruling.as(Status.STALE, why))
        .orElse(ruling);
  }

  /** A failure stands until a scan shows it mended, even once the files have changed. */
  boolean lastFailed(Check check) {
    return results(check).stream().anyMatch(result -> result.outcome() == Outcome.FAILED);
  }

  /** Deleting the class ends rollback, so an operator may keep it unrouted, and attest that. */
  private Evidence codeGone(Scan scan) {
    List<String> left =
        scan.findings().stream()
            .filter(finding -> HANDLERS.contains(finding.kind()))
            .map(Finding::place)
            .toList();
    String check = PromotionChecks.CODE_GONE.id();
    if (!left.isEmpty()) {
      return Evidence.of(
          check,
          Outcome.INCONCLUSIVE,
          "Sessionful code is still there: "
              + Words.some(left)
              + ". If no route reaches it, attest that.");
    }
    return scan.unread().isEmpty() && scan.files() > 0
        ? Evidence.of(check, Outcome.PASSED, "The scan finds no sessionful handler.")
        : Evidence.of(check, Outcome.INCONCLUSIVE, "Not all of the source could be read.");
  }

  private Optional<Evidence> aiMoved(Scan scan) {
    Endpoint.Source source = rollout.endpoint().source();
    Optional<String> first =
        scans.stream()
            .map(Recorded::entry)
            .filter(scanned -> scanned.source().equals(source))
            .flatMap(scanned -> scanned.scan().locked("ai").stream())
            .findFirst();
    return first.flatMap(before ->
        scan.locked("ai")
            .filter(after -> !after.split("\\.")[0].equals(before.split("\\.")[0]))
            .map(after ->
                Evidence.of(
                    PinChecks.AI_MAJOR.id(),
                    Outcome.FAILED,
                    "ai moved from %s to %s during this rollout.".formatted(before, after))));
  }
}
