package dev.sluice.views.wizard;

import static dev.sluice.model.text.Words.count;
import static java.util.Objects.requireNonNull;

import dev.sluice.model.playbook.Gate;
import dev.sluice.model.playbook.Gate.Trait;
import dev.sluice.model.playbook.Playbook;
import dev.sluice.model.playbook.RolloutStage;
import dev.sluice.model.playbook.Rule.Basis;
import dev.sluice.model.rollout.Assessment;
import dev.sluice.model.rollout.Status;
import dev.sluice.model.rollout.Verdict;
import dev.sluice.views.desk.Desk;
import dev.sluice.views.desk.Sheet;
import dev.sluice.views.parts.Banner;
import dev.sluice.views.parts.Prose;
import dev.sluice.views.parts.Tone;
import dev.sluice.views.parts.Ui;
import dev.sluice.views.record.RecordForms;
import java.util.List;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.Label;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** One gate: why it is shut or open, its views, and Back and Next. */
final class GateSheet implements Sheet {
  static final String RUN = "Run probes";

  final GateViews views;

  private final Wizard wizard;
  private final Desk desk;

  private final Label heading = Ui.whole(Ui.label("", "heading"));
  private final Label number = Ui.label("", "muted");
  private final HBox pills = Ui.row(6);
  private final HBox extras = Ui.row(10);
  private final VBox purpose = new VBox();
  private final Banner banner = new Banner();
  private final Button run;
  private final Button back = Ui.button("back", "Back", Feather.CHEVRON_LEFT, () -> {});
  private final Button next = Ui.button("next", "", Feather.CHEVRON_RIGHT, () -> {});
  private final Button finish = Ui.button("finish", "", Feather.AWARD, () -> {});
  private final Label hint = Ui.label("", "muted");
  private final VBox root;
  private @Nullable Gate turnedTo;

  GateSheet(Wizard wizard, Desk desk) {
    this.wizard = wizard;
    this.desk = desk;
    views = new GateViews(wizard, desk);
    run = wizard.runButton(RUN);
    next.setContentDisplay(ContentDisplay.RIGHT);
    root =
        Ui.styled(
            new VBox(
                Ui.row(10, heading, number, pills, Ui.spacer(), extras, run),
                purpose,
                banner,
                views.body,
                Ui.row(10, back, views.switcher, Ui.spacer(), hint, finish, next)),
            "page");
  }

  void turnTo(Playbook playbook, Gate gate) {
    turnedTo = gate;
    RolloutStage stage = playbook.stageOf(gate);
    views.turnTo(playbook, gate);
    heading.setText(stage.title());
    number.setText("Stage %d of %d".formatted(stage.number(), playbook.stages().size()));

    extras.getChildren().setAll(views.buttons(wizard.assessment().endpoint().name()));
    run.setText(playbook.has(Basis.PROBE) ? RUN : "Scan again");
    purpose.getChildren().setAll(Prose.of(stage.purpose(), "muted"));
    Ui.present(purpose, gate.equals(stage.gates().getFirst()));
    finish.setText(gate.action());
  }

  @Override
  public Node node() {
    return root;
  }

  @Override
  public void show(Assessment shown) {
    Gate gate = requireNonNull(turnedTo);
    List<Gate> gates = shown.rollout().gates();
    List<Gate> ofStage = shown.gates(shown.rollout().playbook().stageOf(gate));
    int index = gates.indexOf(gate);
    boolean current = shown.rollout().gate().equals(Optional.of(gate));
    List<Verdict> blockers = shown.blockers(gate);
    say(shown, gate, current, blockers);
    pills.getChildren().setAll(ofStage.stream().map(other -> pill(other, shown)).toList());
    Ui.present(pills, ofStage.size() > 1);
    Ui.present(number, ofStage.size() <= 1);
    back.setOnAction(_ -> {
      if (index > 0) {
        wizard.open(gates.get(index - 1));
      } else {
        desk.showEndpoints();
      }
    });
    Optional<Gate> following = gates.stream().skip(index + 1L).findFirst();
    Runnable onward = () -> following.ifPresentOrElse(wizard::open, () -> wizard.open(Page.RECORD));
    String onwardText = following.map(other -> "Next: " + other.title()).orElse("Next: Record");
    next.setText(
        current && (gate.is(Trait.SIGN_OFF) || gate.is(Trait.AUTHORISES_REMOVAL))
            ? gate.action()
            : onwardText);
    next.setDisable(current && !blockers.isEmpty());
    next.setOnAction(_ -> {
      if (current) {
        pass(shown, gate, onward);
      } else {
        onward.run();
      }
    });
    hint.setText(
        !current
            ? ""
            : blockers.isEmpty()
                ? "This gate is open"
                : count(blockers.size(), "check keeps", "checks keep") + " this gate shut");
    Ui.primary(next, current && blockers.isEmpty());
    Ui.primary(run, current && !blockers.isEmpty() && blockers.getFirst().awaitsRun());
    Ui.present(finish, current && gate.is(Trait.MAY_FINISH));
    finish.setDisable(!blockers.isEmpty());
    finish.setOnAction(_ -> signOff(shown, gate));
    views.show(current ? blockers : List.of());
  }

  private void say(Assessment shown, Gate gate, boolean current, List<Verdict> blockers) {
    if (current || shown.rollout().gate().isEmpty()) {
      banner.say(shown);
    } else if (!shown.passed(gate)) {
      banner.say(
          Tone.PLAIN,
          "Not reached yet.",
          "The rollout is at stage %d, %s. Checks can run at any time."
              .formatted(shown.stage().number(), shown.stage().title()));
    } else if (blockers.isEmpty()) {
      banner.say(
          Tone.GOOD,
          "Passed.",
          shown.rollout().playbook().rechecked(gate)
              ? "Its checks still hold."
              : "These are its checks as they stood then.");
    } else {
      banner.say(
          blockers.getFirst().status() == Status.FAILED ? Tone.BAD : Tone.WARY,
          "Passed earlier, but now: " + blockers.getFirst().sentence(),
          "The last stage's gates need it to hold. " + blockers.getFirst().nextAction());
    }
  }

  private void pass(Assessment seen, Gate gate, Runnable onward) {
    if (gate.is(Trait.SIGN_OFF)) {
      signOff(seen, gate);
    } else {
      String name = seen.endpoint().name();
      next.setDisable(true);
      desk.act(
          "Passing the gate",
          _ -> desk.workbench().decisions().advance(name, seen.rollout().position()),
          passed -> {
            if (wizard.shows(name)) {
              desk.dismiss();
              wizard.show(name, passed);
              onward.run();
            }
          });
    }
  }

  private void signOff(Assessment seen, Gate gate) {
    RecordForms.signOff(desk, seen, gate, () -> wizard.open(Page.RECORD));
  }

  private Node pill(Gate other, Assessment shown) {
    var pill =
        Ui.whole(
            Ui.styled(
                new ToggleButton(
                    other.title(), shown.passed(other) ? new FontIcon(Feather.CHECK) : null),
                "chip"));
    pill.setId("gate-" + other.id());
    pill.setSelected(other.equals(turnedTo));
    pill.setOnAction(_ -> wizard.open(other));
    return (shown.passed(other)
            ? Tone.GOOD
            : shown.rollout().gate().equals(Optional.of(other)) ? Tone.HERE : Tone.PLAIN)
        .on(pill);
  }
}
