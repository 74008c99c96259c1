package dev.sluice.views.wizard;

import dev.sluice.model.playbook.EdgeChecks;
import dev.sluice.model.playbook.Gate;
import dev.sluice.model.playbook.Playbook;
import dev.sluice.model.playbook.Rule.Basis;
import dev.sluice.model.rollout.Assessment;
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
import dev.sluice.views.parts.Ui;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.scene.control.Button;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.StackPane;
import org.controlsfx.control.SegmentedButton;

/** The views of one gate, the switch between them, and the buttons that bring their data. */
final class GateViews {
  static final String FINDINGS = "Findings";
  static final String CANARY = "Canary";
  private static final String CHECKS = "Checks";
  private static final String DRAIN = "Drain";
  private static final String HISTORIES = "Histories";
  private static final String REMOVAL = "Removal steps";
  private static final String ORIGINS = "Origins seen";

  final ChecksSheet checks;

  final SegmentedButton switcher = Ui.whole(new SegmentedButton());
  final StackPane body = Ui.grown(new StackPane());

  private final Wizard wizard;
  private final Desk desk;
  private final DrainSheet drain;
  private final Map<String, Supplier<Sheet>> makers = new LinkedHashMap<>();
  private final Map<String, Sheet> made = new HashMap<>();
  private final Map<String, ToggleButton> toggles = new HashMap<>();
  private String view = CHECKS;
  private boolean wasLabelling;
  private boolean wasRemoving;

  GateViews(Wizard wizard, Desk desk) {
    this.wizard = wizard;
    this.desk = desk;
    drain = new DrainSheet(desk, wizard::refocus);
    checks = new ChecksSheet(desk, new Remedies(desk, wizard::open, this::open)::of);
  }

  /** The views that a gate opens on keep their nodes. The others are made afresh. */
  void turnTo(Playbook playbook, Gate gate) {
    checks.turnTo(gate);
    made.clear();
    makers.clear();
    if (has(gate, Basis.DRAIN)) {
      makers.put(DRAIN, () -> drain);
    }
    makers.put(CHECKS, () -> checks);
    if (has(gate, Basis.DRAIN_HELD)) {
      makers.put(DRAIN, () -> drain);
    }
    if (has(gate, Basis.LABELS, Basis.REVIEWS, Basis.DEPENDENCIES)) {
      makers.put(FINDINGS, () -> new FindingsSheet(desk, playbook));
    }
    if (has(gate, Basis.HISTORY, Basis.FIXTURE)) {
      makers.put(HISTORIES, AuditSheet::new);
    }
    if (makers.containsKey(DRAIN)) {
      makers.put(REMOVAL, RemovalSheet::new);
    }
    if (has(gate, Basis.CANARY)) {
      makers.put(CANARY, () -> new CanarySheet(desk));
    }
    if (makers.containsKey(CANARY) || gate.checks().contains(EdgeChecks.APPROVED)) {
      makers.put(ORIGINS, OriginsSheet::new);
    }
    view = makers.keySet().iterator().next();
    wasLabelling = false;
    wasRemoving = false;
    Ui.fill(
        switcher.getButtons(),
        makers.keySet().stream().map(name -> toggles.computeIfAbsent(name, this::toggle)).toList());
    Ui.present(switcher, makers.size() > 1);
  }

  Stream<Runnable> preparations(Assessment sample) {
    return Stream.of(
        () -> body.getChildren().setAll(drain.node()),
        () -> drain.show(sample),
        () -> body.getChildren().setAll(checks.node()));
  }

  List<Button> buttons(String endpoint) {
    var buttons = new ArrayList<Button>();
    if (makers.containsKey(HISTORIES)) {
      buttons.add(Ui.button("audit", "Audit history…", () -> AuditSheet.audit(desk, endpoint)));
    }
    if (makers.containsKey(DRAIN)) {
      buttons.add(LogForms.watchButton(desk, endpoint));
    }
    if (makers.containsKey(DRAIN) || makers.containsKey(ORIGINS)) {
      buttons.add(Ui.button("import", "Import logs…", () -> LogForms.importLogs(desk, endpoint)));
    }
    return buttons;
  }

  /** The blockers are those of the gate to pass next, and none for any other. */
  void show(List<Verdict> blockers) {
    boolean labelling =
        blockers.stream()
            .limit(1)
            .anyMatch(blocker ->
                Set.of(Basis.LABELS, Basis.REVIEWS).contains(blocker.check().rule().basis()));
    boolean removing =
        wizard.assessment().removedAt().isEmpty()
            && blockers.stream()
                .anyMatch(blocker -> blocker.check().rule().basis() == Basis.LANE_GONE);
    // Once the last finding has its label, or the lane is gone, what is left is among the checks.
    boolean done =
        view.equals(FINDINGS)
            ? wasLabelling && !labelling
            : view.equals(REMOVAL) && wasRemoving && !removing;
    open(removing && !wasRemoving ? REMOVAL : done ? CHECKS : view);
    wasLabelling = labelling;
    wasRemoving = removing;
  }

  private void open(String name) {
    Supplier<Sheet> maker = makers.get(name);
    if (maker == null) {
      // A finding can shut a gate that has no list of its own; the first gate has one.
      wizard.open(wizard.assessment().rollout().gates().getFirst());
      open(makers.containsKey(name) ? name : view);
      return;
    }
    Sheet sheet = made.computeIfAbsent(name, _ -> maker.get());
    view = name;
    toggles.forEach((other, toggle) -> toggle.setSelected(other.equals(name)));
    if (!body.getChildren().contains(sheet.node())) {
      body.getChildren().setAll(sheet.node());
      wizard.refocus();
    }
    sheet.show(wizard.assessment());
  }

  private ToggleButton toggle(String name) {
    var toggle = new ToggleButton(name);
    toggle.setId("view-" + name.toLowerCase(Locale.ROOT).replace(' ', '-'));
    toggle.setOnAction(_ -> open(name));
    return toggle;
  }

  private static boolean has(Gate gate, Basis... any) {
    return gate.checks().stream().anyMatch(check -> List.of(any).contains(check.rule().basis()));
  }
}
