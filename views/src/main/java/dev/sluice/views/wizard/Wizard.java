package dev.sluice.views.wizard;

import static dev.sluice.model.text.Words.slug;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.function.Predicate.not;

import atlantafx.base.theme.Styles;
import atlantafx.base.theme.Tweaks;
import dev.sluice.model.endpoint.Login;
import dev.sluice.model.evidence.Connection;
import dev.sluice.model.evidence.Evidence;
import dev.sluice.model.playbook.Gate;
import dev.sluice.model.playbook.Playbook;
import dev.sluice.model.playbook.RolloutStage;
import dev.sluice.model.rollout.Assessment;
import dev.sluice.model.rollout.Rollout;
import dev.sluice.model.text.Times;
import dev.sluice.model.text.Words;
import dev.sluice.views.catalog.CatalogSheet;
import dev.sluice.views.desk.Desk;
import dev.sluice.views.desk.Screen;
import dev.sluice.views.desk.Sheet;
import dev.sluice.views.forms.LoginPrompt;
import dev.sluice.views.forms.RolloutForms;
import dev.sluice.views.gates.GatesSheet;
import dev.sluice.views.history.HistorySheet;
import dev.sluice.views.parts.Tone;
import dev.sluice.views.parts.Ui;
import dev.sluice.views.record.RecordSheet;
import dev.sluice.views.settings.EndpointForm;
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
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/**
 * A resumable page for one rollout, since a drain lasts days. Every stage can be read at any time.
 */
public final class Wizard implements Screen {
  final String name;

  private final Desk desk;
  private final BorderPane root = new BorderPane();
  private final HBox facts = Ui.row(10);
  private final Button deployed;
  private final Button logIn = Ui.button("log-in", "Log in", Feather.LOG_IN, this::logIn);
  private final BooleanProperty probing = new SimpleBooleanProperty();
  private final BooleanProperty finished = new SimpleBooleanProperty();
  private final Queue<Evidence> arriving = new ConcurrentLinkedQueue<>();
  private @Nullable Rail rail;
  private @Nullable Sheet sheet;
  private @Nullable Assessment assessment;

  public Wizard(Desk desk, String name) {
    this.desk = desk;
    this.name = name;
    deployed = Ui.button("deployed", "Record deployment", () -> RolloutForms.deployed(desk, name));
    deployed.disableProperty().bind(finished);
    MenuItem settings =
        Ui.item("Settings…", () -> EndpointForm.edit(desk, requireNonNull(assessment).endpoint()));
    MenuItem abandon = Ui.item("Abandon…", () -> RolloutForms.abandon(desk, name));
    Stream.of(settings, abandon).forEach(item -> item.disableProperty().bind(finished));
    var more =
        Ui.described(
            new MenuButton(
                "",
                new FontIcon(Feather.MORE_HORIZONTAL),
                settings,
                Ui.item("Record a rollback…", () -> RolloutForms.rolledBack(desk, name)),
                abandon),
            "More");
    more.setId("more-actions");
    Button up =
        Ui.styled(
            Ui.button("endpoints-link", "Endpoints", Feather.CHEVRON_LEFT, desk::showEndpoints),
            Styles.FLAT);
    Ui.present(logIn, false);
    facts.setMinWidth(0);
    root.setTop(
        Ui.styled(
            Ui.row(
                8,
                up,
                facts,
                Ui.spacer(),
                logIn,
                deployed,
                Ui.whole(Ui.styled(more, Tweaks.NO_ARROW))),
            "top-bar"));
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
            },
            problem -> {
              setProbing(false);
              desk.tell(Tone.BAD, problem);
            });
  }

  /** Has Sluice log in by itself from now on, and runs the probes, which is where it does. */
  private void logIn() {
    desk.act(
        "Saving",
        _ ->
            desk.workbench()
                .endpoints()
                .edit(
                    name,
                    old ->
                        old.with(
                            old.probe()
                                .with(
                                    requireNonNullElse(
                                        old.probe().credentials().login(),
                                        Login.by(Login.Mode.BROWSER)))),
                    ""),
        _ -> runProbes());
  }

  Button runButton() {
    Button button = Ui.button("run", "Run probes", Feather.PLAY, this::runProbes);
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

  void show(Assessment next) {
    if (assessment != null && next.rollout().position() < assessment.rollout().position()) {
      return;
    }
    assessment = next;
    Rollout rollout = next.rollout();
    finished.set(rollout.gate().isEmpty());
    Ui.present(
        logIn,
        rollout.gate().isPresent()
            && rollout.run().stream()
                .flatMap(run -> run.entry().run().connections().stream())
                .anyMatch(route -> route.state() == Connection.State.NEEDS_LOGIN));
    Label title = Ui.described(Ui.label(name, "brand"), name);
    facts
        .getChildren()
        .setAll(
            name.length() < 30 ? Ui.whole(title) : title,
            Ui.described(
                Ui.label(next.endpoint().probe().url().toString(), "muted"),
                next.endpoint().probe().url().toString()),
            Ui.chip(Words.shorten(next.endpoint().environment(), 16)),
            Ui.chip(rollout.run().isPresent() ? slug(next.topology()) : "not probed"),
            Ui.described(
                Ui.chip(
                    "version "
                        + rollout
                            .version()
                            .map(version ->
                                Words.shorten(version, 8)
                                    + Optional.ofNullable(rollout.split().get(version))
                                        .map(share -> " at " + Words.percent(share / 100))
                                        .orElse(""))
                            .orElse("unknown")),
                "Version " + rollout.version().orElse("unknown")));
    if (root.getScene() != null) {
      desk.status(
          rollout
              .run()
              .map(run ->
                  "Last run "
                      + Times.ago(run.at(), desk.workbench().rollouts().now())
                      + " · "
                      + run.entry().run().summary())
              .orElse("Not probed yet"));
    }
    if (rail == null) {
      rail = new Rail(rollout.playbook(), this::openStage, this::open);
      root.setLeft(rail);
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
    Optional.ofNullable(next.node().lookup(".table-view")).ifPresent(Node::requestFocus);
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
