package dev.sluice.views.parts;

import static dev.sluice.model.text.Words.slug;

import dev.sluice.model.evidence.Provenance;
import dev.sluice.model.rollout.AcceptanceTest;
import dev.sluice.model.rollout.Standing;
import dev.sluice.model.rollout.Status;
import dev.sluice.model.rollout.Verdict;
import java.util.List;
import javafx.scene.AccessibleRole;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.StackPane;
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

  public static Mark of(Provenance provenance) {
    return new Mark(
        slug(provenance),
        switch (provenance) {
          case PROBED -> Feather.ACTIVITY;
          case IMPORTED -> Feather.DOWNLOAD;
          case ATTESTED -> Feather.USER;
        },
        Tone.PLAIN);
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

  public Node label() {
    Face<Mark> face = face();
    face.show(this);
    return face.node();
  }

  public static Face<Mark> face() {
    var icon = new FontIcon(Feather.CIRCLE);
    Label label = Ui.whole(Ui.styled(new Label("", icon), "status"));
    return new Face<>(
        label,
        mark -> {
          mark.tone.on(label).setText(mark.word);
          icon.setIconCode(mark.icon);
        });
  }

  /** The acceptance tests as a row of squares. */
  public static Face<List<AcceptanceTest>> squares() {
    return Face.each(Ui.row(2), Mark::square);
  }

  private static Face<AcceptanceTest> square() {
    var icon = new FontIcon(Feather.CIRCLE);
    StackPane square = Ui.styled(new StackPane(icon), "badge", "square");
    square.setAccessibleRole(AccessibleRole.TEXT);
    return new Face<>(
        square,
        test -> {
          Mark mark = of(test.status(), true);
          icon.setIconCode(mark.icon);
          icon.setVisible(test.status() != Status.MISSING);
          Ui.described(
              mark.tone.on(square),
              "Test %d, %s: %s%s"
                  .formatted(
                      test.number(),
                      test.name(),
                      slug(test.status()),
                      test.provenance() == null ? "" : " (" + slug(test.provenance()) + ")"));
        });
  }
}
