package dev.sluice.views.catalog;

import static dev.sluice.model.text.Words.count;
import static dev.sluice.model.text.Words.slug;

import dev.sluice.model.catalog.Catalog;
import dev.sluice.model.catalog.Change;
import dev.sluice.model.endpoint.Endpoint;
import dev.sluice.model.endpoint.ToolCall;
import dev.sluice.model.evidence.Connection;
import dev.sluice.model.playbook.EdgeChecks;
import dev.sluice.model.rollout.Assessment;
import dev.sluice.model.rollout.Status;
import dev.sluice.model.rollout.Verdict;
import dev.sluice.model.text.Words;
import dev.sluice.views.desk.Desk;
import dev.sluice.views.desk.Sheet;
import dev.sluice.views.forms.StatementForms;
import dev.sluice.views.parts.Banner;
import dev.sluice.views.parts.Mark;
import dev.sluice.views.parts.Prose;
import dev.sluice.views.parts.Tables;
import dev.sluice.views.parts.Tone;
import dev.sluice.views.parts.Ui;
import java.util.List;
import java.util.Optional;
import java.util.Set;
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
    say(next, open);
    showChanges(next, open);
    desk.read(
        () -> desk.workbench().rollouts().catalog(next.rollout()),
        catalog -> {
          Tables.refill(table, catalog.map(Catalog::items).orElse(List.of()), Catalog.Item::label);
          table.refresh();
          if (table.getSelectionModel().isEmpty()) {
            catalog
                .flatMap(read -> wanted(read, next))
                .ifPresent(table.getSelectionModel()::select);
          }
          showItem();
        });
  }

  private void say(Assessment shown, List<Change> open) {
    List<ToolCall> approved = shown.endpoint().probe().tools();
    Optional<Verdict> params = unsettledParams(shown);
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
    } else if (params.isPresent()) {
      banner.say(
          Tone.WARY,
          params.get().sentence(),
          params.get().status() == Status.STALE ? params.get().nextAction() : "");
    } else {
      banner.say(
          Tone.PLAIN,
          "The canary is " + approved.getFirst().name() + ".",
          "Sluice runs no tool that you have not named, and never one marked destructive.");
    }
  }

  /** The check that a further approval settles, while it awaits that or the run after it. */
  private static Optional<Verdict> unsettledParams(Assessment shown) {
    return shown
        .verdict(EdgeChecks.HEADER_PARAMS)
        .filter(verdict -> Set.of(Status.INCONCLUSIVE, Status.STALE).contains(verdict.status()));
  }

  /** The tool that the operator has most likely come for. */
  private static Optional<Catalog.Item> wanted(Catalog catalog, Assessment shown) {
    return unsettledParams(shown)
        .filter(_ -> !shown.endpoint().probe().tools().isEmpty())
        .flatMap(_ ->
            catalog.items().stream()
                .filter(listed -> !listed.destructive() && listed.mirrorsIntoHeaders())
                .findFirst())
        .or(() -> catalog.suggestedCanaries().stream().findFirst());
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
                      role(selected).equals("canary")
                          ? "Change its arguments…"
                          : "Make it the canary…",
                      () -> ToolForm.open(desk, endpoint, selected, true)),
                  Ui.button(
                      "approve",
                      "Approve to carry a header…",
                      () -> ToolForm.open(desk, endpoint, selected, false))));
    }
    item.getChildren().add(ToolForm.facts(selected, ""));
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
