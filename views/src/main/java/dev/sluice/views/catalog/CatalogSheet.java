package dev.sluice.views.catalog;

import static dev.sluice.model.text.Words.count;
import static dev.sluice.model.text.Words.slug;
import static java.util.stream.Collectors.joining;

import dev.sluice.model.catalog.Catalog;
import dev.sluice.model.catalog.Change;
import dev.sluice.model.endpoint.Endpoint;
import dev.sluice.model.endpoint.ToolCall;
import dev.sluice.model.evidence.Connection;
import dev.sluice.model.rollout.Assessment;
import dev.sluice.model.text.Words;
import dev.sluice.views.desk.Desk;
import dev.sluice.views.desk.Form;
import dev.sluice.views.desk.Sheet;
import dev.sluice.views.forms.StatementForms;
import dev.sluice.views.parts.Banner;
import dev.sluice.views.parts.Mark;
import dev.sluice.views.parts.Prose;
import dev.sluice.views.parts.Tables;
import dev.sluice.views.parts.Tone;
import dev.sluice.views.parts.Ui;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.scene.control.Separator;
import javafx.scene.control.TableView;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** The last catalog that was read. It shows at once, before any route is connected. */
public final class CatalogSheet implements Sheet {
  private final Desk desk;
  private final Banner banner = new Banner();
  private final RouteStates routes = new RouteStates();
  private final TableView<Catalog.Item> table =
      Tables.table("catalog", "No catalog has been read yet. Run the probes.", 32);
  private final VBox detail = new VBox();
  private final VBox changes = new VBox(8);
  private final VBox item = new VBox(8);
  private final VBox root;
  private @Nullable Assessment assessment;

  public CatalogSheet(Desk desk, Node runButton) {
    this.desk = desk;
    Tables.text(table, "Name", 220, Catalog.Item::name);
    Tables.text(table, "Kind", 85, listed -> slug(listed.kind()));
    Tables.text(
        table,
        "Marked",
        100,
        listed -> listed.destructive() ? "destructive" : listed.readOnly() ? "read-only" : "");
    Tables.text(table, "Sluice may run", 115, this::role);
    table.getSelectionModel().selectedItemProperty().subscribe(this::showItem);
    detail.getChildren().addAll(changes, item);
    root =
        Ui.styled(
            new VBox(
                Ui.row(8, Ui.label("Tool catalog", "heading"), Ui.spacer(), runButton),
                banner,
                routes,
                Ui.split(table, 0.52, Ui.scrolling(detail))),
            "page");
  }

  @Override
  public Node node() {
    return root;
  }

  public void connection(Connection connection) {
    routes.update(connection);
  }

  @Override
  public void show(Assessment next) {
    boolean written =
        assessment == null || assessment.rollout().position() != next.rollout().position();
    assessment = next;
    if (!written) {
      return;
    }
    routes.show(next);
    List<Change> open = next.rollout().openChanges();
    List<ToolCall> approved = next.endpoint().probe().tools();
    if (!open.isEmpty()) {
      banner.say(
          Tone.BAD,
          "Blocked: the " + open.getFirst().summary() + ".",
          "Undo it, or accept it with a reason.");
    } else if (approved.isEmpty()) {
      banner.say(
          Tone.WARY,
          "No canary is chosen, so tests 1 and 2 cannot run.",
          "Pick a read-only tool. Sluice runs no tool that you have not named.");
    } else {
      banner.say(
          Tone.PLAIN,
          "The canary is " + approved.getFirst().name() + ".",
          "Sluice runs no tool that you have not named, and never one marked destructive.");
    }
    showChanges(next, open);
    desk.read(
        () -> desk.workbench().rollouts().catalog(next.rollout()),
        catalog -> {
          Tables.refill(table, catalog.map(Catalog::items).orElse(List.of()), Catalog.Item::label);
          table.refresh();
          if (table.getSelectionModel().isEmpty()) {
            catalog
                .flatMap(read -> read.suggestedCanaries().stream().findFirst())
                .ifPresent(table.getSelectionModel()::select);
          }
          showItem();
        });
  }

