package dev.sluice.views.wizard;

import static dev.sluice.model.text.Words.slug;

import atlantafx.base.theme.Styles;
import atlantafx.base.theme.Tweaks;
import dev.sluice.model.evidence.Connection;
import dev.sluice.model.evidence.Topology;
import dev.sluice.model.playbook.Rule;
import dev.sluice.model.rollout.Assessment;
import dev.sluice.model.rollout.Rollout;
import dev.sluice.model.text.Words;
import dev.sluice.views.desk.Desk;
import dev.sluice.views.forms.RolloutForms;
import dev.sluice.views.parts.Face;
import dev.sluice.views.parts.Tone;
import dev.sluice.views.parts.Ui;
import dev.sluice.views.settings.EndpointForm;
import java.util.Optional;
import javafx.geometry.Pos;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** Which rollout this is, and what can be done to it as a whole. */
final class TopBar extends HBox {
  private final Desk desk;
  private final Label title = Ui.label("", "brand");
  private final Label place = Ui.label("", "muted");
  private final Label environment = Ui.chip("");
  private final Label kind = Ui.chip("");
  private final Label version = Ui.chip("");
  private final Button logIn;
  private final Button deployed;
  private final Button settings;
  private final MenuItem abandon;
  private final MenuItem archive = new MenuItem();
  private String name = "";

  TopBar(Desk desk) {
    super(8);
    this.desk = desk;

    logIn = Ui.button("log-in", "Log in", Feather.LOG_IN, this::logIn);
    deployed = Ui.button("deployed", "Record deployment", () -> RolloutForms.deployed(desk, name));
    settings = Ui.described(Ui.button("settings", "", Feather.SETTINGS, () -> {}), "Settings");
    abandon = Ui.item("Abandon…", () -> RolloutForms.abandon(desk, name));
    var more =
        Ui.described(
            new MenuButton(
                "",
                new FontIcon(Feather.MORE_HORIZONTAL),
                Ui.item("Record a rollback…", () -> RolloutForms.rolledBack(desk, name)),
                archive,
                abandon),
            "More");
    more.setId("more-actions");
    more.setOnShowing(_ -> offerArchive(name));
    Ui.present(logIn, false);
    HBox facts = Ui.row(10, title, place, environment, kind, version);
    facts.setMinWidth(0);
    title.setId("endpoint-name");
    setAlignment(Pos.CENTER_LEFT);
    getStyleClass().add("top-bar");
    getChildren()
        .addAll(
            Ui.styled(
                Ui.button("endpoints-link", "Endpoints", Feather.CHEVRON_LEFT, desk::showEndpoints),
                Styles.FLAT),
            facts,
            Ui.spacer(),
            logIn,
            deployed,
            settings,
            Ui.whole(Ui.styled(more, Tweaks.NO_ARROW)));
  }

  void show(Assessment assessment) {
    name = assessment.endpoint().name();
    Rollout rollout = assessment.rollout();
    boolean finished = rollout.gate().isEmpty();
    deployed.setDisable(finished);
    settings.setDisable(finished);
    abandon.setDisable(finished);
    settings.setOnAction(_ -> EndpointForm.edit(desk, rollout));
    Ui.present(
        logIn,
        !finished
            && rollout.run().stream()
                .flatMap(run -> run.entry().run().connections().stream())
                .anyMatch(route -> route.state() == Connection.State.NEEDS_LOGIN));
    Face.of(title).show(name);
    title.setMinWidth(name.length() < 30 ? USE_PREF_SIZE : USE_COMPUTED_SIZE);
    Face.of(place).show(assessment.endpoint().place());
    environment.setText(Words.shorten(assessment.endpoint().environment(), 16));
    kind.setText(
        !rollout.playbook().has(Rule.Basis.PROBE)
            ? rollout.playbook().title()
            : rollout.run().isEmpty()
                ? "not probed"
                : assessment.topology() == Topology.UNKNOWN
                    ? "topology unknown"
                    : slug(assessment.topology()));
    version.setText(
        "version "
            + rollout
                .version()
                .map(id ->
                    Words.shorten(id, 8)
                        + Optional.ofNullable(rollout.split().get(id))
                            .map(share -> " at " + Words.percent(share / 100))
                            .orElse(""))
                .orElse("unknown"));
    Ui.described(version, "Version " + rollout.version().orElse("unknown"));
  }

  private void offerArchive(String endpoint) {
    offerArchive(endpoint, false);
    desk.read(
        () -> desk.workbench().rollouts().archived(endpoint),
        archived -> offerArchive(endpoint, archived));
  }

  private void offerArchive(String endpoint, boolean archived) {
    archive.setText(archived ? "Bring back from the archive" : "Archive");
    archive.setOnAction(_ ->
        desk.act(
            archive.getText(),
            _ -> {
              desk.workbench().endpoints().archive(endpoint, !archived);
              return endpoint
                  + (archived
                      ? " is back."
                      : " is archived. Nothing of it is lost, and Archived, above the list, shows"
                          + " it.");
            },
            said -> {
              desk.showEndpoints();
              desk.tell(Tone.HERE, said);
            }));
  }

  /** Has Sluice log in by itself from now on, and runs the probes, which is where it does. */
  private void logIn() {
    String endpoint = name;
    desk.act(
        "Saving",
        _ ->
            desk.workbench()
                .endpoints()
                .edit(
                    endpoint,
                    old -> old.with(old.probe().with(old.probe().credentials().loginOrBrowser())),
                    ""),
        _ -> desk.showEndpoint(endpoint, desk::runProbes));
  }
}
