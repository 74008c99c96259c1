package dev.sluice.views.wizard;

import static dev.sluice.model.text.Words.count;
import static java.util.Objects.requireNonNull;

import dev.sluice.model.playbook.EdgeChecks;
import dev.sluice.model.playbook.Gate;
import dev.sluice.model.playbook.Gate.Trait;
import dev.sluice.model.playbook.Playbook;
import dev.sluice.model.playbook.RolloutStage;
import dev.sluice.model.playbook.Rule.Basis;
import dev.sluice.model.rollout.Assessment;
import dev.sluice.model.rollout.Status;
import dev.sluice.model.rollout.Verdict;
import dev.sluice.views.audit.AuditSheet;
import dev.sluice.views.checks.ChecksSheet;
import dev.sluice.views.desk.Desk;
import dev.sluice.views.desk.Sheet;
import dev.sluice.views.drain.CanarySheet;
import dev.sluice.views.drain.DrainSheet;
import dev.sluice.views.drain.OriginsSheet;
import dev.sluice.views.drain.RemovalSheet;
import dev.sluice.views.forms.LogForms;
import dev.sluice.views.inventory.FindingsSheet;
import dev.sluice.views.parts.Banner;
import dev.sluice.views.parts.Prose;
import dev.sluice.views.parts.Tone;
import dev.sluice.views.parts.Ui;
import dev.sluice.views.record.RecordForms;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.Label;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.controlsfx.control.SegmentedButton;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** One gate: why it is shut or open, its views, and Back and Next. */
final class GateSheet implements Sheet {
  static final String FINDINGS = "Findings";
  static final String CANARY = "Canary";
  private static final String CHECKS = "Checks";

  final Gate gate;
  final ChecksSheet checks;

  private final Wizard wizard;
  private final Desk desk;
  private final RolloutStage stage;
  private final Map<String, Supplier<Sheet>> views = new LinkedHashMap<>();
  private final Map<String, Sheet> made = new HashMap<>();
  private final SegmentedButton switcher = new SegmentedButton();
  private final HBox pills = Ui.row(6);
  private final Banner banner = new Banner();
  private final StackPane body = Ui.grown(new StackPane());
  private final Button run;
  private final Button back = Ui.button("back", "Back", Feather.CHEVRON_LEFT, () -> {});
  private final Button next = Ui.button("next", "", Feather.CHEVRON_RIGHT, () -> {});
  private final Button finish;
  private final Label hint = Ui.label("", "muted");
  private final VBox root;
  private String view;
  private boolean wasLabelling;
  private @Nullable Assessment assessment;

  GateSheet(Wizard wizard, Desk desk, Playbook playbook, Gate gate) {
    this.wizard = wizard;
    this.desk = desk;
    this.gate = gate;
    stage = playbook.stageOf(gate);
    checks = new ChecksSheet(desk, gate, new Remedies(desk, wizard::open, this::openView)::of);
    run = wizard.runButton();
    finish = Ui.button("finish", gate.action(), Feather.AWARD, () -> {});
    HBox title =
        Ui.row(
            10,
            Ui.whole(Ui.label(stage.title(), "heading")),
            stage.gates().size() > 1
                ? pills
                : Ui.label(
                    "Stage %d of %d".formatted(stage.number(), playbook.stages().size()), "muted"),
            Ui.spacer());
    if (has(Basis.DRAIN)) {
      views.put("Drain", () -> new DrainSheet(desk));
    }
    views.put(CHECKS, () -> checks);
    if (has(Basis.DRAIN_HELD)) {
      views.put("Drain", () -> new DrainSheet(desk));
    }
    if (has(Basis.LABELS) || has(Basis.REVIEWS) || has(Basis.DEPENDENCIES)) {
      views.put(FINDINGS, () -> new FindingsSheet(desk, playbook));
    }
    if (has(Basis.HISTORY) || has(Basis.FIXTURE)) {
      views.put("Histories", AuditSheet::new);
      title
          .getChildren()
          .add(Ui.button("audit", "Audit history…", () -> AuditSheet.audit(desk, wizard.name)));
    }
    if (has(Basis.DRAIN) || has(Basis.DRAIN_HELD)) {
      views.put("Removal steps", RemovalSheet::new);
      title.getChildren().add(LogForms.watchButton(desk, wizard.name));
    }
    if (has(Basis.CANARY)) {
      views.put(CANARY, () -> new CanarySheet(desk));
    }
    if (has(Basis.CANARY) || gate.checks().contains(EdgeChecks.APPROVED)) {
      views.put("Origins seen", OriginsSheet::new);
    }
    if (has(Basis.DRAIN) || has(Basis.DRAIN_HELD) || views.containsKey("Origins seen")) {
      title
          .getChildren()
          .add(Ui.button("import", "Import logs…", () -> LogForms.importLogs(desk, wizard.name)));
    }
    title.getChildren().add(run);
    view = views.keySet().iterator().next();
    views.keySet().forEach(this::addToggle);
    Ui.present(switcher, views.size() > 1);
    next.setContentDisplay(ContentDisplay.RIGHT);
    root =
        Ui.styled(
            new VBox(
                title,
                banner,
                body,
                Ui.row(10, back, Ui.whole(switcher), Ui.spacer(), hint, finish, next)),
            "page");
    if (stage.gates().size() == 1 || gate.equals(stage.gates().getFirst())) {
      root.getChildren().add(1, Prose.of(stage.purpose(), "muted"));
    }
  }

