package dev.sluice.views.wizard;

import static dev.sluice.model.text.Words.count;
import static dev.sluice.model.text.Words.slug;
import static java.util.Objects.requireNonNull;

import dev.sluice.model.playbook.Gate;
import dev.sluice.model.playbook.Playbook;
import dev.sluice.model.playbook.RolloutStage;
import dev.sluice.model.rollout.Assessment;
import dev.sluice.model.rollout.Standing;
import dev.sluice.model.rollout.Status;
import dev.sluice.model.rollout.Verdict;
import dev.sluice.views.parts.Mark;
import dev.sluice.views.parts.Tone;
import dev.sluice.views.parts.Ui;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.scene.control.Label;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The stages, the acceptance tests and the other pages, down the left side. */
final class Rail extends VBox {
  private final Map<Object, ToggleButton> buttons = new HashMap<>();
  private final VBox tests = Ui.styled(new VBox(), "tests");

  private List<Object> shown = List.of();

  Rail(Playbook playbook, Consumer<RolloutStage> openStage, Consumer<Page> openPage) {
    getStyleClass().add("rail");
    playbook
        .stages()
        .forEach(stage -> add(stage, "stage-" + stage.number(), "", () -> openStage.accept(stage)));
    getChildren().add(tests);
    Stream.of(Page.values())
        .filter(page -> page.serves(playbook))
        .forEach(page -> add(page, "page-" + slug(page), page.title, () -> openPage.accept(page)));
  }

  /** Highlights a stage or a page. */
  void select(Object key) {
    buttons.forEach((other, button) -> button.setSelected(other.equals(key)));
  }

  void show(Assessment assessment) {
    List<Object> state =
        List.of(
            assessment.rollout().passed().size(),
            assessment.rollout().gates().size(),
            assessment.standing(),
            assessment.verdicts().stream().map(Verdict::status).toList());
    if (state.equals(shown)) {
      return;
    }
    shown = state;
    for (RolloutStage stage : assessment.rollout().playbook().stages()) {
      List<Gate> gates =
          stage.gates().stream().filter(assessment.rollout().gates()::contains).toList();
      boolean passed = !gates.isEmpty() && gates.stream().allMatch(assessment::passed);
      boolean current = !passed && stage.equals(assessment.stage());
      List<Verdict> verdicts =
          assessment.verdicts(
              current
                  ? assessment.rollout().gate().map(Gate::checks).orElse(List.of())
                  : stage.checks());
      List<Verdict> blockers = Verdict.blockers(verdicts);
      // A passed gate is history, but green must not hide that its checks no longer hold.
      Tone tone =
          current
              ? Tone.HERE
              : !passed
                  ? Tone.PLAIN
                  : blockers.isEmpty()
                      ? Tone.GOOD
                      : blockers.getFirst().status() == Status.FAILED ? Tone.BAD : Tone.WARY;
      Label badge =
          tone.on(Ui.label(passed ? "" : String.valueOf(stage.number()), "badge", "round"));
      badge.setGraphic(
          passed
              ? new FontIcon(
                  blockers.isEmpty() ? Feather.CHECK : Mark.of(blockers.getFirst()).icon())
              : null);
      String summary =
          gates.isEmpty()
              ? "Not taken"
              : current && assessment.standing() == Standing.DRAINING
                  ? "Draining"
                  : summary(verdicts, blockers, passed || current);
      ToggleButton button = requireNonNull(buttons.get(stage));
      button.setDisable(gates.isEmpty());
      button.setGraphic(
          Ui.row(
              10,
              badge,
              new VBox(
                  Ui.label(stage.title(), current ? "strong" : "plain"),
                  Ui.label(summary, "muted", "small"))));
      button.setAccessibleText(
          "Stage %d, %s: %s".formatted(stage.number(), stage.title(), summary));
    }
    tests
        .getChildren()
        .setAll(Ui.label("Acceptance tests", "caption"), Mark.squares(assessment.tests()));
  }

  private static String summary(List<Verdict> verdicts, List<Verdict> blockers, boolean reached) {
    if (!reached) {
      long failing = blockers.stream().filter(blocker -> blocker.status() == Status.FAILED).count();
      return failing == 0 ? "Not reached" : "Not reached · " + failing + " failing";
    }
    if (blockers.isEmpty()) {
      long waived = verdicts.stream().filter(verdict -> verdict.status() == Status.WAIVED).count();
      return count(
              verdicts.stream().filter(verdict -> verdict.status().holds()).count() - waived,
              "check holds",
              "checks hold")
          + (waived == 0 ? "" : " · " + waived + " waived");
    }
    Verdict worst = blockers.getFirst();
    return count(
            blockers.stream().filter(blocker -> blocker.status() == worst.status()).count(),
            "check")
        + " "
        + Mark.of(worst).word().toLowerCase(Locale.ROOT);
  }

  private void add(Object key, String id, String text, Runnable open) {
    var button = new ToggleButton(text);
    button.setId(id);
    button.setMaxWidth(Double.MAX_VALUE);
    button.setOnAction(_ -> open.run());
    buttons.put(key, button);
    getChildren().add(button);
  }
}
