package dev.sluice.views.shell;

import dev.sluice.model.usecase.Rollouts;
import dev.sluice.views.desk.Desk;
import dev.sluice.views.desk.Screen;
import dev.sluice.views.endpoints.EndpointsScreen;
import dev.sluice.views.wizard.Wizard;
import java.util.List;
import javafx.animation.KeyFrame;
import javafx.animation.Timeline;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.layout.StackPane;
import javafx.util.Duration;

/**
 * The list and the wizard of one database. Both stay in the window, one of them hidden, since
 * JavaFX styles every node again that is put back.
 */
final class Screens {
  private static final Duration IDLE = Duration.seconds(1);
  private static final Duration PAUSE = Duration.millis(120);

  final EndpointsScreen list;
  final Wizard wizard;

  private final Desk desk;
  private final StackPane stack;
  private Screen shown;
  private boolean wizardUsed;

  Screens(Desk desk) {
    this.desk = desk;
    list = new EndpointsScreen(desk);
    wizard = new Wizard(desk);
    stack = new StackPane(list.node());
    stack.setMinSize(0, 0);
    shown = list;
    wizard.node().setVisible(false);
    new Timeline(new KeyFrame(IDLE, _ -> prepareWizard())).play();
  }

  Node node() {
    return stack;
  }

  Screen shown() {
    return shown;
  }

  void show(Screen next) {
    shown = next;
    wizardUsed |= next.equals(wizard);
    add(next);
    stack.getChildren().forEach(screen -> screen.setVisible(screen.equals(next.node())));
  }

  /**
   * Reading a theme and styling a screen with it each take a while, so they take separate turns.
   */
  void changeTheme(Runnable change) {
    stack.getChildren().clear();
    change.run();
    Platform.runLater(() -> {
      add(shown);
      desk.refresh();
      desk.refocus();
    });
  }

  /**
   * Builds the hidden wizard a step at a time, so that the first endpoint opens as fast as the
   * rest.
   */
  private void prepareWizard() {
    if (stack.getScene() == null || !stack.getScene().getWindow().isShowing()) {
      return;
    }
    Rollouts rollouts = desk.workbench().rollouts();
    // What goes wrong here goes wrong for the list too, which says so.
    desk.work()
        .read(
            () ->
                rollouts.listings().stream()
                    .findFirst()
                    .map(first -> rollouts.assess(first.name())),
            first -> first.map(wizard::preparations).ifPresent(this::prepare),
            _ -> {});
  }

  private void prepare(List<Runnable> steps) {
    if (!wizardUsed && !steps.isEmpty()) {
      add(wizard);
      steps.getFirst().run();
      new Timeline(new KeyFrame(PAUSE, _ -> prepare(steps.subList(1, steps.size())))).play();
    }
  }

  private void add(Screen screen) {
    if (!stack.getChildren().contains(screen.node())) {
      stack.getChildren().add(screen.node());
    }
  }
}
