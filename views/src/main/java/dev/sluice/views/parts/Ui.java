package dev.sluice.views.parts;

import atlantafx.base.theme.Styles;
import dev.sluice.model.text.Words;
import java.util.List;
import java.util.Map;
import javafx.collections.ObservableList;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Label;
import javafx.scene.control.Labeled;
import javafx.scene.control.MenuItem;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.Tooltip;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** Short ways to make the plain nodes that every screen has. */
public final class Ui {
  private Ui() {}

  public static <N extends Node> N styled(N node, String... classes) {
    node.getStyleClass().addAll(classes);
    return node;
  }

  public static Label label(String text, String... classes) {
    return styled(new Label(text), classes);
  }

  public static Label chip(String text) {
    return whole(label(text, "chip"));
  }

  /** Keeps a control at its natural width, so that its neighbours are shortened instead. */
  public static <R extends Region> R whole(R region) {
    region.setMinWidth(Region.USE_PREF_SIZE);
    return region;
  }

  public static Button button(String id, String text, Runnable action) {
    var button = whole(new Button(text));
    button.setId(id);
    button.setMnemonicParsing(false);
    button.setOnAction(_ -> action.run());
    return button;
  }

  public static Button button(String id, String text, Feather icon, Runnable action) {
    Button button = button(id, text, action);
    button.setGraphic(new FontIcon(icon));
    return button;
  }

  public static Button primary(Button button, boolean primary) {
    button.getStyleClass().remove(Styles.ACCENT);
    return primary ? styled(button, Styles.ACCENT) : button;
  }

  public static MenuItem item(String text, Runnable action) {
    var item = new MenuItem(text);
    item.setOnAction(_ -> action.run());
    return item;
  }

  /** The same words as a tooltip and for a screen reader. */
  public static <N extends Node> N described(N node, String text) {
    node.setAccessibleText(text);
    // A tooltip is a window of its own, too costly to make for every cell of a table.
    node.setOnMouseEntered(_ -> {
      if (!text.isEmpty()) {
        var tip = new Tooltip();
        // A cell may be given another row while the pointer rests on it.
        tip.textProperty()
            .bind(node.accessibleTextProperty().map(words -> Words.shorten(words, 600)));
        tip.setWrapText(true);
        tip.setMaxWidth(520);
        Tooltip.install(node, tip);
        node.setOnMouseExited(_ -> Tooltip.uninstall(node, tip));
      }
    });
    return node;
  }

  /** Anyone's text on one line, and whole in the tooltip. */
  static void oneLine(Labeled label, String text) {
    String words = Words.printable(text);
    described(label, words).setText(words.replace('\n', ' '));
  }

  /** As many lines as its text needs, however tight its parent is. */
  public static <L extends Labeled> L wrapped(L label) {
    label.setWrapText(true);
    label.setMinHeight(Region.USE_PREF_SIZE);
    return label;
  }

  public static HBox row(double spacing, Node... nodes) {
    var row = new HBox(spacing, nodes);
    row.setAlignment(Pos.CENTER_LEFT);
    return row;
  }

  public static <N extends Node> N grown(N node) {
    HBox.setHgrow(node, Priority.ALWAYS);
    VBox.setVgrow(node, Priority.ALWAYS);
    return node;
  }

  public static Region spacer() {
    return grown(new Region());
  }

  /** Whether a screen is the one in the window. */
  public static boolean showing(Node screen) {
    return screen.isVisible() && screen.getScene() != null;
  }

  public static void present(Node node, boolean present) {
    node.setVisible(present);
    node.setManaged(present);
  }

  /** Leaves the nodes alone where they are the same, as adding one again styles it again. */
  public static <N> void fill(ObservableList<N> list, List<N> wanted) {
    if (!list.equals(wanted)) {
      list.setAll(wanted);
    }
  }

  /** A bordered pane that scrolls. */
  public static ScrollPane scrolling(VBox content) {
    var pane = styled(new ScrollPane(styled(content, "frame-content")), "frame");
    pane.setFitToWidth(true);
    pane.setHbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
    return grown(pane);
  }

  /** Two panes that share the width, the first taking this part of it. */
  public static HBox split(Region first, double share, Region second) {
    var row = new HBox(12, grown(first), grown(second));
    first.prefWidthProperty().bind(row.widthProperty().multiply(share));
    second.prefWidthProperty().bind(row.widthProperty().multiply(1 - share));
    row.setPrefWidth(100);
    row.setPrefHeight(100);
    return grown(row);
  }

  public static Node warning(String text) {
    return Tone.WARY.on(styled(new VBox(Prose.of(text)), "banner"));
  }

  /** The menu is a window, so it is made only when it is asked for. */
  public static void offerCopy(Node node, Runnable copy) {
    node.setOnContextMenuRequested(request -> {
      new ContextMenu(item("Copy", copy))
          .show(node.getScene().getWindow(), request.getScreenX(), request.getScreenY());
      request.consume();
    });
  }

  public static void copy(String text) {
    Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, text));
  }
}
