package dev.sluice.views.shell;

import static dev.sluice.model.text.Words.count;

import dev.sluice.model.BadInput;
import dev.sluice.model.playbook.Playbooks;
import dev.sluice.views.desk.Form;
import dev.sluice.views.endpoints.ImportForm;
import dev.sluice.views.parts.Prose;
import dev.sluice.views.parts.Tone;
import dev.sluice.views.parts.Ui;
import dev.sluice.views.record.VerifyForm;
import dev.sluice.views.settings.EndpointForm;
import dev.sluice.views.settings.ProjectForm;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.control.MenuItem;
import javafx.scene.control.RadioMenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.control.ToggleGroup;
import javafx.scene.input.KeyCombination;
import org.kordamp.ikonli.feather.Feather;

/** The menu bar, which is also where the shortcuts are listed. */
record Menus(Shell shell) {
  MenuBar bar() {
    var file =
        new Menu(
            "_File", null, keyed("Add endpoint…", "Shortcut+N", () -> EndpointForm.add(shell)));
    ProjectForm.playbooks()
        .forEach(playbook ->
            file.getItems()
                .add(
                    item(
                        ProjectForm.title(playbook) + "…",
                        () -> ProjectForm.add(shell, playbook))));
    file.getItems()
        .addAll(
            keyed("Import endpoints…", "Shortcut+I", () -> ImportForm.open(shell)),
            new SeparatorMenuItem(),
            item("Verify a record…", () -> VerifyForm.open(shell)),
            item("Back up the database…", this::backUp),
            new SeparatorMenuItem(),
            keyed("Quit", "Shortcut+Q", () -> shell.node().getScene().getWindow().hide()));
    var view =
        new Menu(
            "_View",
            null,
            keyed("Endpoints", "Shortcut+E", shell::showEndpoints),
            pressing("Filter", "Shortcut+F", "filter"),
            new SeparatorMenuItem(),
            Themes.menu(shell));
    var rollout =
        new Menu(
            "_Rollout",
            null,
            keyed("Run the checks", "F5", shell::runProbes),
            pressing("Pass the gate, or go to the next", "Shortcut+Enter", "next"),
            pressing("Record a deployment…", "Shortcut+D", "deployed"),
            pressing("Settings…", "Shortcut+Comma", "settings"),
            new SeparatorMenuItem());
    int stages =
        Playbooks.ALL.stream().mapToInt(playbook -> playbook.stages().size()).max().orElse(0);
    IntStream.rangeClosed(1, stages)
        .forEach(stage ->
            rollout
                .getItems()
                .add(pressing("Stage " + stage, "Shortcut+" + stage, "stage-" + stage)));
    rollout
        .getItems()
        .addAll(
            pressing("All gates", "Shortcut+G", "page-gates"),
            pressing("History", "Shortcut+Y", "page-history"),
            pressing("Record", "Shortcut+R", "page-record"),
            new SeparatorMenuItem(),
            Rechecks.menu());
    List.of(view, rollout).forEach(this::greyWhatIsAbsent);
    return new MenuBar(
        file,
        view,
        rollout,
        new Menu(
            "_Help",
            null,
            item("Try the demo", shell::tryDemo),
            item("About Sluice", this::about)));
  }

  static Menu choice(String title, List<String> options, String initial, Consumer<String> chosen) {
    var group = new ToggleGroup();
    return new Menu(
        title,
        null,
        options.stream()
            .map(option -> {
              var item = new RadioMenuItem(option);
              item.setToggleGroup(group);
              item.setSelected(option.equals(initial));
              item.setOnAction(_ -> chosen.accept(option));
              return item;
            })
            .toArray(MenuItem[]::new));
  }

  /** An item that stands for a control of the screen, so that the two cannot disagree. */
  private MenuItem pressing(String text, String keys, String id) {
    MenuItem item =
        keyed(
            text,
            keys,
            () ->
                shell
                    .control(id)
                    .ifPresent(control -> {
                      if (control instanceof ButtonBase button) {
                        button.fire();
                      } else {
                        control.requestFocus();
                      }
                    }));
    item.setUserData(id);
    return item;
  }

  /** Only while the menu is open: a disabled item's shortcut would be dead on the next screen. */
  private void greyWhatIsAbsent(Menu menu) {
    menu.showingProperty()
        .subscribe(open ->
            menu.getItems()
                .forEach(item ->
                    item.setDisable(
                        open
                            && item.getUserData() instanceof String id
                            && shell.control(id).isEmpty())));
  }

  private MenuItem keyed(String text, String keys, Runnable action) {
    MenuItem item = item(text, action);
    item.setAccelerator(KeyCombination.keyCombination(keys));
    return item;
  }

  /** Shortcuts reach a menu even while a form lies over it. */
  private MenuItem item(String text, Runnable action) {
    return Ui.item(
        text,
        () -> {
          if (!shell.covered()) {
            action.run();
          }
        });
  }

  private void backUp() {
    var form =
        new Form(
            shell,
            "Back up the database",
            "The copy is consistent even while commands write. Nothing is ever written over.");
    Supplier<String> file =
        form.text(
            "file",
            "A new file",
            Path.of(
                    System.getProperty("user.home"),
                    "sluice-"
                        + LocalDate.ofInstant(shell.workbench().rollouts().now(), ZoneOffset.UTC)
                        + ".db")
                .toString());
    form.open(
        "Back up",
        _ -> shell.setup().errands().backUp(Path.of(BadInput.requireText(file.get(), "A file"))),
        entries ->
            shell.tell(
                Tone.GOOD,
                "Copied %s to %s".formatted(count(entries, "entry", "entries"), file.get())));
  }

  private void about() {
    var form =
        new Form(
            shell,
            "Sluice " + shell.setup().version(),
            "Moves MCP endpoints to the stateless protocol without breaking legacy clients. It"
                + " observes and decides; it never deploys.");
    String database = shell.setup().database().toString();
    form.add(Ui.label("Database", "caption"));
    form.add(Prose.code(database));
    form.add(Ui.button("copy-path", "Copy its path", Feather.COPY, () -> Ui.copy(database)));
    form.openToRead();
  }
}
