package dev.sluice.views.desk;

import dev.sluice.model.BadInput;
import dev.sluice.model.text.Words;
import dev.sluice.views.parts.Choices;
import dev.sluice.views.parts.Prose;
import dev.sluice.views.parts.Ui;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.prefs.Preferences;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.event.ActionEvent;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.TraversalDirection;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Control;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextArea;
import javafx.scene.control.TextField;
import javafx.scene.control.TitledPane;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** A dialog inside the window. If its verb refuses, it says why and keeps what was typed. */
public final class Form {
  private static final Preferences MEMORY = Preferences.userNodeForPackage(Form.class);

  private final Desk desk;
  private final VBox root = Ui.styled(new VBox(), "form");
  private final VBox fields = new VBox(10);
  private final Label problem = Ui.wrapped(Ui.label("", "problem"));
  private final ScrollPane scrolling = new ScrollPane(fields);
  private VBox section = fields;

  public Form(Desk desk, String title, String intro) {
    this.desk = desk;
    fields.setPadding(new Insets(2, 12, 2, 2));

    scrolling.setFitToWidth(true);
    scrolling.setMinHeight(0);
    scrolling.setHbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
    // A scroll pane asks its content for a height without saying how wide it will be.
    fields
        .heightProperty()
        .subscribe(height -> {
          scrolling.setPrefViewportHeight(height.doubleValue());
          Platform.runLater(root::requestLayout);
        });

    problem.setId("form-problem");
    problem("");
    root.setId("form");
    root.setMaxSize(640, Region.USE_PREF_SIZE);
    root.getChildren().addAll(Ui.label(title, "heading"), scrolling, problem);
    if (!intro.isBlank()) {
      root.getChildren().add(1, Prose.of(intro, "muted"));
    }
  }

  /** The control's value, which any thread may read. */
  public static <T> Supplier<T> value(ObservableValue<T> property) {
    var copy = new AtomicReference<>(property.getValue());
    property.subscribe(copy::set);
    return copy::get;
  }

  public <N extends Node> N add(N node) {
    section.getChildren().add(node);
    return node;
  }

  /** Later fields go in a section that starts folded. */
  public void more(String title) {
    section = new VBox(10);
    var pane = new TitledPane(title, null);
    pane.setExpanded(false);
    VBox folded = section;
    // Most forms are never unfolded, and styling those fields is most of their cost.
    pane.expandedProperty().subscribe(() -> pane.setContent(folded));
    pane.setId("more");

    pane.setAnimated(false);
    fields.getChildren().add(pane);
  }

  public <C extends Control> C field(String id, String caption, C control, Node... beside) {
    control.setId(id);
    control.setAccessibleText(caption);
    control.setMaxWidth(Double.MAX_VALUE);
    Label label = Ui.wrapped(Ui.label(caption, "caption"));
    label.setLabelFor(control);
    add(
        new VBox(
            3,
            label,
            Ui.row(
                8,
                Stream.concat(Stream.of(Ui.grown(control)), Stream.of(beside))
                    .toArray(Node[]::new))));
    return control;
  }

  public Supplier<String> text(String id, String caption, String initial) {
    return value(field(id, caption, new TextField(initial)).textProperty());
  }

  public Supplier<String> lines(String id, String caption, String initial) {
    TextArea area = field(id, caption, new TextArea(initial));
    area.setPrefRowCount(2);
    area.setWrapText(true);
    // A text area keeps Tab for itself, which would trap someone on the keyboard.
    area.addEventFilter(
        KeyEvent.KEY_PRESSED,
        key -> {
          if (key.getCode() == KeyCode.TAB) {
            area.requestFocusTraversal(
                key.isShiftDown() ? TraversalDirection.PREVIOUS : TraversalDirection.NEXT);
            key.consume();
          }
        });
    return value(area.textProperty());
  }

  /** A person's name, which is offered again next time. */
  public Supplier<String> person(String caption) {
    Supplier<String> typed = text("by", caption, MEMORY.get("person", ""));
    return () -> {
      MEMORY.put("person", Words.shorten(typed.get(), 200));
      return typed.get();
    };
  }

  public Supplier<Boolean> tick(String id, String text, boolean initial) {
    var box = add(Ui.wrapped(new CheckBox(text)));
    box.setId(id);
    box.setMnemonicParsing(false);
    box.setSelected(initial);
    return value(box.selectedProperty());
  }

