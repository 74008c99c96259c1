package dev.sluice.views.wizard;

import static dev.sluice.model.text.Words.count;
import static dev.sluice.model.text.Words.slug;

import dev.sluice.model.playbook.Gate;
import dev.sluice.model.playbook.Playbook;
import dev.sluice.model.playbook.RolloutStage;
import dev.sluice.model.rollout.AcceptanceTest;
import dev.sluice.model.rollout.Assessment;
import dev.sluice.model.rollout.Standing;
import dev.sluice.model.rollout.Status;
import dev.sluice.model.rollout.Verdict;
import dev.sluice.views.parts.Face;
import dev.sluice.views.parts.Mark;
import dev.sluice.views.parts.Tone;
import dev.sluice.views.parts.Ui;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.Label;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The stages, the acceptance tests and the other pages, down the left side. */
final class Rail extends VBox {
  /** How one stage stands. The icon replaces the number once it is passed. */
  private record Step(Tone tone, Optional<Feather> icon, String summary, boolean taken) {}

  private final Map<Object, ToggleButton> buttons = new HashMap<>();
  private final Face<List<AcceptanceTest>> tests = Mark.squares();

  private final Map<RolloutStage, Face<Step>> steps = new HashMap<>();

  Rail(Playbook playbook, Consumer<RolloutStage> openStage, Consumer<Page> openPage) {
    getStyleClass().add("rail");
    playbook
        .stages()
        .forEach(stage ->
            steps.put(
                stage,
                face(
                    stage,
                    add(stage, "stage-" + stage.number(), "", () -> openStage.accept(stage)))));
    getChildren()
        .add(Ui.styled(new VBox(Ui.label("Acceptance tests", "caption"), tests.node()), "tests"));
    Stream.of(Page.values())
        .filter(page -> page.serves(playbook))
        .forEach(page -> add(page, "page-" + slug(page), page.title, () -> openPage.accept(page)));
  }

  /** Highlights a stage or a page. */
  void select(Object key) {
    buttons.forEach((other, button) -> button.setSelected(other.equals(key)));
  }

  void show(Assessment assessment) {
    steps.forEach((stage, face) -> face.show(step(stage, assessment)));
    tests.show(assessment.tests());
  }

  private static Step step(RolloutStage stage, Assessment assessment) {
    List<Gate> gates = assessment.gates(stage);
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
    String summary =
        gates.isEmpty()
            ? "Not taken"
            : current && assessment.standing() == Standing.DRAINING
                ? "Draining"
                : summary(verdicts, blockers, passed || current);
    return new Step(
        tone,
        Optional.of(blockers.isEmpty() ? Feather.CHECK : Mark.of(blockers.getFirst()).icon())
            .filter(_ -> passed),
        summary,
        !gates.isEmpty());
  }

  private static Face<Step> face(RolloutStage stage, ToggleButton button) {
    var icon = new FontIcon(Feather.CHECK);
    Label badge = Ui.styled(new Label(String.valueOf(stage.number()), icon), "badge", "round");
    Label title = Ui.label(stage.title(), "stage-title");
    Label summary = Ui.label("", "muted", "small");
    button.setGraphic(Ui.row(10, badge, new VBox(title, summary)));
    return new Face<>(
        button,
        step -> {
          step.icon().ifPresent(icon::setIconCode);
          step.tone()
              .on(badge)
              .setContentDisplay(
                  step.icon().isPresent() ? ContentDisplay.GRAPHIC_ONLY : ContentDisplay.TEXT_ONLY);
          step.tone().on(title);
          summary.setText(step.summary());
          button.setDisable(!step.taken());
          button.setAccessibleText(
              "Stage %d, %s: %s".formatted(stage.number(), stage.title(), step.summary()));
        });
  }

  private static String summary(List<Verdict> verdicts, List<Verdict> blockers, boolean reached) {
    if (!reached) {
      long failing = blockers.stream().filter(blocker -> blocker.status() == Status.FAILED).count();
      return failing == 0 ? "Not reached" : "Not reached · " + failing + " failing";
    }
    if (blockers.isEmpty()) {
      long waived =
          verdicts.stream()
              .filter(verdict -> verdict.required() && verdict.status() == Status.WAIVED)
              .count();
      return count(
              verdicts.stream()
                      .filter(verdict -> verdict.required() && verdict.status().holds())
                      .count()
                  - waived,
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

  private ToggleButton add(Object key, String id, String text, Runnable open) {
    var button = new ToggleButton(text);
    button.setId(id);
    button.setMaxWidth(Double.MAX_VALUE);
    button.setOnAction(_ -> open.run());
    buttons.put(key, button);
    getChildren().add(button);
    return button;
  }
}
