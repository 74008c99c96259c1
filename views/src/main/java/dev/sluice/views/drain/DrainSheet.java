package dev.sluice.views.drain;

import static java.util.Objects.requireNonNull;

import atlantafx.base.theme.Styles;
import dev.sluice.model.rollout.Assessment;
import dev.sluice.model.text.Times;
import dev.sluice.model.text.Words;
import dev.sluice.model.traffic.Census;
import dev.sluice.views.desk.Desk;
import dev.sluice.views.desk.Sheet;
import dev.sluice.views.forms.LogForms;
import dev.sluice.views.parts.Face;
import dev.sluice.views.parts.Prose;
import dev.sluice.views.parts.Tables;
import dev.sluice.views.parts.Tile;
import dev.sluice.views.parts.Ui;
import java.io.File;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.TableView;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.TransferMode;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.controlsfx.control.SegmentedButton;
import org.jspecify.annotations.Nullable;

/** The drain: four figures, the chart, and the clients that remain. Logs can be dropped on it. */
public final class DrainSheet implements Sheet {
  private final Desk desk;
  private final Runnable revealed;
  private final Tile active = new Tile("active-sessions", "Active sessions");
  private final Tile opened = new Tile("opened-sessions", "Opened in 24 h");
  private final Tile share = new Tile("stateless-share", "Stateless share");
  private final Tile coverage = new Tile("log-coverage", "Log coverage");
  private final Face<List<Double>> hourly;
  private final Label hover = Ui.label("", "muted", "small");
  private final DrainChart chart = new DrainChart(hover::setText);
  private final VBox notes = new VBox();
  private final TableView<Census.Client> clients = Tables.table("legacy-clients", "", 28);
  private final VBox root;
  private Duration back = Duration.ofDays(7);
  private @Nullable Assessment assessment;

  /** It is hidden until its first figures are worked out, and says when it shows. */
  public DrainSheet(Desk desk, Runnable revealed) {
    this.desk = desk;
    this.revealed = revealed;
    var bars = new HBox(1);
    bars.setAlignment(Pos.BOTTOM_RIGHT);
    hourly = Face.each(bars, DrainSheet::bar);
    opened.beside(bars);
    Tables.text(clients, "Client on the legacy lane", 300, Census.Client::name);
    Tables.text(clients, "Active", 80, client -> Words.number(client.active()));
    Tables.text(clients, "Stream only", 110, client -> Words.number(client.streamOnly()));
    Tables.text(clients, "Stuck on 404", 110, client -> Words.number(client.stuck()));
    Tables.text(clients, "Opened", 80, client -> Words.number(client.opened()));
    Tables.text(clients, "Without a session", 140, client -> Words.number(client.sessionless()));
    Tables.text(
        clients,
        "Last request",
        120,
        client ->
            client.lastRequest() == null || assessment == null
                ? ""
                : Times.ago(client.lastRequest(), assessment.at()));
    clients.setMinHeight(96);
    clients.setPrefHeight(96);

    Ui.styled(clients, Styles.DENSE);
    VBox box =
        Ui.grown(
            Ui.styled(
                new VBox(
                    Ui.row(
                        10,
                        Ui.label("Active legacy sessions, by UTC", "caption"),
                        hover,
                        Ui.spacer(),
                        ranges()),
                    Ui.grown(chart)),
                "frame"));

    root =
        Ui.grown(new VBox(8, new HBox(12, active, opened, share, coverage), box, notes, clients));
    root.setOnDragOver(drag ->
        drag.acceptTransferModes(
            drag.getDragboard().hasFiles()
                ? new TransferMode[] {TransferMode.COPY}
                : TransferMode.NONE));
    root.setOnDragDropped(drop -> {
      ingest(drop.getDragboard().getFiles().stream().map(File::toPath).toList());
      drop.setDropCompleted(true);
    });
  }

  @Override
  public Node node() {
    return root;
  }

  @Override
  public void show(Assessment next) {
    if (assessment == null || assessment.rollout().id() != next.rollout().id()) {
      // Another endpoint's figures must not show while this one's are worked out.
      root.setVisible(false);
    }
    assessment = next;
    Duration range = back;
    desk.read(
        () -> Figures.of(next, range),
        figures -> {
          if (requireNonNull(assessment).rollout().id() == next.rollout().id()) {
            draw(figures);
          }
        });
  }

  private void draw(Figures figures) {
    if (!root.isVisible()) {
      root.setVisible(true);
      revealed.run();
    }
    active.show(
        figures.active(),
        figures.peak() == 0 ? "" : "of " + Words.number(figures.peak()) + " at peak");
    opened.show(
        figures.covered() > 0 || figures.opened() > 0 ? Words.number(figures.opened()) : "?", "");
    double busiest = Math.max(1, Collections.max(figures.openedHourly()));
    hourly.show(
        figures.openedHourly().stream().map(sessions -> 1 + 22 * sessions / busiest).toList());
    share.show(
        figures.statelessShare().isPresent()
            ? Words.percent(figures.statelessShare().getAsDouble())
            : "–",
        "of requests");
    coverage.show(Words.percent(figures.covered()), "last " + figures.window());
    chart.show(figures);
    notes.getChildren().setAll(Prose.of(String.join(" ", figures.notes()), "muted", "small"));
    Ui.present(notes, !figures.notes().isEmpty());
    clients.setMaxHeight(Math.clamp(40 + 28L * figures.clients().size(), 96, 320));
    Tables.whenEmpty(
        clients,
        figures.covered() > 0
            ? "The logs show no legacy client in the quiet window."
            : "No log covers the quiet window. Import logs, drop them here, or watch.");
    Tables.refill(clients, figures.clients(), Census.Client::name);
  }

  private static Face<Double> bar() {
    Region bar = Ui.styled(new Region(), "hour-bar");
    return new Face<>(
        bar,
        height -> {
          bar.setMaxHeight(height);
          bar.setPrefSize(4, height);
        });
  }

  private Node ranges() {
    var buttons = new SegmentedButton();
    for (int days : new int[] {1, 7, 30, 90}) {
      var button = new ToggleButton(days + " d");
      button.setSelected(days == back.toDays());
      button.setOnAction(_ -> {
        button.setSelected(true);
        back = Duration.ofDays(days);
        show(requireNonNull(assessment));
      });
      buttons.getButtons().add(button);
    }
    return buttons;
  }

  private void ingest(List<Path> files) {
    String name = requireNonNull(assessment).endpoint().name();
    desk.act(
        "Importing logs",
        progress -> desk.workbench().ingestion().ingest(name, files, null, progress),
        summary -> LogForms.told(desk, summary));
  }
}
