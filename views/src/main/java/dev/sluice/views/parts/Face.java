package dev.sluice.views.parts;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.Pane;

/**
 * Nodes that show one value after another. Styling a new node is the slowest thing that the panel
 * does, so a table's cell keeps its own.
 */
public record Face<T>(Node node, Consumer<T> shows) {
  public static Face<String> of(Label label) {
    return new Face<>(label, text -> Ui.oneLine(label, text));
  }

  /** The same nodes, showing a part of a larger value. */
  public <W> Face<W> from(Function<W, T> part) {
    return new Face<>(node, whole -> shows.accept(part.apply(whole)));
  }

  /** The same nodes, hidden while there is no value. */
  public Face<Optional<T>> optional() {
    return new Face<>(
        node,
        value -> {
          node.setVisible(value.isPresent());
          value.ifPresent(shows);
        });
  }

  /** Several faces of one value, side by side or one above the other as the pane has it. */
  public static <T> Face<T> in(Pane pane, List<Face<T>> parts) {
    parts.forEach(part -> pane.getChildren().add(part.node()));
    return new Face<>(pane, value -> parts.forEach(part -> part.show(value)));
  }

  /** As many faces as the list has values. */
  public static <T> Face<List<T>> each(Pane pane, Supplier<Face<T>> maker) {
    var faces = new ArrayList<Face<T>>();
    return new Face<>(
        pane,
        values -> {
          while (faces.size() < values.size()) {
            faces.add(maker.get());
            pane.getChildren().add(faces.getLast().node());
          }
          IntStream.range(0, faces.size())
              .forEach(index -> Ui.present(faces.get(index).node(), index < values.size()));
          IntStream.range(0, values.size())
              .forEach(index -> faces.get(index).show(values.get(index)));
        });
  }

  public void show(T value) {
    shows.accept(value);
  }
}
