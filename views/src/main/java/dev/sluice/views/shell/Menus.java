package dev.sluice.views.shell;

import dev.sluice.views.desk.Desk;
import dev.sluice.views.desk.Form;
import dev.sluice.views.parts.Prose;
import dev.sluice.views.parts.Ui;
import dev.sluice.views.settings.EndpointForm;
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
