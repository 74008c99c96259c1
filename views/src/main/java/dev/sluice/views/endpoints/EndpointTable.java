package dev.sluice.views.endpoints;

import static java.util.Comparator.comparing;
import static java.util.Comparator.comparingInt;
import static java.util.Comparator.comparingLong;

import dev.sluice.model.rollout.Standing;
import dev.sluice.views.endpoints.Line.Judged;
import dev.sluice.views.parts.Mark;
import dev.sluice.views.parts.Tables;
import dev.sluice.views.parts.Tone;
import dev.sluice.views.parts.Ui;
import java.util.Comparator;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import javafx.geometry.Pos;
import javafx.scene.Cursor;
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
    TableView<Line> table = Tables.table("endpoints", "No endpoint matches.", 56);
    sorted(
        Tables.nodes(
            table,
            "Endpoint",
            190,
            Line::name,
            line ->
                stacked(
                    Ui.described(Ui.label(line.name(), "strong"), line.name()),
                    line.listing().endpoint().environment())),
        comparing(Line::name, String.CASE_INSENSITIVE_ORDER));
    judged(
        table,
        "Stage",
        205,
        Judged::stage,
        known -> stacked(steps(known), known.stage()),
        comparingInt(Judged::passed));
    judged(
            table,
            "Acceptance tests",
            200,
            known -> known.holding() + " tests hold",
            known -> Mark.squares(known.tests()),
            comparingLong(Judged::holding))
        .setMinWidth(196);
    sorted(
        Tables.nodes(
            table,
            "Gate",
            370,
            line -> line.mark().word() + ": " + line.headline(),
            line -> stacked(line.mark().label(), line.headline())),
        byJudgement(comparing(Judged::standing)));
    judged(
        table,
        "Legacy sessions, 7 days",
        165,
        Judged::activeText,
        EndpointTable::trend,
        comparingLong(Judged::active));
    judged(
        table,
        "Evidence",
        100,
        Judged::age,
        known -> new Label(known.age()),
        comparing(Judged::seen));
    table.setRowFactory(_ -> {
      var row = new TableRow<Line>();
      row.setCursor(Cursor.HAND);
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
            Optional.ofNullable(table.getFocusModel().getFocusedItem())
                .or(() -> table.getItems().stream().findFirst())
                .ifPresent(open);
          }
        });
    return table;
  }

  private static TableColumn<Line, Line> judged(
      TableView<Line> table,
      String title,
      double width,
      Function<Judged, String> words,
      Function<Judged, Node> node,
      Comparator<Judged> order) {
    return sorted(
        Tables.nodes(
            table,
            title,
            width,
            line -> line.judged().map(words).orElse(""),
            line -> line.judged().map(node).orElseGet(Region::new)),
        byJudgement(order));
  }

  private static Comparator<Line> byJudgement(Comparator<Judged> order) {
    return (one, other) ->
        one.judged().isPresent() && other.judged().isPresent()
            ? order.compare(one.judged().get(), other.judged().get())
            : Boolean.compare(one.judged().isEmpty(), other.judged().isEmpty());
  }

  private static TableColumn<Line, Line> sorted(
      TableColumn<Line, Line> column, Comparator<Line> order) {
    column.setSortable(true);
    column.setComparator(order);
    return column;
  }

  private static Node stacked(Node top, String below) {
    var box =
        new VBox(2, top, Ui.described(Ui.label(below.replace('\n', ' '), "muted", "small"), below));
    box.setAlignment(Pos.CENTER_LEFT);
    return box;
  }

  private static Node steps(Judged known) {
    boolean open = known.standing() != Standing.SIGNED && known.standing() != Standing.ABANDONED;
    HBox steps =
        Ui.row(
            2,
            IntStream.range(0, known.stages())
                .mapToObj(step ->
                    (step < known.passed()
                            ? Tone.GOOD
                            : step == known.passed() && open ? Tone.HERE : Tone.PLAIN)
                        .on(Ui.styled(new Region(), "step")))
                .toArray(Node[]::new));
    steps.setMinHeight(14);
    return steps;
  }

  private static Node trend(Judged known) {
    double peak = Math.max(1, known.trend().stream().mapToLong(value -> value).max().orElse(0));
    var spark = Ui.styled(new Polyline(), "spark");
    for (int i = 0; i < known.trend().size(); i++) {
      spark.getPoints().addAll(i * 2.3, 20 - 20 * known.trend().get(i) / peak);
    }
    return known.trend().isEmpty()
        ? new Label(known.activeText())
        : Ui.row(10, spark, new Label(known.activeText()));
  }
}
