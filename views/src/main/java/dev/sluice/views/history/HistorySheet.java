package dev.sluice.views.history;

import dev.sluice.model.rollout.Assessment;
import dev.sluice.model.rollout.HistoryLine;
import dev.sluice.model.text.Times;
import dev.sluice.views.desk.Desk;
import dev.sluice.views.desk.Sheet;
import dev.sluice.views.parts.Prose;
import dev.sluice.views.parts.Tables;
import dev.sluice.views.parts.Ui;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.SelectionMode;
import javafx.scene.control.TableView;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;

/** The journal in words, newest first, with what changed from one run to the next. */
public final class HistorySheet implements Sheet {
  private final Desk desk;
  private final TextField filter = new TextField();
  private final TableView<HistoryLine> table =
      Tables.table("history", "No entry mentions that.", 32);
  private final VBox detail = new VBox();
  private final VBox root;
  private String name = "";
  private List<HistoryLine> lines = List.of();

  public HistorySheet(Desk desk) {
    this.desk = desk;
    filter.setPromptText("Filter entries");
    filter.setAccessibleText("Filter entries");
    filter.textProperty().subscribe(this::fill);
    Tables.text(table, "#", 45, line -> String.valueOf(line.position()));
    Tables.text(table, "When", 165, line -> Times.minute(line.at()));
    Tables.text(table, "What", 400, HistoryLine::text);
    table.getSelectionModel().setSelectionMode(SelectionMode.MULTIPLE);
    table.getSelectionModel().getSelectedItems().subscribe(this::showSelected);
    root =
        Ui.styled(
            new VBox(
                Ui.row(8, Ui.label("History", "heading"), Ui.spacer(), filter),
                Ui.split(table, 0.65, Ui.scrolling(detail))),
            "page");
  }

  @Override
  public Node node() {
    return root;
  }

  @Override
  public void show(Assessment assessment) {
    name = assessment.endpoint().name();
    desk.read(
        () -> desk.workbench().rollouts().history(name).reversed(),
        read -> {
          lines = read;
          fill();
        });
  }

  private void fill() {
    Tables.refill(
        table,
        lines.stream().filter(line -> line.mentions(filter.getText())).toList(),
        HistoryLine::position);
    if (table.getSelectionModel().isEmpty()) {
      table.getSelectionModel().selectFirst();
    }
  }

  private void showSelected() {
    List<HistoryLine> selected = List.copyOf(table.getSelectionModel().getSelectedItems());
    detail
        .getChildren()
        .setAll(
            selected.stream()
                .limit(2)
                .map(line -> Prose.led("Entry " + line.position() + ".", line.text()))
                .toList());
    if (selected.size() == 2) {
      desk.work()
          .read(
              () ->
                  desk.workbench()
                      .rollouts()
                      .changesBetween(
                          name, selected.getFirst().position(), selected.getLast().position()),
              changes ->
                  showChanges(
                      selected,
                      "Changed between the two",
                      changes.isEmpty() ? List.of("No result differs.") : changes),
              problem -> showChanges(selected, "Not compared", List.of(problem)));
    } else if (selected.size() == 1 && !selected.getFirst().changes().isEmpty()) {
      showChanges(selected, "Changed since the run before", selected.getFirst().changes());
    } else {
      detail
          .getChildren()
          .add(Prose.of("Select any two runs to see what changed between them.", "muted"));
    }
  }

  private void showChanges(List<HistoryLine> of, String caption, List<String> changes) {
    if (of.equals(table.getSelectionModel().getSelectedItems())) {
      detail
          .getChildren()
          .addAll(Ui.label(caption, "caption"), Prose.code(String.join("\n", changes)));
    }
  }
}
