package dev.sluice.views.shell;

import dev.sluice.views.desk.Desk;
import dev.sluice.views.desk.Screen;
import dev.sluice.views.desk.Setup;
import dev.sluice.views.desk.Work;
import dev.sluice.views.endpoints.EndpointsScreen;
import dev.sluice.views.parts.Tone;
import dev.sluice.views.parts.Ui;
import dev.sluice.views.wizard.Wizard;
import java.util.Optional;
import javafx.animation.Animation;
import javafx.animation.KeyFrame;
import javafx.animation.Timeline;
import javafx.beans.binding.Bindings;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Button;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;

/** The window's content: the menu, one screen, the footer, and any form on top. */
final class Shell implements Desk {
  /** Evidence ages while nothing is written, so the screen is redrawn this often anyway. */
  private static final int REFRESH_SECONDS = 20;

  private final Setup setup;
  private final Work work;
  private final BorderPane frame = new BorderPane();
  private final StackPane root = new StackPane(frame);
  private final Footer footer;
  private final Timeline watch = new Timeline(new KeyFrame(Duration.seconds(1), _ -> poll()));
  private @Nullable Screen screen;
  private long head = -1;
  private int idleSeconds;

  Shell(Setup setup, Work work) {
    this.setup = setup;
    this.work = work;
    footer = new Footer(work);
    HBox top = Ui.row(0, Ui.grown(Menus.of(this)));
    if (!setup.controls().isEmpty()) {
      top.getChildren().add(controls());
    }
    top.setFillHeight(true);
    frame.setTop(top);
    frame.setBottom(footer);
    showEndpoints();
    watch.setCycleCount(Animation.INDEFINITE);
    watch.play();
  }

  Parent node() {
    return root;
  }

  /** Whether a form lies over the screen. */
  ObservableValue<Boolean> covered() {
    return frame.disabledProperty();
  }

  void stop() {
    watch.stop();
  }

  void runProbes() {
    Optional.ofNullable(screen).ifPresent(Screen::runProbes);
  }

  @Override
  public Setup setup() {
    return setup;
  }

  @Override
  public Work work() {
    return work;
  }

  @Override
  public void showEndpoints() {
    show(new EndpointsScreen(this));
  }

  @Override
  public void showEndpoint(String name) {
    show(new Wizard(this, name));
  }

  @Override
  public void refresh() {
    idleSeconds = 0;
    Optional.ofNullable(screen).ifPresent(Screen::refresh);
  }

  @Override
  public void status(String text) {
    footer.status(text);
  }

  @Override
  public void tell(Tone tone, String text) {
    footer.tell(tone, text);
  }

  @Override
  public Runnable overlay(Node form) {
    Node focused = root.getScene().getFocusOwner();
    var scrim = Ui.styled(new StackPane(form), "scrim");

    footer.dismiss();
    root.getChildren().forEach(below -> below.setDisable(true));
    root.getChildren().add(scrim);

    return () -> {
      root.getChildren().remove(scrim);
      root.getChildren().getLast().setDisable(false);
      Optional.ofNullable(focused).ifPresent(Node::requestFocus);
    };
  }

  private void show(Screen next) {
    screen = next;
    frame.setCenter(next.node());
    footer.dismiss();
    refresh();
  }

  /** Notices what the command line writes. */
  private void poll() {
    read(
        workbench().rollouts()::head,
        newest -> {
          if ((head >= 0 && newest != head) || ++idleSeconds >= REFRESH_SECONDS) {
            refresh();
          }
          head = newest;
        });
  }

  private Node controls() {
    HBox bar = Ui.styled(Ui.row(6, Tone.WARY.on(Ui.chip("Demo"))), "demo-bar");
    for (Setup.Control control : setup.controls()) {
      Button button =
          Ui.button(
              "demo-" + bar.getChildren().size(),
              control.label(),
              () -> act(control.label(), _ -> control.work().get(), said -> tell(Tone.HERE, said)));
      button.disableProperty().bind(Bindings.isNotEmpty(work.jobs()));
      bar.getChildren().add(button);
    }
    return bar;
  }
}
