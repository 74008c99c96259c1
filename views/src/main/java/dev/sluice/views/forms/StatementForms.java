package dev.sluice.views.forms;

import dev.sluice.model.catalog.Change;
import dev.sluice.model.evidence.Exit;
import dev.sluice.model.evidence.Outcome;
import dev.sluice.model.playbook.Check;
import dev.sluice.model.playbook.Gate;
import dev.sluice.model.rollout.Assessment;
import dev.sluice.model.rollout.Verdict;
import dev.sluice.model.text.Times;
import dev.sluice.views.desk.Desk;
import dev.sluice.views.desk.Form;
import dev.sluice.views.parts.Prose;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Forms by which a named person vouches for something. */
public final class StatementForms {
  private StatementForms() {}

  public static void attest(Desk desk, Assessment assessment, Verdict verdict) {
    Check check = verdict.check();
    var form =
        new Form(
            desk,
            "Attest",
            "You state this by name, and the record shows it as attested. It never overrides a"
                + " failed probe.");
    form.add(Prose.led(check.title() + ".", check.expectation()));
    Supplier<String> by = form.person("Your name");
    Supplier<String> note = form.lines("note", "What you did and saw. Leave secrets out", "");
    Exit exit = check.rule().whenNotApplicable();
    Supplier<Outcome> outcome =
        form.choice(
            "outcome",
            "Outcome",
            exit == null
                ? List.of(Outcome.PASSED, Outcome.FAILED)
                : List.of(Outcome.PASSED, Outcome.FAILED, Outcome.NOT_APPLICABLE),
            Outcome.PASSED,
            option ->
                option == Outcome.NOT_APPLICABLE && exit != null
                    ? exit.text()
                    : option == Outcome.PASSED ? "It holds" : "It does not hold");
    Supplier<@Nullable Path> file =
        form.path("attachment", "Attachment, if any. It is stored as it is", "", false);
    var others = new LinkedHashMap<String, Supplier<Boolean>>();
    List<Check> gate =
        assessment.rollout().gates().stream()
            .map(Gate::checks)
            .filter(checks -> checks.contains(check))
            .findFirst()
            .orElse(List.of());
    for (Verdict other : assessment.verdicts(gate)) {
      if (!other.check().equals(check) && other.blocks() && other.awaitsAttestation()) {
        others.put(
            other.check().id(),
            form.tick(
                "also-" + other.check().id().replace('.', '-'),
                "Also: " + other.check().title() + ". " + other.check().expectation(),
                false));
      }
    }
    form.open(
        "Attest",
        () ->
            desk.workbench()
                .statements()
                .attest(
                    assessment.endpoint().name(),
                    Stream.concat(
                            Stream.of(check.id()),
                            others.entrySet().stream()
                                .filter(other -> other.getValue().get())
                                .map(Map.Entry::getKey))
                        .toList(),
                    outcome.get(),
                    by.get(),
                    note.get(),
                    file.get()));
  }

  public static void waive(Desk desk, Assessment assessment, Verdict verdict) {
    var form =
        new Form(
            desk,
            "Waive",
            "The gate opens despite this check, until the waiver expires. The record then says"
                + " \"signed with exceptions\".");
    form.add(Prose.led(verdict.check().title() + ".", verdict.ruling().reason()));
    Supplier<String> owner = form.person("Owner of the exception");
    Supplier<String> reason = form.lines("reason", "Reason", "");
    Supplier<String> length = form.text("length", "Expires after", "7d");
    form.open(
        "Waive",
        () ->
            desk.workbench()
                .statements()
                .waive(
                    assessment.endpoint().name(),
                    verdict.check().id(),
                    owner.get(),
                    reason.get(),
                    desk.workbench().rollouts().now().plus(Times.duration(length.get()))));
  }

  public static void accept(Desk desk, Assessment assessment, List<Change> changes) {
    var form =
        new Form(
            desk,
            "Accept catalog changes",
            "Only these exact differences are accepted. A later one blocks again.");
    changes.forEach(change -> form.add(Prose.of("The " + change.summary() + ".")));
    Supplier<String> by = form.person("Your name");
    Supplier<String> reason = form.lines("reason", "Why they are meant", "");
    form.open(
        "Accept",
        () ->
            desk.workbench()
                .statements()
                .accept(
                    assessment.endpoint().name(),
                    changes.stream().map(Change::id).toList(),
                    by.get(),
                    reason.get()));
  }
}
