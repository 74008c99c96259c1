package dev.sluice.views.shell;

import static java.util.Objects.requireNonNull;

import dev.sluice.model.BadInput;
import dev.sluice.views.desk.Setup;
import dev.sluice.views.desk.Work;
import dev.sluice.views.endpoints.EndpointsScreen;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.scene.Scene;
import javafx.scene.image.Image;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;

/** Starts JavaFX, and keeps the window until it is closed. */
public final class Panel {
  private Panel() {}

  /**
   * Returns when the window is closed, or the thread is interrupted, and all work has wound down.
   */
  public static void run(Supplier<Setup> opening) {
    var closed = new CountDownLatch(1);
    open(
        opening,
        stage -> {
          WindowMemory.keep(stage);
          stage.setOnHidden(_ -> closed.countDown());
        },
        _ -> closed.await());
  }

  /** Opens the window for a program to walk through, and closes it when that is done. */
  public static void tour(Supplier<Setup> opening, Consumer<Tour> guide) {
    open(opening, _ -> {}, shell -> guide.accept(new Tour(shell)));
  }

  /** For a JavaFX that is already running. */
  public static void show(Stage stage, Setup setup, Work work) {
    Themes.follow();
    fill(stage, setup, work);
  }

  private static Shell fill(Stage stage, Setup setup, Work work) {
    var shell = new Shell(setup, work);
    var scene = new Scene(shell.node(), 1280, 720);
    scene
        .getStylesheets()
        .add(requireNonNull(Panel.class.getResource("sluice.css")).toExternalForm());
    stage.setScene(scene);
    stage.setTitle("Sluice");
    stage
        .getIcons()
        .add(new Image(requireNonNull(Panel.class.getResource("sluice.png")).toExternalForm()));
    stage.setMinWidth(1000);
    stage.setMinHeight(620);
    stage.addEventHandler(WindowEvent.WINDOW_HIDING, _ -> shell.stop());
    stage.show();
    return shell;
  }

  private interface Stay {
    void whileOpen(Shell shell) throws InterruptedException;
  }

  private static void open(Supplier<Setup> opening, Consumer<Stage> prepare, Stay stay) {
    var shown = new CompletableFuture<Shell>();
    try (var work = new Work()) {
      // The database is opened, and its first rows read, while JavaFX starts.
      CompletableFuture<Boolean> started =
          CompletableFuture.supplyAsync(Panel::start, task -> new Thread(task).start());
      Setup setup = opening.get();
      // What goes wrong here goes wrong again for the list, which says so.
      Thread.startVirtualThread(
          new FutureTask<>(() -> EndpointsScreen.readAhead(setup.workbench().rollouts()), true));
      started.get();
      shown.completeAsync(
          () -> {
            var stage = new Stage();
            prepare.accept(stage);
            return fill(stage, setup, work);
          },
          Platform::runLater);
      stay.whileOpen(shown.get());
      Platform.exit();
    } catch (InterruptedException _) {
      // The process was asked to end. JavaFX is shutting itself down, and would not answer exit().
    } catch (ExecutionException e) {
      throw e.getCause() instanceof BadInput refusal
          ? refusal
          : new IllegalStateException(e.getCause());
    }
  }

  private static boolean start() {
    try {
      Platform.setImplicitExit(false);
      Platform.startup(Themes::follow);
      return true;
    } catch (UnsupportedOperationException | UnsatisfiedLinkError e) {
      throw new BadInput(
          "The panel cannot open (%s). It needs a display and GTK 3.".formatted(e.getMessage()), e);
    }
  }
}
