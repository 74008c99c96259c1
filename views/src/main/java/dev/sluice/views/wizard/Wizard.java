package dev.sluice.views.wizard;

import static java.util.Objects.requireNonNull;
import static java.util.function.Predicate.not;

import dev.sluice.model.evidence.Connection;
import dev.sluice.model.evidence.Evidence;
import dev.sluice.model.evidence.Topology;
import dev.sluice.model.inventory.Scan;
import dev.sluice.model.playbook.Gate;
import dev.sluice.model.playbook.Playbook;
import dev.sluice.model.playbook.RolloutStage;
import dev.sluice.model.playbook.Rule;
import dev.sluice.model.rollout.Assessment;
import dev.sluice.model.rollout.Rollout;
import dev.sluice.model.rollout.Verdict;
import dev.sluice.model.text.Times;
import dev.sluice.views.catalog.CatalogSheet;
import dev.sluice.views.desk.Desk;
import dev.sluice.views.desk.Screen;
import dev.sluice.views.desk.Sheet;
import dev.sluice.views.forms.LoginPrompt;
import dev.sluice.views.gates.GatesSheet;
import dev.sluice.views.history.HistorySheet;
import dev.sluice.views.parts.Mark;
import dev.sluice.views.parts.Tone;
import dev.sluice.views.parts.Ui;
import dev.sluice.views.record.RecordSheet;
import dev.sluice.views.smoke.SmokeSheet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.stream.Stream;
import javafx.application.Platform;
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
 */
public final class Wizard implements Screen {
  final String name;

  private final Desk desk;
  private final BorderPane root = new BorderPane();
  private final TopBar top;
  private final BooleanProperty probing = new SimpleBooleanProperty();
  private final BooleanProperty finished = new SimpleBooleanProperty();
  private final Queue<Evidence> arriving = new ConcurrentLinkedQueue<>();
  private @Nullable Rail rail;
  private @Nullable Sheet sheet;
  private @Nullable Assessment assessment;

  public Wizard(Desk desk, String name) {
    this.desk = desk;
    this.name = name;
    top = new TopBar(desk, name);
    root.setTop(top);
  }

  @Override
  public Node node() {
    return root;
  }

  @Override
  public void refresh() {
    desk.read(() -> desk.workbench().rollouts().assess(name), this::show);
  }

  @Override
  public void runProbes() {
    if (probing.get() || finished.get()) {
      return;
    }
    desk.dismiss();
    setProbing(true);
    LoginPrompt listener =
        new LoginPrompt(desk) {
          @Override
          public void connection(Connection connection) {
            Platform.runLater(() -> {
              if (sheet instanceof CatalogSheet catalog) {
                catalog.connection(connection);
              }
            });
          }

          @Override
          public void result(Evidence result) {
            arriving.add(result);
            Platform.runLater(Wizard.this::showArrivals);
          }
        };
    desk.work()
        .start(
            "Probing " + name,
            _ -> desk.workbench().run(name, listener.forThisJob()),
            ran -> {
              show(ran);
              setProbing(false);
              if (root.getScene() != null) {
                sayWhatWasFound(ran);
              }
            },
            problem -> {
              setProbing(false);
              desk.tell(Tone.BAD, problem);
            });
  }

  /** The gate in view may be far from what the probes found, so that is said too. */
  private void sayWhatWasFound(Assessment ran) {
    if (ran.rollout().run().isEmpty()) {
      desk.tell(Tone.HERE, "Scanned: " + ran.rollout().scan().map(Scan::summary).orElse("") + ".");
      return;
    }
    Optional<Verdict> worst =
        Verdict.blockers(ran.verdicts().stream().filter(Verdict::onTheWire).toList()).stream()
            .findFirst();
    if (ran.topology() == Topology.LEGACY_ONLY
        && ran.rollout().gates().stream()
            .limit(ran.rollout().passed().size() + 1L)
            .noneMatch(gate -> gate.is(Gate.Trait.ROLLBACK_POINT))) {
      desk.tell(
          Tone.HERE,
          "The server is legacy-only, as expected before the migration. Work through this stage's"
              + " checks.");
    } else if (worst.isEmpty()) {
      desk.tell(Tone.GOOD, "Every required probe holds. " + ran.topology().meaning());
    } else if (!ran.blockers().contains(worst.get())) {
      Gate gate = ran.rollout().playbook().gateOf(worst.get().check());
      desk.tell(
          Mark.of(worst.get()).tone(),
          (worst.get().sentence() + " " + worst.get().detail()).strip(),
          () -> open(gate));
    }
  }

  Button runButton() {
    Button button =
        Ui.button(
            "run",
            requireNonNull(assessment).rollout().playbook().has(Rule.Basis.PROBE)
                ? "Run probes"
                : "Scan again",
            Feather.PLAY,
            this::runProbes);
    button.disableProperty().bind(probing.or(finished));
    return button;
  }

  void open(Gate gate) {
    Playbook playbook = requireNonNull(assessment).rollout().playbook();
    var opened = new GateSheet(this, desk, playbook, gate);
    opened.checks.probing(probing.get());
    place(playbook.stageOf(gate), opened);
  }

  void open(Page page) {
    place(
        page,
        switch (page) {
          case GATES -> new GatesSheet(this::open);
          case CATALOG -> new CatalogSheet(desk, runButton());
          case SMOKE -> new SmokeSheet(desk);
          case HISTORY -> new HistorySheet(desk);
          case RECORD -> new RecordSheet(desk);
        });
  }

  public void show(Assessment next) {
    if (assessment != null && next.rollout().position() < assessment.rollout().position()) {
      return;
    }
    assessment = next;
    Rollout rollout = next.rollout();
    finished.set(rollout.gate().isEmpty());
    top.show(next);
    if (root.getScene() != null) {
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
    if (rail == null) {
      rail = new Rail(rollout.playbook(), this::openStage, this::open);
      var side = Ui.styled(new ScrollPane(rail), "side");
      side.setFitToHeight(true);
      side.setFitToWidth(true);
      side.setHbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
      side.setFocusTraversable(false);
      root.setLeft(side);
      rollout.gate().ifPresentOrElse(this::open, () -> open(Page.RECORD));
    } else {
      requireNonNull(sheet).show(next);
    }
    rail.show(next);
  }

  /** A stage opens at the gate that is next, or else at its last one. */
  private void openStage(RolloutStage stage) {
    Assessment shown = requireNonNull(assessment);
    List<Gate> gates = stage.gates().stream().filter(shown.rollout().gates()::contains).toList();
    open(gates.stream().filter(not(shown::passed)).findFirst().orElse(gates.getLast()));
  }

  private void place(Object railKey, Sheet next) {
    sheet = next;
    requireNonNull(rail).select(railKey);
    // Without this, a wide table would push the page out of the window.
    ((Region) next.node()).setMinSize(0, 0);
    root.setCenter(next.node());
    next.show(requireNonNull(assessment));
    desk.refocus();
  }

  private void setProbing(boolean underWay) {
    probing.set(underWay);
    if (sheet instanceof GateSheet gate) {
      gate.checks.probing(underWay);
    }
  }

  private void showArrivals() {
    List<Evidence> batch = Stream.generate(arriving::poll).takeWhile(Objects::nonNull).toList();
    if (!batch.isEmpty() && probing.get() && sheet instanceof GateSheet gate) {
      gate.checks.arrived(batch);
    }
  }
}
