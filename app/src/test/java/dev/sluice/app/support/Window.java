package dev.sluice.app.support;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sluice.app.Sluice;
import dev.sluice.app.demo.Tryout;
import dev.sluice.app.desktop.Desktop;
import dev.sluice.views.desk.Work;
import dev.sluice.views.shell.Panel;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.control.MenuItem;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.text.Text;
import javafx.stage.Stage;
import org.testfx.api.FxRobot;
import org.testfx.api.FxToolkit;
import org.testfx.robot.Motion;
import org.testfx.util.WaitForAsyncUtils;

/** The real panel on the headless platform, worked by a robot's mouse and keyboard. */
public final class Window implements AutoCloseable {
  public final FxRobot robot = new FxRobot();

  public final Work work = new Work();
  private final Sluice sluice;
  private final Stage stage;
  private final Tryout demo;

  public Window(Operator operator) throws TimeoutException {
    sluice = operator.open();
    demo = new Tryout(sluice.world());
    FxToolkit.registerPrimaryStage();
    stage =
        fx(() -> {
          var shown = new Stage();
          Panel.show(shown, Desktop.setup(sluice, List.of(), Optional.of(demo)), work);
          // The headless screen is 1000 by 1000.
          shown.setX(0);
          shown.setY(0);
          shown.setWidth(1000);
          shown.setHeight(900);
          return shown;
        });
    settle();
  }

  public static <T> T fx(Callable<T> work) {
    return WaitForAsyncUtils.waitForAsyncFx(20_000, work);
  }

  /** Waits until background work, and whatever it starts in turn, has been drawn. */
  public Window settle() {
    await("background work", () -> work.jobs().isEmpty() && !work.reading());
    fx(() -> {
      stage.getScene().getRoot().applyCss();
      stage.getScene().getRoot().layout();
      return true;
    });
    return this;
  }

  public Window click(String query) {
    return start(query).settle();
  }

  /** Clicks, and does not wait for the work that is under way. */
  public Window start(String query) {
    robot.clickOn(find(query), Motion.DIRECT);
    return this;
  }

  public Window fill(String query, Object text) {
    TextInputControl field = (TextInputControl) find(query);
    fx(() -> {
      field.setText(text.toString());
      return true;
    });
    return this;
  }

  public Window press(KeyCode... keys) {
    robot.push(keys);
    return settle();
  }

  public Window type(Object text) {
    robot.write(text.toString(), 0);
    return settle();
  }

  /** Presses Tab until a control has the focus. */
  public Window tabTo(String id) {
    var passed = new ArrayList<String>();
    while (!focused().equals(id) && passed.size() < 40) {
      passed.add(press(KeyCode.TAB).focused());
    }
    assertThat(focused())
        .as(() -> "after " + passed.subList(0, Math.min(8, passed.size())) + " in " + text(".root"))
        .isEqualTo(id);
    return this;
  }

  /** Picks an item of the menu that is open. */
  public Window choose(String item) {
    robot.clickOn(item, Motion.DIRECT);
    return settle();
  }

  /** Picks an item of the menu bar, at any depth. */
  public Window menu(String text) {
    fx(() -> {
      ((MenuBar) stage.getScene().lookup(".menu-bar"))
          .getMenus().stream()
              .flatMap(Window::items)
              .filter(item -> text.equals(item.getText()))
              .findFirst()
              .orElseThrow()
              .fire();
      return true;
    });
    return settle();
  }

  private static Stream<MenuItem> items(MenuItem item) {
    return item instanceof Menu menu
        ? menu.getItems().stream().flatMap(Window::items)
        : Stream.of(item);
  }

  /** Ticks every box in the form, as Space would. */
  public Window tickAll() {
    fx(() -> {
      stage
          .getScene()
          .lookup("#form")
          .lookupAll(".check-box")
          .forEach(box -> ((CheckBox) box).fire());
      return true;
    });
    return this;
  }

  /** Submits the form, which must close. */
  public Window submit() {
    click("#submit");
    assertThat(
            fx(() ->
                stage.getScene().lookup("#form-problem") instanceof Label problem
                    ? "Still open: " + problem.getText()
                    : ""))
        .isEmpty();
    return this;
  }

  /** All the words in a node. */
  public String text(String query) {
    Node node = find(query);
    return fx(() -> words(node).collect(joining(" ")));
  }

  public void awaitText(String query, String wanted) {
    await(
        wanted,
        () -> words(stage.getScene().lookup(query)).anyMatch(text -> text.contains(wanted)));
  }

  public boolean disabled(String query) {
    return fx(() -> stage.getScene().lookup(query).isDisabled());
  }

  public String focused() {
    return fx(() -> String.valueOf(stage.getScene().getFocusOwner().getId()));
  }

  public Node find(String query) {
    Callable<Optional<Node>> search =
        () ->
            robot.from(stage.getScene().getRoot()).lookup(query).queryAll().stream()
                .filter(node -> inSight(node) && !node.isDisabled())
                .findFirst();
    await(query, () -> search.call().isPresent());
    return fx(search).orElseThrow();
  }

  private static boolean inSight(Node node) {
    return Stream.iterate(node, Objects::nonNull, Node::getParent).allMatch(Node::isVisible);
  }

  private static Stream<String> words(Node node) {
    return node instanceof Text text
        ? Stream.of(text.getText())
        : node instanceof Parent parent && parent.isVisible()
            ? parent.getChildrenUnmodifiable().stream().flatMap(Window::words)
            : Stream.empty();
  }

  private void await(String what, Callable<Boolean> condition) {
    try {
      WaitForAsyncUtils.waitFor(30, TimeUnit.SECONDS, () -> fx(condition));
    } catch (TimeoutException e) {
      throw new AssertionError(
          "Still waiting for "
              + what
              + " in: "
              + fx(() -> words(stage.getScene().getRoot()).collect(joining(" | "))),
          e);
    }
  }

  @Override
  public void close() {
    fx(() -> {
      stage.hide();
      return true;
    });
    work.close();
    demo.close();
    sluice.close();
  }
}
