package dev.sluice.views.parts;

import static dev.sluice.model.text.Words.slug;

import dev.sluice.model.rollout.AcceptanceTest;
import dev.sluice.model.rollout.Standing;
import dev.sluice.model.rollout.Status;
import dev.sluice.model.rollout.Verdict;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** A status as a word, a shape and a colour, so that none of the three has to carry it alone. */
public record Mark(String word, Feather icon, Tone tone) {
  public static final Mark PENDING = new Mark("Probing", Feather.MORE_HORIZONTAL, Tone.PLAIN);

  public static Mark of(Status status, boolean required) {
    if (!required && !status.holds()) {
      return status == Status.MISSING
          ? new Mark("Optional", Feather.CIRCLE, Tone.PLAIN)
          : new Mark("Advice", Feather.ALERT_TRIANGLE, Tone.WARY);
    }
    return switch (status) {
      case PASSED -> new Mark("Passed", Feather.CHECK, Tone.GOOD);
      case FAILED -> new Mark("Failed", Feather.X, Tone.BAD);
      case STALE -> new Mark("Stale", Feather.CLOCK, Tone.WARY);
      case INCONCLUSIVE -> new Mark("Unknown", Feather.HELP_CIRCLE, Tone.WARY);
      case WAIVED -> new Mark("Waived", Feather.FLAG, Tone.WARY);
      case MISSING -> new Mark("To do", Feather.CIRCLE, Tone.PLAIN);
      case NOT_APPLICABLE -> new Mark("n/a", Feather.MINUS, Tone.PLAIN);
    };
  }

  public static Mark of(Verdict verdict) {
    return of(verdict.status(), verdict.required());
  }

  public static Mark of(Standing standing) {
    return switch (standing) {
      case BLOCKED -> new Mark("Blocked", Feather.X, Tone.BAD);
      case STALE -> new Mark("Stale", Feather.CLOCK, Tone.WARY);
      case WAITING -> new Mark("Waiting", Feather.CIRCLE, Tone.PLAIN);
      case DRAINING -> new Mark("Draining", Feather.TRENDING_DOWN, Tone.WARY);
      case READY -> new Mark("Ready", Feather.CHECK, Tone.GOOD);
      case SIGNED -> new Mark("Signed", Feather.AWARD, Tone.GOOD);
      case ABANDONED -> new Mark("Abandoned", Feather.SLASH, Tone.PLAIN);
    };
  }

  public Label label() {
    Label label = tone.on(Ui.label(word, "status"));
    label.setGraphic(new FontIcon(icon));
    label.setMinWidth(Region.USE_PREF_SIZE);
    return label;
  }

  /** The acceptance tests as a row of squares. */
  public static HBox squares(List<AcceptanceTest> tests) {
    return Ui.row(
        2,
        tests.stream()
            .map(test -> {
              Mark mark = of(test.status(), true);
              Label square = mark.tone.on(Ui.label("", "badge", "square"));
              square.setGraphic(test.status() == Status.MISSING ? null : new FontIcon(mark.icon));
              return Ui.described(
                  square,
                  "Test %d, %s: %s%s"
                      .formatted(
                          test.number(),
                          test.name(),
                          slug(test.status()),
                          test.provenance() == null ? "" : " (" + slug(test.provenance()) + ")"));
            })
            .toArray(Node[]::new));
  }
}
