package dev.sluice.views.shell;

import javafx.scene.Group;
import javafx.scene.SnapshotParameters;
import javafx.scene.image.Image;
import javafx.scene.paint.Color;
import javafx.scene.shape.Rectangle;
import javafx.scene.shape.SVGPath;

/** The icon: a gate, with the water high on one side and low on the other. */
final class Logo {
  private Logo() {}

  static Image image() {
    var ground = new Rectangle(128, 128, Color.web("#0969da"));
    ground.setArcWidth(48);
    ground.setArcHeight(48);
    var water = new SVGPath();
    water.setContent("M18 52h36v44h20v-10h36v20H18z");
    water.setFill(Color.web("#9ed0ff"));
    var gate = new Rectangle(57, 22, 14, 66);
    gate.setFill(Color.WHITE);
    var parameters = new SnapshotParameters();
    parameters.setFill(Color.TRANSPARENT);
    return new Group(ground, water, gate).snapshot(parameters, null);
  }
}
