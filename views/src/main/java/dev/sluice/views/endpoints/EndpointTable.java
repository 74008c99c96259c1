package dev.sluice.views.endpoints;

import static java.util.Comparator.comparing;
import static java.util.Comparator.comparingInt;
import static java.util.Comparator.comparingLong;

import dev.sluice.model.rollout.Standing;
import dev.sluice.views.endpoints.Line.Judged;
import dev.sluice.views.parts.Face;
import dev.sluice.views.parts.Mark;
import dev.sluice.views.parts.Tables;
import dev.sluice.views.parts.Tone;
import dev.sluice.views.parts.Ui;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.geometry.Pos;
import javafx.scene.Cursor;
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

  static TableView<Line> create(Consumer<Line> sighted, Consumer<Line> open) {
    TableView<Line> table = Tables.table("endpoints", "No endpoint matches.", 56);
    sorted(
        Tables.faces(
            table,
            "Endpoint",
            200,
            Line::name,
            () ->
                stacked(
                    Face.of(Ui.label("", "strong")).from(Line::name),
                    line -> line.listing().endpoint().environment())),
        comparing(Line::name, String.CASE_INSENSITIVE_ORDER));
    judged(
        table,
        "Stage",
        205,
        Judged::stage,
        () -> stacked(steps(), Judged::stage),
        comparingInt(Judged::passed));
    judged(
            table,
            "Acceptance tests",
            200,
            known -> known.holding() + " tests hold",
            () -> Mark.squares().from(Judged::tests),
            comparingLong(Judged::holding))
        .setMinWidth(196);
    sorted(
        Tables.faces(
            table,
            "Gate",
            370,
            line -> line.mark().word() + ": " + line.headline(),
            () -> stacked(Mark.face().from(Line::mark), Line::headline)),
        byJudgement(comparing(Judged::standing)));
    judged(
        table,
        "Legacy sessions, 7 d",
        165,
        Judged::activeText,
        EndpointTable::trend,
        comparingLong(Judged::active));
    sorted(
        Tables.text(table, "Evidence", 100, line -> line.judged().map(Judged::age).orElse("")),
        byJudgement(comparing(Judged::seen)));
    table.setRowFactory(_ -> {
      var row = new TableRow<Line>();
      row.itemProperty().subscribe(line -> Optional.ofNullable(line).ifPresent(sighted));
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
      Supplier<Face<Judged>> face,
      Comparator<Judged> order) {
    return sorted(
        Tables.faces(
            table,
            title,
            width,
            line -> line.judged().map(words).orElse(""),
            () -> face.get().optional().from(Line::judged)),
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

  private static <T> Face<T> stacked(Face<T> top, Function<T, String> below) {
    var box = new VBox(2);
    box.setAlignment(Pos.CENTER_LEFT);
    return Face.in(box, List.of(top, Face.of(Ui.label("", "muted", "small")).from(below)));
  }

  private static Face<Judged> steps() {
    HBox row = Ui.row(2);
    row.setMinHeight(14);
    return Face.each(
            row,
            () -> {
              Region step = Ui.styled(new Region(), "step");
              return new Face<Tone>(step, tone -> tone.on(step));
            })
        .from(EndpointTable::tones);
  }

  private static List<Tone> tones(Judged known) {
    boolean open = known.standing() != Standing.SIGNED && known.standing() != Standing.ABANDONED;
    return IntStream.range(0, known.stages())
        .mapToObj(step ->
            step < known.passed()
                ? Tone.GOOD
                : step == known.passed() && open ? Tone.HERE : Tone.PLAIN)
        .toList();
  }

  private static Face<Judged> trend() {
    var spark = Ui.styled(new Polyline(), "spark");
    var line =
        new Face<List<Long>>(
            spark,
            trend -> {
              double peak = Math.max(1, trend.stream().mapToLong(value -> value).max().orElse(0));
              spark
                  .getPoints()
                  .setAll(
                      IntStream.range(0, trend.size())
                          .boxed()
                          .flatMap(i -> Stream.of(i * 2.3, 20 - 20 * trend.get(i) / peak))
                          .toList());
              Ui.present(spark, !trend.isEmpty());
            });
    return Face.in(
        Ui.row(10),
        List.of(line.from(Judged::trend), Face.of(new Label()).from(Judged::activeText)));
  }
}
