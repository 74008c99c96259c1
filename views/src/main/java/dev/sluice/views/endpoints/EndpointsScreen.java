package dev.sluice.views.endpoints;

import static dev.sluice.model.text.Words.count;

import dev.sluice.model.rollout.Standing;
import dev.sluice.model.text.Words;
import dev.sluice.views.desk.Desk;
import dev.sluice.views.desk.Screen;
import dev.sluice.views.parts.Tables;
import dev.sluice.views.parts.Tile;
import dev.sluice.views.parts.Tone;
import dev.sluice.views.parts.Ui;
import dev.sluice.views.settings.EndpointForm;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.TableView;
import javafx.scene.control.TextField;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** Every endpoint, and what each is waiting for. */
public final class EndpointsScreen implements Screen {
  private static final String RUN_ALL = "Probing every endpoint";

  private final Desk desk;
  private final TextField filter = new TextField();
  private final Button runAll = Ui.button("run-all", "Run all probes", this::runProbes);
  private final Button add;
  private final Map<Tile, Set<Standing>> tiles = new LinkedHashMap<>();
  private final TableView<Line> table;
  private final VBox list = Ui.styled(new VBox(), "page");
  private final BorderPane root = new BorderPane();
  private List<Line> lines = List.of();

  public EndpointsScreen(Desk desk) {
    this.desk = desk;
    add = Ui.primary(Ui.button("add", "Add endpoint", () -> EndpointForm.add(desk)), true);
    table = EndpointTable.create(line -> desk.showEndpoint(line.name()));
    filter.setId("filter");
    filter.setPromptText("Filter endpoints");
    filter.setAccessibleText("Filter endpoints");
    filter.setPrefWidth(240);
    filter.textProperty().subscribe(this::fill);
    runAll
        .disableProperty()
        .bind(Bindings.isNotEmpty(desk.work().jobs().filtered(job -> job.title().equals(RUN_ALL))));
    tiles.put(new Tile("blocked", "Blocked"), Set.of(Standing.BLOCKED));
    tiles.put(
        new Tile("waiting", "Waiting on you"),
        Set.of(Standing.WAITING, Standing.STALE, Standing.READY));
    tiles.put(new Tile("draining", "Draining"), Set.of(Standing.DRAINING));
    tiles.put(new Tile("signed", "Signed off"), Set.of(Standing.SIGNED));
    list.getChildren().addAll(new HBox(12, tiles.keySet().toArray(Node[]::new)), table);
    root.setTop(
        Ui.styled(
            Ui.row(10, Ui.label("Sluice", "brand"), Ui.spacer(), filter, runAll, add), "top-bar"));
  }

  @Override
  public Node node() {
    return root;
  }

  @Override
  public void refresh() {
    desk.read(() -> desk.workbench().rollouts().all().stream().map(Line::of).toList(), this::show);
  }

  @Override
  public void runProbes() {
    if (runAll.isDisabled() || lines.isEmpty()) {
      return;
    }
    desk.act(
        RUN_ALL,
        desk.setup().errands()::runAll,
        problems -> {
          if (!problems.isEmpty()) {
            desk.tell(Tone.BAD, "Not probed: " + String.join(" ", problems));
          }
        });
  }

  private void show(List<Line> read) {
    boolean first = root.getCenter() == null;
    lines = read;
    tiles.forEach((tile, standings) ->
        tile.show(
            Words.number(
                lines.stream().filter(line -> standings.contains(line.standing())).count()),
            ""));
    Stream.of(filter, runAll).forEach(control -> Ui.present(control, !lines.isEmpty()));
    root.setCenter(lines.isEmpty() ? welcome() : list);
    fill();
    if (root.getScene() != null) {
      desk.status(count(lines.size(), "endpoint"));
    }
    if (first) {
      (lines.isEmpty() ? add : table).requestFocus();
    }
  }

  private void fill() {
    Stream<Line> matching = lines.stream().filter(line -> line.mentions(filter.getText()));
    Tables.refill(
        table,
        (table.getComparator() == null ? matching : matching.sorted(table.getComparator()))
            .toList(),
        Line::name);
  }

  private Node welcome() {
    var box =
        new VBox(
            10,
            Ui.label("No endpoints yet", "heading"),
            Ui.label(
                "Press Add endpoint and paste an MCP URL. Sluice probes it as both kinds of client,"
                    + " and says what to do next.",
                "muted"),
            Ui.label("To look around first, run: sluice demo", "muted"));
    box.setId("welcome");
    box.setAlignment(Pos.CENTER);
    return box;
  }
}