  public <T> Supplier<T> choice(
      String id, String caption, List<T> options, T initial, Function<T, String> words) {
    ComboBox<T> box =
        field(id, caption, new ComboBox<>(FXCollections.observableArrayList(options)));
    box.setConverter(Choices.named(words));
    box.setValue(initial);
    return value(box.valueProperty());
  }

  /** A path to type or to browse for. It is null while the field is empty. */
  public Supplier<@Nullable Path> path(String id, String caption, String initial, boolean folder) {
    var chosen = new PathField(id, initial, folder);
    field(id, caption, chosen.text, chosen.browse);
    return chosen;
  }

  public static Path required(@Nullable Path path, String what) {
    if (path == null) {
      throw new BadInput(what + " is needed.");
    }
    return path;
  }

  /** Unfolds the section that a field is in, and goes to it. */
  public void reveal(Control field) {
    fields
        .getChildren()
        .forEach(child -> {
          if (child instanceof TitledPane pane) {
            pane.setExpanded(true);
          }
        });
    root.getScene().getRoot().applyCss();
    root.getScene().getRoot().layout();
    Platform.runLater(() -> {
      field.requestFocus();
      scrolling.setVvalue(
          fields.sceneToLocal(field.localToScene(0, 0)).getY() / fields.getHeight());
    });
  }

  /** For a form that holds a table. */
  public void widen() {
    root.setMaxWidth(940);
  }

  public boolean fine() {
    return !problem.isVisible();
  }

  public void problem(String text) {
    problem.setText(Words.printable(text));
    Ui.present(problem, !text.isEmpty());
  }

  public <T> void open(String action, Supplier<T> verb) {
    open(action, _ -> verb.get(), _ -> {});
  }

  public <T> void open(String action, Function<DoubleConsumer, T> verb, Consumer<T> then) {
    Button submit = Ui.primary(Ui.button("submit", action, () -> {}), true);
    Button cancel = Ui.button("cancel", "Cancel", () -> {});
    Runnable close = show(cancel, submit);
    cancel.setOnAction(_ -> close.run());
    submit.setDefaultButton(true);
    // Enter alone starts a new line in a note.
    root.addEventFilter(
        KeyEvent.KEY_PRESSED,
        key -> {
          if (key.getCode() == KeyCode.ENTER && key.isShortcutDown()) {
            key.consume();
            submit.fire();
          }
        });
    submit.setOnAction(_ -> {
      submit.setDisable(true);
      Work.Job job =
          desk.work()
              .start(
                  action,
                  verb,
                  result -> {
                    close.run();
                    then.accept(result);
                    desk.refresh();
                  },
                  refusal -> {
                    problem(refusal);
                    submit.setDisable(false);
                    cancel.setOnAction(_ -> close.run());
                    first(fields).orElse(submit).requestFocus();
                    desk.refresh();
                  });
      cancel.setOnAction(_ -> job.cancel());
    });
  }

  /** Shows a form that only tells. */
  public void openToRead() {
    Button done = Ui.button("cancel", "Close", () -> {});
    Runnable close = show(done);
    done.setOnAction(_ -> close.run());
  }

  /** Shows a form until something else is done, and returns the way to take it off then. */
  public Runnable openToWait(Runnable onCancel) {
    return show(Ui.button("cancel", "Cancel", onCancel));
  }

  public void openToConfirm(String action, Consumer<Boolean> answer) {
    Button cancel = Ui.button("cancel", "Cancel", () -> answer.accept(false));
    Button confirm = Ui.primary(Ui.button("submit", action, () -> answer.accept(true)), true);
    Runnable close = show(cancel, confirm);
    Stream.of(cancel, confirm)
        .forEach(button -> button.addEventHandler(ActionEvent.ACTION, _ -> close.run()));
  }

  private Runnable show(Button cancel, Button... others) {
    cancel.setCancelButton(true);
    HBox buttons = Ui.row(8, Ui.spacer(), cancel);
    buttons.getChildren().addAll(others);
    root.getChildren().add(buttons);
    Runnable close = desk.overlay(root);
    root.applyCss();
    first(fields).orElse(buttons.getChildren().getLast()).requestFocus();
    return close;
  }

  private static Optional<Node> first(Node node) {
    if (node instanceof Control && node.isFocusTraversable()) {
      return Optional.of(node);
    }
    return node instanceof Pane pane
        ? pane.getChildren().stream().flatMap(child -> first(child).stream()).findFirst()
        : Optional.empty();
  }
}
