package dev.sluice.views.forms;

import dev.sluice.model.rollout.Entry;
import dev.sluice.model.text.Times;
import dev.sluice.model.traffic.ImportSummary;
import dev.sluice.model.traffic.Span;
import dev.sluice.views.desk.Desk;
import dev.sluice.views.desk.Form;
import dev.sluice.views.desk.Work;
import dev.sluice.views.parts.Tone;
import dev.sluice.views.parts.Ui;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.beans.binding.Bindings;
import javafx.scene.control.Button;
import javafx.scene.layout.HBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** The ways in which logs come in: from files, or live. */
public final class LogForms {
  public static final String WATCHING = "Watching ";

  private LogForms() {}

  public static void importLogs(Desk desk, String name) {
    var form =
        new Form(
            desk,
            "Import logs",
            "wrangler tail --format json, Logpush, Sluice's own events, or a CSV of counts; plain"
                + " or gzipped. Overlaps count once, and raw events are never stored.");
    Supplier<@Nullable Path> path = form.path("file", "A file, or a folder of them", "", false);
    form.add(
        Ui.label(
            "To see errors inside a 200, have the server write Sluice's own event", "caption"));
    HBox copies = form.add(Ui.row(8));
    desk.setup()
        .errands()
        .snippets()
        .forEach((server, text) ->
            copies
                .getChildren()
                .add(
                    Ui.button(
                        "copy-" + server,
                        "Copy the " + server + " snippet",
                        Feather.COPY,
                        () -> {
                          Ui.copy(text);
                          desk.status("Copied the " + server + " snippet.");
                        })));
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
    boolean empty = summary.requests() + summary.repeated() == 0;
    desk.tell(
        summary.notes().isEmpty() && summary.damaged() == 0 && !empty ? Tone.GOOD : Tone.WARY,
        summary.text()
            + (empty && summary.ignored() > 0
                ? " Sluice ignores its own requests, a Worker's inner hops and other addresses."
                : ""));
  }

  /** Starts watching, or stops. A watch goes on while other screens show. */
  public static Button watchButton(Desk desk, String name) {
    String title = WATCHING + name;

    Button button =
        Ui.button(
            "watch",
            "",
            Feather.RADIO,
            () ->
                desk.work().jobs().stream()
                    .filter(job -> job.title().equals(title))
                    .findFirst()
                    .ifPresentOrElse(Work.Job::cancel, () -> watch(desk, name, title)));
    button
        .textProperty()
        .bind(Bindings.when(desk.work().busyWith(title)).then("Stop watching").otherwise("Watch…"));
    return button;
  }

  private static void watch(Desk desk, String name, String title) {
    var form =
        new Form(
            desk,
            "Watch live",
            "Sluice keeps a tail running, restarts it when it ends or goes silent, and sends one"
                + " light request a minute so that a quiet endpoint has coverage.");
    Supplier<String> command =
        form.text(
            "command", "Command that prints events. Empty for the project's own wrangler tail", "");
    form.open(
        "Watch",
        _ -> command.get(),
        typed ->
            desk.act(
                title,
                _ -> {
                  desk.setup()
                      .errands()
                      .watch(name, typed, news -> Platform.runLater(() -> desk.announce(news)));
                  return name;
                },
                _ -> {}));
  }
}
