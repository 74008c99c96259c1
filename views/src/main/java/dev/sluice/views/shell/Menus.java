package dev.sluice.views.shell;

import static dev.sluice.model.text.Words.count;

import dev.sluice.model.BadInput;
import dev.sluice.views.desk.Desk;
import dev.sluice.views.desk.Form;
import dev.sluice.views.endpoints.ImportForm;
import dev.sluice.views.parts.Prose;
import dev.sluice.views.parts.Tone;
import dev.sluice.views.parts.Ui;
import dev.sluice.views.record.VerifyForm;
import dev.sluice.views.settings.EndpointForm;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.function.Supplier;
import javafx.application.ColorScheme;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.input.KeyCombination;

/** The menu bar, which is also where the shortcuts are listed. */
final class Menus {
  private Menus() {}

  static MenuBar of(Shell shell) {
    return new MenuBar(
        new Menu(
            "_File",
            null,
            keyed("Add endpoint…", "Shortcut+N", () -> EndpointForm.add(shell), shell),
            keyed("Import endpoints…", "Shortcut+I", () -> ImportForm.open(shell), shell),
            new SeparatorMenuItem(),
            keyed("Verify a record…", "Shortcut+Shift+V", () -> VerifyForm.open(shell), shell),
            keyed("Back up the database…", "Shortcut+Shift+B", () -> backUp(shell), shell),
            new SeparatorMenuItem(),
            keyed("Quit", "Shortcut+Q", () -> shell.node().getScene().getWindow().hide(), shell)),
        new Menu(
            "_View",
            null,
            keyed("Endpoints", "Shortcut+E", shell::showEndpoints, shell),
            keyed("Run probes", "F5", shell::runProbes, shell),
            new SeparatorMenuItem(),
            Ui.item("Light theme", () -> Panel.theme(ColorScheme.LIGHT)),
            Ui.item("Dark theme", () -> Panel.theme(ColorScheme.DARK))),
        new Menu("_Help", null, Ui.item("About Sluice", () -> about(shell))));
  }

  private static MenuItem keyed(String text, String keys, Runnable action, Shell shell) {
    MenuItem item = Ui.item(text, action);
    item.setAccelerator(KeyCombination.keyCombination(keys));
    item.disableProperty().bind(shell.covered());
    return item;
  }

  private static void backUp(Desk desk) {
    var form =
        new Form(
            desk,
            "Back up the database",
            "The copy is consistent even while commands write. Nothing is ever written over.");
    Supplier<String> file =
        form.text(
            "file",
            "A new file",
            Path.of(
                    System.getProperty("user.home"),
                    "sluice-"
                        + LocalDate.ofInstant(desk.workbench().rollouts().now(), ZoneOffset.UTC)
                        + ".db")
                .toString());
    form.open(
        "Back up",
        _ -> desk.setup().errands().backUp(Path.of(BadInput.requireText(file.get(), "A file"))),
        entries ->
            desk.tell(
                Tone.GOOD,
                "Copied %s to %s".formatted(count(entries, "entry", "entries"), file.get())));
  }

  private static void about(Desk desk) {
    var form =
        new Form(
            desk,
            "Sluice " + desk.setup().version(),
            "Moves MCP endpoints to the stateless protocol without breaking legacy clients. It"
                + " observes and decides; it never deploys.");
    form.add(Ui.label("Database", "caption"));
    form.add(Prose.code(desk.setup().database().toString()));
    form.openToRead();
  }
}
