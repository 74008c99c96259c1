package dev.sluice.views.parts;

import static java.util.stream.Collectors.joining;

import atlantafx.base.controls.SelectableTextFlow;
import dev.sluice.model.text.Words;
import java.util.stream.Stream;
import javafx.scene.AccessibleRole;
import javafx.scene.layout.Region;
import javafx.scene.text.Text;
import javafx.scene.text.TextFlow;

/** Text that wraps, and that can be selected and copied. */
public final class Prose {
  private Prose() {}

  public static TextFlow of(String text, String... classes) {
    return Ui.styled(flow(new Text(Words.printable(text))), classes);
  }

  /** A bold lead, then the rest. */
  public static TextFlow led(String lead, String rest) {
    return flow(
        Ui.styled(new Text(Words.printable(lead) + " "), "strong"),
        new Text(Words.printable(rest)));
  }

  public static TextFlow code(String text) {
    return of(text, "code");
  }

  public static TextFlow flow(Text... parts) {
    var flow = Ui.styled(new SelectableTextFlow(parts), "prose");
    String all = Stream.of(parts).map(Text::getText).collect(joining());
    Ui.offerCopy(
        flow,
        () ->
            Ui.copy(
                flow.getSelectedRangeAsString().isEmpty() ? all : flow.getSelectedRangeAsString()));
    flow.setAccessibleRole(AccessibleRole.TEXT);
    flow.setAccessibleText(all);
    flow.setFocusTraversable(false);
    flow.setMinHeight(Region.USE_PREF_SIZE);
    flow.setMinWidth(0);
    return flow;
  }
}