  @Override
  public Node node() {
    return root;
  }

  @Override
  public void show(Assessment shown) {
    assessment = shown;
    List<Gate> gates = shown.rollout().gates();
    int index = gates.indexOf(gate);
    boolean current = shown.rollout().gate().equals(Optional.of(gate));
    List<Verdict> blockers = shown.blockers(gate);
    say(shown, current, blockers);
    pills
        .getChildren()
        .setAll(
            stage.gates().stream()
                .filter(gates::contains)
                .map(other -> pill(other, shown))
                .toList());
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
        pass(shown, onward);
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
    finish.setOnAction(_ -> signOff(shown));
    boolean labelling =
        current
            && blockers.stream()
                .limit(1)
                .anyMatch(blocker ->
                    Set.of(Basis.LABELS, Basis.REVIEWS).contains(blocker.check().rule().basis()));
    // Once the last finding has its label, what is left to do is among the checks.
    openView(wasLabelling && !labelling && view.equals(FINDINGS) ? CHECKS : view);
    wasLabelling = labelling;
  }

  private void say(Assessment shown, boolean current, List<Verdict> blockers) {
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

  private void pass(Assessment seen, Runnable onward) {
    if (gate.is(Trait.SIGN_OFF)) {
      signOff(seen);
    } else {
      next.setDisable(true);
      desk.act(
          "Passing the gate",
          _ -> desk.workbench().decisions().advance(wizard.name, seen.rollout().position()),
          passed -> {
            desk.dismiss();
            wizard.show(passed);
            onward.run();
          });
    }
  }

  private void signOff(Assessment seen) {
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
    pill.setSelected(other.equals(gate));
    pill.setOnAction(_ -> wizard.open(other));
    return (shown.passed(other)
            ? Tone.GOOD
            : shown.rollout().gate().equals(Optional.of(other)) ? Tone.HERE : Tone.PLAIN)
        .on(pill);
  }

  private void addToggle(String name) {
    var toggle = new ToggleButton(name);
    toggle.setId("view-" + name.toLowerCase(Locale.ROOT).replace(' ', '-'));
    toggle.setOnAction(_ -> openView(name));
    switcher.getButtons().add(toggle);
  }

  private void openView(String name) {
    Supplier<Sheet> maker = views.get(name);
    if (maker == null) {
      // A finding can shut a gate that has no list of its own; the first gate has one.
      wizard.open(requireNonNull(assessment).rollout().gates().getFirst());
      return;
    }
    Sheet sheet = made.computeIfAbsent(name, _ -> maker.get());
    view = name;
    switcher.getButtons().forEach(toggle -> toggle.setSelected(toggle.getText().equals(name)));
    if (!body.getChildren().contains(sheet.node())) {
      body.getChildren().setAll(sheet.node());
      desk.refocus();
    }
    sheet.show(requireNonNull(assessment));
  }

  private boolean has(Basis basis) {
    return gate.checks().stream().anyMatch(check -> check.rule().basis() == basis);
  }
}
