package dev.sluice.views.endpoints;

import static dev.sluice.model.text.Words.slug;
import static java.util.Comparator.comparing;
import static java.util.Comparator.comparingInt;
import static java.util.Comparator.comparingLong;
import static java.util.Objects.requireNonNullElse;

import dev.sluice.views.parts.Mark;
import dev.sluice.views.parts.Tables;
import dev.sluice.views.parts.Tone;
import dev.sluice.views.parts.Ui;
import java.time.Instant;
import java.util.Comparator;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableRow;
import javafx.scene.control.TableView;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.scene.shape.Polyline;

/** The list itself: one row an endpoint, sortable by any column. */
final class EndpointTable {
  private EndpointTable() {}

  static TableView<Line> create(Consumer<Line> open) {
    TableView<Line> table = Tables.table("endpoints", "No endpoint matches the filter.", 56);
    sorted(
        Tables.nodes(
            table,
            "Endpoint",
            170,
            Line::name,
            line ->
                stacked(
                    Ui.described(Ui.label(line.name(), "strong"), line.name()),
                    line.environment())),
        comparing(Line::name, String.CASE_INSENSITIVE_ORDER));
    sorted(
        Tables.nodes(
            table, "Stage", 215, Line::stageText, line -> stacked(steps(line), line.stageText())),
        comparingInt(Line::stage));
    sorted(
        Tables.nodes(
            table,
            "Acceptance tests",
            200,
            line -> holding(line) + " tests hold",
            line -> Mark.squares(line.tests())),
        comparingLong(EndpointTable::holding));
    sorted(
        Tables.nodes(
            table,
            "Gate",
            370,
            line -> slug(line.standing()) + ": " + line.headline(),
            line -> stacked(Mark.of(line.standing()).label(), line.headline())),
        comparing(Line::standing));
    sorted(
        Tables.nodes(table, "Legacy sessions, 7 days", 170, Line::activeText, EndpointTable::trend),
        comparingLong(Line::active));
    sorted(
        Tables.text(table, "Evidence", 105, Line::age),
        comparing(line -> requireNonNullElse(line.probed(), Instant.MIN)));
    table.setRowFactory(_ -> {
      var row = new TableRow<Line>();
      row.setOnMouseClicked(click -> {
        if (!row.isEmpty() && click.getButton() == MouseButton.PRIMARY) {
          open.accept(row.getItem());
        }
      });
      return row;
    });
    table.addEventFilter(
        KeyEvent.KEY_PRESSED,
        key -> {
          if (key.getCode() == KeyCode.ENTER) {
            Optional.ofNullable(table.getFocusModel().getFocusedItem()).ifPresent(open);
          }
        });
    return table;
  }

  private static void sorted(TableColumn<Line, Line> column, Comparator<Line> order) {
    column.setSortable(true);
    column.setComparator(order);
  }

  private static long holding(Line line) {
    return line.tests().stream().filter(test -> test.status().holds()).count();
  }

  private static Node stacked(Node top, String below) {
    var box =
        new VBox(2, top, Ui.described(Ui.label(below.replace('\n', ' '), "muted", "small"), below));
    box.setAlignment(Pos.CENTER_LEFT);
    return box;
  }

  private static Node steps(Line line) {
    HBox steps =
        Ui.row(
            2,
            IntStream.rangeClosed(1, line.stages())
                .mapToObj(step ->
                    (step < line.stage()
                            ? Tone.GOOD
                            : step == line.stage() ? Tone.HERE : Tone.PLAIN)
                        .on(Ui.styled(new Region(), "step")))
                .toArray(Node[]::new));
    steps.setMinHeight(14);
    return steps;
  }

  private static Node trend(Line line) {
    double peak = Math.max(1, line.trend().stream().mapToLong(value -> value).max().orElse(0));
    var spark = Ui.styled(new Polyline(), "spark");
    for (int i = 0; i < line.trend().size(); i++) {
      spark.getPoints().addAll(i * 2.3, 20 - 20 * line.trend().get(i) / peak);
    }
    return line.trend().isEmpty()
        ? new Label(line.activeText())
        : Ui.row(10, spark, new Label(line.activeText()));
  }
}
