package dev.sluice.views.parts;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.geometry.Insets;
import javafx.scene.control.Label;
import javafx.scene.control.TableCell;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;

/** Tables as every screen wants them: filling their width, and copyable by the row. */
public final class Tables {
  private static final double WIDE = 200;

  private Tables() {}

  public static <T> TableView<T> table(String id, String whenEmpty, double rowHeight) {
    var table = new TableView<T>();
    table.setId(id);
    table.setAccessibleText(id.replace('-', ' '));
    whenEmpty(table, whenEmpty);
    table.setFixedCellSize(rowHeight);
    table.setColumnResizePolicy(TableView.CONSTRAINED_RESIZE_POLICY_ALL_COLUMNS);
    table.setPrefHeight(100);
    Ui.offerCopy(table, () -> copy(table));
    table.addEventHandler(
        KeyEvent.KEY_PRESSED,
        key -> {
          if (key.isShortcutDown() && key.getCode() == KeyCode.C) {
            copy(table);
          }
        });
    return Ui.grown(table);
  }

  public static void whenEmpty(TableView<?> table, String text) {
    Label placeholder = Ui.label(text, "muted");
    placeholder.setWrapText(true);
    placeholder.setPadding(new Insets(16));
    table.setPlaceholder(placeholder);
  }

  /** Adds a column of plain text. Widths are shares. */
  public static <T> TableColumn<T, T> text(
      TableView<T> table, String title, double width, Function<T, String> text) {
    TableColumn<T, T> column = column(table, title, width, text);
    column.setCellFactory(_ ->
        new TableCell<>() {
          @Override
          protected void updateItem(T row, boolean empty) {
            super.updateItem(row, empty);
            Ui.oneLine(this, empty || row == null ? "" : text.apply(row));
          }
        });
    return column;
  }

  /** Adds a column of statuses. */
  public static <T> TableColumn<T, T> marks(
      TableView<T> table, String title, double width, Function<T, Mark> mark) {
    return faces(table, title, width, mark.andThen(Mark::word), () -> Mark.face().from(mark));
  }

  /** Adds a column that draws each row, and has words for copying and for screen readers. */
  public static <T> TableColumn<T, T> faces(
      TableView<T> table,
      String title,
      double width,
      Function<T, String> words,
      Supplier<Face<T>> maker) {
    TableColumn<T, T> column = column(table, title, width, words);
    column.setCellFactory(_ ->
        new TableCell<>() {
          private final Face<T> face = maker.get();

          @Override
          protected void updateItem(T row, boolean empty) {
            super.updateItem(row, empty);
            Optional<T> next = empty ? Optional.empty() : Optional.ofNullable(row);
            // Hidden rather than taken out: a table empties its cells at each layout.
            face.node().setVisible(next.isPresent());
            next.ifPresent(shown -> {
              face.show(shown);
              setGraphic(face.node());
            });
            setAccessibleText(next.map(words).orElse(""));
          }
        });
    return column;
  }

  /** Replaces the rows, keeping the selection on the row with the same key. */
  public static <T> void refill(TableView<T> table, List<T> rows, Function<T, Object> key) {
    if (rows.equals(table.getItems())) {
      return;
    }
    if (rows.stream().map(key).toList().equals(table.getItems().stream().map(key).toList())
        && table.getSelectionModel().isEmpty()) {
      // Only the rows that changed are drawn again.
      IntStream.range(0, rows.size())
          .filter(index -> !rows.get(index).equals(table.getItems().get(index)))
          .forEach(index -> table.getItems().set(index, rows.get(index)));
      return;
    }
    Set<Object> selected =
        table.getSelectionModel().getSelectedItems().stream().map(key).collect(toSet());
    table.getItems().setAll(rows);
    table.getSelectionModel().clearSelection();
    IntStream.range(0, rows.size())
        .filter(index -> selected.contains(key.apply(rows.get(index))))
        .forEach(table.getSelectionModel()::select);
  }

  private static void copy(TableView<?> table) {
    Ui.copy(
        table.getSelectionModel().getSelectedIndices().stream()
            .map(index ->
                table.getVisibleLeafColumns().stream()
                    .map(column ->
                        String.valueOf(((IntFunction<?>) column.getUserData()).apply(index)))
                    .collect(joining(" · ")))
            .collect(joining("\n")));
  }

  private static <T> TableColumn<T, T> column(
      TableView<T> table, String title, double width, Function<T, String> words) {
    var column = new TableColumn<T, T>(title);
    column.setPrefWidth(width);
    if (width < WIDE) {
      // JavaFX would add as much to a number's column as to a sentence's.
      column.setMaxWidth(1.5 * width);
    }
    column.setSortable(false);
    column.setReorderable(false);
    column.setCellValueFactory(cell -> new ReadOnlyObjectWrapper<>(cell.getValue()));
    column.setUserData((IntFunction<String>) index -> words.apply(table.getItems().get(index)));
    table.getColumns().add(column);
    return column;
  }
}
