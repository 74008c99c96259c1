package dev.sluice.views.record;

import static dev.sluice.model.text.Words.slug;

import dev.sluice.model.rollout.AcceptanceTest;
import dev.sluice.model.rollout.Assessment;
import dev.sluice.model.text.Times;
import dev.sluice.model.text.Words;
import dev.sluice.model.traffic.DrainSettings;
import dev.sluice.views.parts.Mark;
import dev.sluice.views.parts.Prose;
import dev.sluice.views.parts.Ui;
import java.util.ArrayList;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.GridPane;
import javafx.scene.text.TextFlow;

/**
 * What a signer must see: the tests with their provenance, every exception, and each exit taken.
 */
final class Review {
  private Review() {}

  static List<Node> of(Assessment assessment) {
    var tests = new GridPane(14, 4);
    for (AcceptanceTest test : assessment.tests()) {
      tests.addRow(
          test.number(),
          Ui.whole(new Label(test.number() + "  " + test.name())),
          Mark.of(test.status(), true).label(),
          Ui.whole(Ui.label(test.provenance() == null ? "" : slug(test.provenance()), "muted")),
          reason(test));
    }
    var nodes =
        new ArrayList<Node>(
            List.of(
                Ui.label("Acceptance tests", "caption"), tests, Ui.label("Exceptions", "caption")));
    nodes.addAll(
        orNone(
            assessment.exceptions().stream()
                .map(waived -> Prose.led(waived.check().title() + ".", waived.ruling().reason()))
                .toList()));
    nodes.add(Ui.label("Exits taken", "caption"));
    nodes.addAll(orNone(assessment.exits().stream().map(exit -> Prose.of(exit.text())).toList()));
    DrainSettings drain = assessment.endpoint().drain();
    if (assessment.rollout().removalAuthorised().isPresent() && drain.fixedBecause() != null) {
      nodes.add(
          Ui.warning(
              "The drain was judged on a quiet window of %s and gaps of up to %s: %s"
                  .formatted(
                      Times.about(drain.quiet()), Times.about(drain.gap()), drain.fixedBecause())));
    }
    return nodes;
  }

  private static List<TextFlow> orNone(List<TextFlow> lines) {
    return lines.isEmpty() ? List.of(Prose.of("None.")) : lines;
  }

  /** In full, since its end is often the caveat. */
  private static Label reason(AcceptanceTest test) {
    Label reason = Ui.wrapped(Ui.label(Words.printable(test.reason()), "muted", "small"));
    return reason;
  }
}