  private void showChanges(Assessment shown, List<Change> open) {
    changes.getChildren().clear();
    for (Change change :
        shown.rollout().run().map(run -> run.entry().run().changes()).orElse(List.of()).stream()
            .limit(50)
            .toList()) {
      Mark mark =
          open.contains(change)
              ? new Mark("Blocks", Feather.X, Tone.BAD)
              : new Mark(change.blocking() ? "Accepted" : "Harmless", Feather.CHECK, Tone.PLAIN);
      changes.getChildren().addAll(mark.label(), Prose.of("The " + change.summary() + "."));
      if (!change.lines().isEmpty()) {
        changes
            .getChildren()
            .add(Prose.code(Words.shorten(String.join("\n", change.lines()), 2000)));
      }
    }
    if (!open.isEmpty()) {
      changes
          .getChildren()
          .add(
              Ui.button(
                  "accept",
                  "Accept " + count(open.size(), "change") + "…",
                  () -> StatementForms.accept(desk, shown, open)));
    }
    if (!changes.getChildren().isEmpty()) {
      changes.getChildren().add(new Separator());
    }
  }

  private void showItem() {
    Catalog.Item selected = table.getSelectionModel().getSelectedItem();
    item.getChildren().clear();
    if (selected == null || assessment == null) {
      return;
    }
    item.getChildren()
        .addAll(
            Prose.led(selected.name(), ""),
            Prose.of(Words.shorten(selected.description(), 1000), "muted"));
    if (selected.kind() == Catalog.Kind.TOOL
        && !selected.destructive()
        && assessment.rollout().gate().isPresent()) {
      Endpoint endpoint = assessment.endpoint();
      item.getChildren()
          .add(
              new FlowPane(
                  8,
                  6,
                  Ui.button(
                      "make-canary",
                      "Make it the canary…",
                      () -> approve(endpoint, selected, true)),
                  Ui.button(
                      "approve",
                      "Approve to carry a header…",
                      () -> approve(endpoint, selected, false))));
    }
    item.getChildren().add(facts(selected, ""));
  }

  private void approve(Endpoint endpoint, Catalog.Item tool, boolean canary) {
    var form =
        new Form(
            desk,
            (canary ? "Canary: " : "Approve ") + tool.name(),
            (tool.readOnly() ? "" : "This tool is not marked read-only. ")
                + "Sluice will really run it, several times in each run, with these arguments.");
    String old =
        endpoint.probe().tools().stream()
            .filter(call -> call.name().equals(tool.name()))
            .map(ToolCall::arguments)
            .findFirst()
            .orElse("{}");
    Supplier<String> arguments =
        form.lines("arguments", "Arguments, as JSON. They are stored, so leave secrets out", old);
    form.add(facts(tool, "/inputSchema"));
    form.open(
        "Approve",
        () ->
            desk.workbench()
                .probing()
                .approve(endpoint.name(), new ToolCall(tool.name(), arguments.get()), canary));
  }

  private static Node facts(Catalog.Item listed, String under) {
    return Prose.code(
        listed.facts().entrySet().stream()
            .filter(fact ->
                fact.getKey().startsWith(under + "/")
                    && !Set.of("/name", "/description").contains(fact.getKey()))
            .limit(200)
            .map(fact ->
                fact.getKey().substring(under.length() + 1)
                    + ": "
                    + Words.shorten(fact.getValue(), 200))
            .collect(joining("\n")));
  }

  private String role(Catalog.Item listed) {
    if (assessment == null || listed.kind() != Catalog.Kind.TOOL) {
      return "";
    }
    int place =
        assessment.endpoint().probe().tools().stream()
            .map(ToolCall::name)
            .toList()
            .indexOf(listed.name());
    if (listed.destructive()) {
      return "never";
    }
    return place == 0 ? "canary" : place > 0 ? "approved" : listed.readOnly() ? "suggested" : "";
  }
}
