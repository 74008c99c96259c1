package dev.sluice.app.bench;

import javafx.application.Platform;
import javafx.scene.Scene;
import javafx.scene.control.Label;
import javafx.scene.layout.StackPane;
import javafx.stage.Stage;

/** Prints how long after its process began an empty JavaFX window is drawn. */
public final class BareWindow {
  private BareWindow() {}

  public static void main(String[] arguments) {
    Platform.startup(() -> {
      var stage = new Stage();
      stage.setScene(new Scene(new StackPane(new Label("Bare")), 1280, 720));
      stage
          .getScene()
          .addPostLayoutPulseListener(() -> {
            System.out.println("A bare window shows after " + PanelBenchmark.sinceStart() + " ms");
            Runtime.getRuntime().halt(0);
          });
      stage.show();
    });
  }
}
