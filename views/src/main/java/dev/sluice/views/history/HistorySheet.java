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
import javafx.scene.control.TableView;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;

/** The journal in words, newest first, with what changed from one run to the next. */
public final class HistorySheet implements Sheet {
  private final Desk desk;
  private final TextField filter = new TextField();
  private final TableView<HistoryLine> table =
      Tables.table("history", "No entry mentions that.", 32);
  private final VBox root;
  private List<HistoryLine> lines = List.of();

  public HistorySheet(Desk desk) {
    this.desk = desk;
    filter.setPromptText("Filter entries");
    filter.setAccessibleText("Filter entries");
    filter.textProperty().subscribe(this::fill);
    Tables.text(table, "#", 45, line -> String.valueOf(line.position()));
    Tables.text(table, "When", 165, line -> Times.minute(line.at()));
    Tables.text(table, "What", 400, HistoryLine::text);
    var detail = new VBox();
    table
        .getSelectionModel()
        .selectedItemProperty()
        .subscribe(line -> {
          detail.getChildren().setAll(Prose.of(line == null ? "Select an entry." : line.text()));
          if (line != null && !line.changes().isEmpty()) {
            detail
                .getChildren()
                .addAll(
                    Ui.label("Changed since the run before", "caption"),
                    Prose.code(String.join("\n", line.changes())));
          }
        });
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
    desk.read(
        () -> desk.workbench().rollouts().history(assessment.endpoint().name()).reversed(),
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
}
