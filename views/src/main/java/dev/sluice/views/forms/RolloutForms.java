package dev.sluice.views.forms;

import dev.sluice.model.rollout.Entry;
import dev.sluice.model.text.Times;
import dev.sluice.model.traffic.ImportSummary;
import dev.sluice.model.traffic.Span;
import dev.sluice.views.desk.Desk;
import dev.sluice.views.desk.Form;
import dev.sluice.views.parts.Tone;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Forms for what happens to a rollout as a whole. */
public final class RolloutForms {
  private RolloutForms() {}

  public static void deployed(Desk desk, String name) {
    var form =
        new Form(
            desk,
            "Record deployment",
            "Evidence of other versions goes stale, and holds again if its version returns.");
    Supplier<String> version =
        form.text(
            "version",
            "Worker version id; during a split, the candidate's. Empty if there is none",
            "");
    form.open("Record", () -> desk.workbench().endpoints().deployed(name, version.get()));
  }

  public static void rolledBack(Desk desk, String name) {
    var form =
        new Form(
            desk,
            "Record a rollback",
            "The rollout returns to stage 3. Any sign-off stays in the history, and no longer"
                + " stands.");
    Supplier<String> reason = form.lines("reason", "Reason", "");
    Supplier<String> version = form.text("version", "The version that is live again, if known", "");
    form.open(
        "Record", () -> desk.workbench().endpoints().rolledBack(name, reason.get(), version.get()));
  }

  public static void abandon(Desk desk, String name) {
    var form =
        new Form(
            desk,
            "Abandon this rollout",
            "It ends unsigned, and cannot be resumed. Its history stays, and the name can be added"
                + " again.");
    Supplier<String> reason = form.lines("reason", "Reason", "");
    form.open("Abandon", () -> desk.workbench().endpoints().abandon(name, reason.get()));
  }

  public static void importLogs(Desk desk, String name) {
    var form =
        new Form(
            desk,
            "Import logs",
            "wrangler tail --format json, Logpush, Sluice's own events, or a CSV of counts; plain"
                + " or gzipped. Overlaps count once, and raw events are never stored.");
    Supplier<@Nullable Path> path = form.path("file", "A file, or a folder of them", "", false);
    form.more("A quiet endpoint: declare a period complete and unsampled");
    Supplier<String> from = form.text("from", "From, such as 2027-01-30T09:00:00Z", "");
    Supplier<String> to = form.text("to", "To", "");
    Supplier<String> by = form.person("Your name");
    form.open(
        "Import",
        progress ->
            desk.workbench()
                .ingestion()
                .ingest(
                    name,
                    List.of(Form.required(path.get(), "A file")),
                    (from.get() + to.get()).isBlank()
                        ? null
                        : new Entry.Declaration(
                            Span.of(Times.instant(from.get()), Times.instant(to.get())), by.get()),
                    progress),
        summary -> told(desk, summary));
  }

  public static void told(Desk desk, ImportSummary summary) {
    desk.tell(
        summary.notes().isEmpty() && summary.damaged() == 0 ? Tone.GOOD : Tone.WARY,
        summary.text());
  }
}
