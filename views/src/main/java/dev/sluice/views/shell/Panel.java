package dev.sluice.views.shell;

import static java.util.Objects.requireNonNull;

import atlantafx.base.theme.PrimerDark;
import atlantafx.base.theme.PrimerLight;
import dev.sluice.model.BadInput;
import dev.sluice.views.desk.Setup;
import dev.sluice.views.desk.Work;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import javafx.application.Application;
import javafx.application.ColorScheme;
import javafx.application.Platform;
import javafx.scene.Scene;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;

/** Starts JavaFX, and keeps the window until it is closed. */
public final class Panel {
  private Panel() {}

  /**
   * Returns when the window is closed, or the thread is interrupted, and all work has wound down.
   */
  public static void run(Setup setup) {
    var closed = new CompletableFuture<Boolean>();
    try (var work = new Work()) {
      start(() -> {
        try {
          var stage = new Stage();
          stage.setOnHidden(_ -> closed.complete(true));
          show(stage, setup, work);
        } catch (RuntimeException e) {
          closed.completeExceptionally(e);
        }
      });
      closed.get();
      Platform.exit();
    } catch (InterruptedException _) {
      // The process was asked to end. JavaFX is shutting itself down, and would not answer exit().
    } catch (ExecutionException e) {
      throw new IllegalStateException(e.getCause());
    }
  }

  public static void show(Stage stage, Setup setup, Work work) {
    Platform.getPreferences().colorSchemeProperty().subscribe(Panel::theme);
    var shell = new Shell(setup, work);
    var scene = new Scene(shell.node(), 1280, 720);
    scene
        .getStylesheets()
        .add(requireNonNull(Panel.class.getResource("sluice.css")).toExternalForm());
    stage.setScene(scene);
    stage.setTitle("Sluice");
    stage.getIcons().add(Logo.image());
    stage.setMinWidth(1000);
    stage.setMinHeight(620);
    WindowMemory.keep(stage);
    stage.addEventHandler(WindowEvent.WINDOW_HIDING, _ -> shell.stop());
    stage.show();
  }

  static void theme(ColorScheme scheme) {
    Application.setUserAgentStylesheet(
        (scheme == ColorScheme.DARK ? new PrimerDark() : new PrimerLight())
            .getUserAgentStylesheet());
  }

  private static void start(Runnable first) {
    try {
      Platform.setImplicitExit(false);
      Platform.startup(first);
    } catch (UnsupportedOperationException | UnsatisfiedLinkError e) {
      throw new BadInput(
          "The panel cannot open (%s). It needs a display and GTK 3.".formatted(e.getMessage()), e);
    }
  }
}
