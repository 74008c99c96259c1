package dev.sluice.views.shell;

import dev.sluice.views.desk.Desk;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.Scene;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.ToggleButton;
import javafx.stage.Window;

/**
 * Walks the panel from a thread of its own, by the controls that an operator would press. The
 * start-up cache is recorded on such a walk, and the screenshots and timings are taken on one.
 */
public final class Tour {
  private final Shell shell;

  Tour(Shell shell) {
    this.shell = shell;
  }

  /** Does something on the FX thread, and waits until all that it set off is drawn. */
  public void act(Consumer<Desk> action) {
    var drawn = new CompletableFuture<Boolean>();
    look(
            scene -> {
              action.accept(shell);
              Runnable afterLayout =
                  () -> {
                    if (shell.work().reading()) {
                      Platform.requestNextPulse();
                    } else {
                      drawn.complete(true);
                    }
                  };
              scene.addPostLayoutPulseListener(afterLayout);
              Platform.requestNextPulse();
              return drawn.thenRun(() -> scene.removePostLayoutPulseListener(afterLayout));
            })
        .join();
  }

  public <T> T look(Function<Scene, T> question) {
    return CompletableFuture.supplyAsync(
            () -> question.apply(shell.node().getScene()), Platform::runLater)
        .join();
  }

  /**
   * Presses the button with this id, on the screen or in a form. False if there is none to press.
   */
  public boolean press(String id) {
    Optional<ButtonBase> button =
        look(scene ->
            below(scene.getRoot())
                .filter(node ->
                    id.equals(node.getId()) && node instanceof ButtonBase && !node.isDisabled())
                .map(ButtonBase.class::cast)
                .findFirst());
    button.ifPresent(found -> act(_ -> found.fire()));
    return button.isPresent();
  }

  public void resize(double width, double height) {
    act(_ -> {
      Window window = shell.node().getScene().getWindow();
      window.setX(0);
      window.setY(0);
      window.setWidth(width);
      window.setHeight(height);
    });
  }

  public void darken(boolean dark) {
    act(_ -> shell.changeTheme(() -> Themes.apply(dark)));
  }

  /** Shows each stage, gate, view and page of an endpoint, and names each as it is reached. */
  public void everyScreen(String endpoint, Consumer<String> reached) {
    act(desk -> desk.showEndpoint(endpoint));
    reached.accept("opened");
    for (String place : ids("stage-", "page-")) {
      press(place);
      List<String> gates = ids("gate-");
      for (String gate : gates.isEmpty() ? List.of(place) : gates) {
        if (!gates.isEmpty()) {
          press(gate);
        }
        reached.accept(gate);
        ids("view-").stream()
            .skip(1)
            .filter(this::press)
            .forEachOrdered(view -> reached.accept(gate + "-" + view));
      }
    }
  }

  private List<String> ids(String... prefixes) {
    return look(scene ->
        below(scene.getRoot())
            .filter(node -> node instanceof ToggleButton && !node.isDisabled())
            .map(Node::getId)
            .filter(id -> id != null && Stream.of(prefixes).anyMatch(id::startsWith))
            .toList());
  }

  /** What is in sight of a node and all that it holds. */
  public static Stream<Node> below(Node node) {
    return !node.isVisible()
        ? Stream.empty()
        : Stream.concat(
            Stream.of(node),
            node instanceof Parent parent
                ? parent.getChildrenUnmodifiable().stream().flatMap(Tour::below)
                : Stream.empty());
  }
}
