package dev.sluice.views.parts;

import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** One figure under a caption. */
public final class Tile extends VBox {
  private final Label figure = Ui.whole(Ui.label("", "figure"));
  private final Label unit = Ui.label("", "muted");

  private final HBox line = new HBox(6, figure, unit);

  public Tile(String id, String caption) {

    line.setAlignment(Pos.BASELINE_LEFT);
    figure.setId(id);
    getChildren().addAll(Ui.label(caption, "caption"), line);
    setPrefWidth(100);
    Ui.grown(Ui.styled(this, "frame"));
  }

  public void show(String value, String words) {
    figure.setText(value);
    unit.setText(words);
  }

  public void beside(Node extra) {
    line.getChildren().addAll(Ui.spacer(), extra);
  }
}
