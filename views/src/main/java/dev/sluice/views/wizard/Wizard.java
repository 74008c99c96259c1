package dev.sluice.views.wizard;

import static java.util.Objects.requireNonNull;
import static java.util.function.Predicate.not;

import dev.sluice.model.evidence.Connection;
import dev.sluice.model.evidence.Evidence;
import dev.sluice.model.playbook.Gate;
import dev.sluice.model.playbook.Playbook;
import dev.sluice.model.playbook.RolloutStage;
import dev.sluice.model.rollout.Assessment;
import dev.sluice.model.rollout.Rollout;
import dev.sluice.model.text.Times;
import dev.sluice.views.catalog.CatalogSheet;
import dev.sluice.views.desk.Desk;
import dev.sluice.views.desk.Screen;
import dev.sluice.views.desk.Sheet;
import dev.sluice.views.gates.GatesSheet;
import dev.sluice.views.history.HistorySheet;
import dev.sluice.views.parts.Ui;
import dev.sluice.views.record.RecordSheet;
import dev.sluice.views.smoke.SmokeSheet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/**
 * A resumable page for one rollout, since a drain lasts days. Every stage can be read at any time.
 * It keeps its nodes from one endpoint to the next, so whatever arrives late names the one it is
 * for.
 */
public final class Wizard implements Screen {
  private final Desk desk;
  private final BorderPane root = new BorderPane();
  private final ScrollPane side = Ui.styled(new ScrollPane(), "side");
  private final BooleanProperty cannotRun = new SimpleBooleanProperty();
  private final Map<Playbook, Rail> rails = new HashMap<>();
  private final TopBar top;
  private final Runs runs;
  private final GateSheet gates;
  private Sheet sheet;
  private @Nullable Assessment assessment;

  public Wizard(Desk desk) {
    this.desk = desk;
    top = new TopBar(desk);
    runs = new Runs(this, desk);
    gates = new GateSheet(this, desk);
    sheet = gates;
    side.setFitToHeight(true);
    side.setFitToWidth(true);
    side.setHbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
    side.setFocusTraversable(false);
    root.setTop(top);
    root.setLeft(side);
  }

  @Override
  public Node node() {
    return root;
  }

  @Override
  public void refresh() {
    String name = name();
    desk.read(() -> desk.workbench().rollouts().assess(name), next -> show(name, next));
  }

  @Override
  public void runProbes() {
    if (!cannotRun.get()) {
      runs.start(name());
    }
  }

  /** Turns to this rollout, at its next gate. */
  public void turnTo(Assessment next) {
    assessment = next;
    // Results that have arrived are of the last endpoint's run.
    gates.views.checks.probing(false);
    side.setContent(rail());
    side.setVvalue(0);
    next.rollout().gate().ifPresentOrElse(this::open, () -> open(Page.RECORD));
    showFrame();
  }

  /** Steps that each make a part of the page, with any rollout to fill it. */
  public List<Runnable> preparations(Assessment sample) {
    Stream<Runnable> parts =
        Stream.of(
            () -> {
              assessment = sample;
              top.show(sample);
            },
            () -> {
              side.setContent(rail());
              rail().show(sample);
            },
            () -> root.setCenter(gates.node()));
    Stream<Runnable> pages =
        Stream.of(Page.GATES, Page.CATALOG)
            .filter(page -> page.serves(sample.rollout().playbook()))
            .map(page -> () -> open(page));
    Stream<Runnable> eachGate = sample.rollout().gates().stream().map(gate -> () -> open(gate));
    return Stream.of(parts, gates.views.preparations(sample), pages, eachGate)
        .flatMap(steps -> steps)
        .toList();
  }

  Assessment assessment() {
    return requireNonNull(assessment);
  }

  boolean shows(String name) {
    return Ui.showing(root) && name.equals(name());
  }

  /** The name is the one that was asked for, which the endpoint may have changed since. */
  void show(String name, Assessment next) {
    if (shows(name) && next.rollout().position() >= assessment().rollout().position()) {
      assessment = next;
      sheet.show(next);
      showFrame();
    }
  }

  Button runButton(String text) {
    Button button = Ui.button("run", text, Feather.PLAY, this::runProbes);
    button.disableProperty().bind(cannotRun);
    return button;
  }

  void open(Gate gate) {
    Playbook playbook = assessment().rollout().playbook();
    gates.turnTo(playbook, gate);
    place(playbook.stageOf(gate), gates);
  }

  void open(Page page) {
    place(
        page,
        switch (page) {
          case GATES -> new GatesSheet(this::open);
          case CATALOG -> new CatalogSheet(desk, runButton(GateSheet.RUN));
          case SMOKE -> new SmokeSheet(desk);
          case HISTORY -> new HistorySheet(desk);
          case RECORD -> new RecordSheet(desk);
        });
  }

  void refocus() {
    if (Ui.showing(root)) {
      desk.refocus();
    }
  }

  void runChanged(String name) {
    if (shows(name)) {
      showFrame();
    }
  }

  void arrived(String name, List<Evidence> results) {
    if (shows(name)) {
      gates.views.checks.arrived(results);
    }
  }

  void connected(String name, Connection connection) {
    if (shows(name) && sheet instanceof CatalogSheet catalog) {
      catalog.connection(connection);
    }
  }

  private String name() {
    return assessment().endpoint().name();
  }

  private Rail rail() {
    return rails.computeIfAbsent(
        assessment().rollout().playbook(),
        playbook -> new Rail(playbook, this::openStage, this::open));
  }

  private void showFrame() {
    Rollout rollout = assessment().rollout();
    gates.views.checks.probing(runs.underWay(name()));
    cannotRun.set(runs.underWay(name()) || rollout.gate().isEmpty());
    top.show(assessment());
    rail().show(assessment());
    desk.status(
        rollout
            .run()
            .map(run ->
                "Last run "
                    + Times.ago(run.at(), desk.workbench().rollouts().now())
                    + " · "
                    + run.entry().run().summary())
            .or(() -> rollout.scan().map(scan -> "Last scan: " + scan.summary()))
            .orElse("Nothing has run yet"));
  }

  /** A stage opens at the gate that is next, or else at its last one. */
  private void openStage(RolloutStage stage) {
    List<Gate> taken = assessment().gates(stage);
    open(taken.stream().filter(not(assessment()::passed)).findFirst().orElse(taken.getLast()));
  }

  private void place(Object railKey, Sheet next) {
    sheet = next;
    rail().select(railKey);
    // Without this, a wide table would push the page out of the window.
    ((Region) next.node()).setMinSize(0, 0);
    root.setCenter(next.node());
    next.show(assessment());
    refocus();
  }
}
