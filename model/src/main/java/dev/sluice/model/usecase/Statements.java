package dev.sluice.model.usecase;

import dev.sluice.model.BadInput;
import dev.sluice.model.catalog.Change;
import dev.sluice.model.evidence.Outcome;
import dev.sluice.model.playbook.Check;
import dev.sluice.model.playbook.PromotionChecks;
import dev.sluice.model.rollout.Assessment;
import dev.sluice.model.rollout.Entry.Attachment;
import dev.sluice.model.rollout.Entry.Attested;
import dev.sluice.model.rollout.Entry.ChangesAccepted;
import dev.sluice.model.rollout.Entry.Waived;
import dev.sluice.model.rollout.Status;
import dev.sluice.model.rollout.Verdict;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The verbs by which a named person vouches for something. */
public final class Statements {
  private static final int ATTACHMENT_BYTES = 25 << 20;

  private final Journal journal;
  private final Rollouts rollouts;
  private final Uploads uploads;

  Statements(Journal journal, Rollouts rollouts, Uploads uploads) {
    this.uploads = uploads;
    this.journal = journal;
    this.rollouts = rollouts;
  }

  public Assessment attest(
      String name,
      List<String> checks,
      Outcome outcome,
      String by,
      String note,
      @Nullable Path upload) {
    String person = BadInput.requireText(by, "Your name");
    String text = BadInput.requireText(note, "A note on what you saw");
    byte[] bytes = upload == null ? new byte[0] : uploads.read(upload, ATTACHMENT_BYTES + 1);
    if (bytes.length > ATTACHMENT_BYTES) {
      throw new BadInput("An attachment may hold at most 25 MiB.");
    }
    return rollouts.record(
        name,
        rollout -> {
          Assessment assessment = rollouts.assess(rollout);
          checks.forEach(
              id -> requireAttestable(rollout.playbook().check(id), outcome, assessment));
          Attachment attachment =
              upload == null
                  ? null
                  : new Attachment(String.valueOf(upload.getFileName()), journal.store(bytes));
          return checks.stream()
              .distinct()
              .map(id -> new Attested(id, outcome, person, text, attachment, assessment.subject()))
              .toList();
        });
  }

  private static void requireAttestable(Check check, Outcome outcome, Assessment assessment) {
    if (!check.rule().attestable()) {
      throw new BadInput(
          "%s cannot be attested. %s".formatted(check.id(), check.rule().basis().action()));
    }
    if (outcome == Outcome.NOT_APPLICABLE && check.rule().whenNotApplicable() == null) {
      throw new BadInput("%s cannot be declared not applicable.".formatted(check.id()));
    }
    if (outcome != Outcome.FAILED && assessment.contradicts(check)) {
      throw new GateShut(
          "Sluice saw %s fail, and an attestation never overrides that. Mend it, or waive it."
              .formatted(check.id()));
    }
    if (check.equals(PromotionChecks.OUTSIDE_CALL)
        && !assessment.tests().stream().limit(5).allMatch(test -> test.status().holds())) {
      throw new GateShut(
          "An outside client's call may cost money, so it waits until tests 1 to 5 hold.");
    }
  }

  public Assessment waive(String name, String checkId, String owner, String reason, Instant until) {
    if (!until.isAfter(rollouts.now())) {
      throw new BadInput("A waiver must expire in the future.");
    }
    return rollouts.record(
        name,
        rollout -> {
          Check check = rollout.playbook().check(checkId);
          Assessment assessment = rollouts.assess(rollout);
          if (!check.rule().waivable()) {
            throw new BadInput("%s cannot be waived. %s".formatted(checkId, check.fix()));
          }
          Verdict blocker =
              assessment
                  .verdict(check)
                  .filter(verdict -> verdict.blocks() || verdict.status() == Status.WAIVED)
                  .orElseThrow(() ->
                      new BadInput(checkId + " blocks nothing, so there is nothing to waive."));
          return List.of(
              new Waived(
                  checkId,
                  BadInput.requireText(owner, "An owner"),
                  BadInput.requireText(reason, "A reason"),
                  until,
                  blocker.failingRoutes()));
        });
  }

  /** Accepts catalog changes of the newest run, by id. */
  public Assessment accept(String name, List<String> changes, String by, String reason) {
    return rollouts.record(
        name,
        rollout -> {
          List<String> open = rollout.openChanges().stream().map(Change::id).toList();
          if (changes.isEmpty() || !open.containsAll(changes)) {
            throw new BadInput(
                open.isEmpty()
                    ? "No catalog change waits to be accepted."
                    : "Name the changes to accept: " + String.join(", ", open) + ".");
          }
          return List.of(
              new ChangesAccepted(
                  List.copyOf(changes),
                  BadInput.requireText(by, "Your name"),
                  BadInput.requireText(reason, "A reason")));
        });
  }
}
