package dev.sluice.views.shell;

import dev.sluice.model.text.Words;
import dev.sluice.model.usecase.Rollouts;
import dev.sluice.views.desk.Desk;
import dev.sluice.views.desk.Screen;
import dev.sluice.views.desk.Setup;
import dev.sluice.views.desk.Work;
import dev.sluice.views.parts.Tone;
import dev.sluice.views.parts.Ui;
import dev.sluice.views.wizard.Wizard;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.animation.Animation;
import javafx.animation.KeyFrame;
import javafx.animation.Timeline;
import javafx.beans.binding.Bindings;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Button;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.util.Duration;
import org.controlsfx.control.Notifications;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The window's content: the menu, one screen, the footer, and any form on top. */
final class Shell implements Desk {
  /** Evidence ages while nothing is written, so the screen is redrawn this often anyway. */
  private static final int REFRESH_SECONDS = 20;

  private static final String STARTING_DEMO = "Starting the demo";

  private final Setup home;
  private final Work work;
  private final BorderPane frame = new BorderPane();
  private final StackPane root = new StackPane(frame);
  private final HBox demoBar = Ui.styled(Ui.row(6), "demo-bar");
  private final Footer footer;
  private final Timeline watch = new Timeline(new KeyFrame(Duration.seconds(1), _ -> poll()));
  private Setup setup;
  private Screens screens;
  private Rechecks rechecks;
  private long head = -1;
  private int idleSeconds;

  Shell(Setup home, Work work) {
    this.home = home;
    this.work = work;
    setup = home;
    footer = new Footer(work);
    frame.setMinSize(0, 0);
    HBox top = Ui.row(0, Ui.grown(new Menus(this).bar()), demoBar);
    top.setFillHeight(true);
    frame.setTop(top);
    frame.setBottom(footer);
    open(home);
    watch.setCycleCount(Animation.INDEFINITE);
    watch.play();
  }

  Parent node() {
    return root;
  }

  /** Whether a form lies over the screen. */
  boolean covered() {
    return root.getChildren().size() > 1;
  }

  /** A control of the screen, if it is there to be used. */
  Optional<Node> control(String id) {
    return Optional.ofNullable(screens.shown().node().lookup("#" + id))
        .filter(node -> node.isVisible() && !node.isDisabled());
  }

  void changeTheme(Runnable change) {
    screens.changeTheme(change);
  }

  void stop() {
    watch.stop();
  }

  @Override
  public void runProbes() {
    screens.shown().runProbes();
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
    place(screens.list);
    refresh();
    refocus();
  }

  @Override
  public void showEndpoint(String name, Runnable then) {
    // Read first, so that the window is drawn once, and never empty.
    Rollouts rollouts = workbench().rollouts();
    Wizard wizard = screens.wizard;
    read(
        () -> rollouts.assess(name),
        assessment -> {
          if (wizard.equals(screens.wizard)) {
            place(wizard);
            wizard.turnTo(assessment);
            then.run();
          }
        });
  }

  @Override
  public void tryDemo() {
    if (!work.busyWith(STARTING_DEMO).get()) {
      act(
          STARTING_DEMO,
          _ -> home.demo().map(Supplier::get).orElse(home),
          demo -> {
            if (!covered()) {
              open(demo);
            }
          });
    }
  }

  @Override
  public void refresh() {
    idleSeconds = 0;
    screens.shown().refresh();
  }

  @Override
  public void refocus() {
    if (!covered()) {
      Stream.of("#first-add", ".table-view", ".page .accent", ".rail .toggle-button:selected")
          .map(screens.shown().node()::lookup)
          .filter(Objects::nonNull)
          .findFirst()
          .ifPresent(Node::requestFocus);
    }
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
  public void tell(Tone tone, String text, Runnable show) {
    footer.tell(tone, text);
    footer.offer(show);
  }

  @Override
  public void dismiss() {
    footer.dismiss();
  }

  @Override
  public void announce(String news) {
    tell(Tone.HERE, news);
    if (root.getScene().getWindow().isShowing()) {
      Notifications.create()
          .position(Pos.TOP_RIGHT)
          .title("Sluice")
          .text(Words.shorten(Words.printable(news), 120))
          .graphic(new FontIcon(Feather.BELL))
          .show();
    }
  }

  @Override
  public Runnable overlay(Node form) {
    Node focused = root.getScene().getFocusOwner();
    var scrim = Ui.styled(new StackPane(form), "scrim");
    footer.dismiss();
    // Not the whole frame: the hidden screen would be styled again too.
    List<Node> below =
        covered()
            ? List.of(root.getChildren().getLast())
            : List.of(frame.getTop(), screens.shown().node(), footer);
    below.forEach(node -> node.setDisable(true));
    root.getChildren().add(scrim);
    return () -> {
      root.getChildren().remove(scrim);
      below.forEach(node -> node.setDisable(false));
      // A remedy's button is about to be drawn afresh, and would take the focus with it.
      if (focused != null && covered()) {
        focused.requestFocus();
      } else {
        refocus();
      }
    };
  }

  private void open(Setup next) {
    setup = next;
    screens = new Screens(this);
    rechecks = new Rechecks(this);
    frame.setCenter(screens.node());
    head = -1;
    demoBar.getChildren().setAll(Tone.WARY.on(Ui.chip("Demo")));
    for (Setup.Control control : next.controls()) {
      Button button =
          Ui.button(
              "demo-" + demoBar.getChildren().size(),
              control.label(),
              () -> act(control.label(), _ -> control.work().get(), said -> tell(Tone.HERE, said)));
      button.disableProperty().bind(Bindings.isNotEmpty(work.jobs()));
      demoBar.getChildren().add(button);
    }
    if (!next.equals(home)) {
      demoBar.getChildren().add(Ui.button("leave-demo", "Leave", () -> open(home)));
    }
    Ui.present(demoBar, !next.controls().isEmpty());
    showEndpoints();
  }

  private void place(Screen next) {
    screens.show(next);
    footer.dismiss();
  }

  /** Notices what the command line writes. */
  private void poll() {
    rechecks.tick();
    read(
        workbench().rollouts()::head,
        newest -> {
          if (newest != head || ++idleSeconds >= REFRESH_SECONDS) {
            refresh();
          }
          head = newest;
        });
  }
}
