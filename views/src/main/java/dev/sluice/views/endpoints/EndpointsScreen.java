package dev.sluice.views.endpoints;

import static dev.sluice.model.text.Words.count;

import atlantafx.base.controls.CustomTextField;
import dev.sluice.model.rollout.Standing;
import dev.sluice.model.text.Words;
import dev.sluice.model.usecase.Rollouts;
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
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.TableView;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** Every endpoint, and what each is waiting for. */
public final class EndpointsScreen implements Screen {
  private static final String RUN_ALL = "Probing every endpoint";
  private static final int ROWS_IN_SIGHT = 16;

  private final Desk desk;
  private final Lines lines;
  private final CustomTextField filter = new CustomTextField();
  private final ToggleButton archive = Ui.whole(new ToggleButton());
  private final Button runAll =
      Ui.button("run-all", "Run all probes", Feather.PLAY, this::runProbes);
  private final Map<Tile, Set<Standing>> tiles = new LinkedHashMap<>();
  private final TableView<Line> table;
  private final VBox list = Ui.styled(new VBox(), "page");
  private final HBox tools;
  private final BorderPane root = new BorderPane();

  public EndpointsScreen(Desk desk) {
    this.desk = desk;
    lines = new Lines(desk, () -> Ui.showing(root), this::show);
    table = EndpointTable.create(lines::sighted, line -> desk.showEndpoint(line.name()));
    filter.setId("filter");
    filter.setLeft(new FontIcon(Feather.SEARCH));
    filter.setPromptText("Filter endpoints");
    filter.setAccessibleText("Filter endpoints");
    filter.setPrefWidth(240);
    filter.textProperty().subscribe(this::fill);
    filter.setOnAction(_ -> table.requestFocus());
    archive.setId("show-archived");
    archive.selectedProperty().subscribe(this::fill);
    runAll.disableProperty().bind(desk.work().busyWith(RUN_ALL));
    tiles.put(new Tile("blocked", "Blocked"), Set.of(Standing.BLOCKED));
    tiles.put(
        new Tile("waiting", "Waiting on you"),
        Set.of(Standing.WAITING, Standing.STALE, Standing.READY));
    tiles.put(new Tile("draining", "Draining"), Set.of(Standing.DRAINING));
    tiles.put(new Tile("signed", "Signed off"), Set.of(Standing.SIGNED));
    list.getChildren().addAll(new HBox(12, tiles.keySet().toArray(Node[]::new)), table);
    tools =
        Ui.row(
            10,
            archive,
            filter,
            runAll,
            Ui.primary(Ui.button("add", "Add endpoint", () -> EndpointForm.add(desk)), true));
    Ui.present(tools, false);
    root.setTop(Ui.styled(Ui.row(10, Ui.label("Sluice", "brand"), Ui.spacer(), tools), "top-bar"));
  }

  /** Reads the evidence of the first rows, which is then at hand once the window is built. */
  public static void readAhead(Rollouts rollouts) {
    rollouts.listings().stream()
        .limit(ROWS_IN_SIGHT)
        .forEach(listing -> Line.judge(listing, rollouts));
  }

  @Override
  public Node node() {
    return root;
  }

  @Override
  public void refresh() {
    lines.refresh();
  }

  @Override
  public void runProbes() {
    if (runAll.isDisabled() || lines.all().isEmpty()) {
      return;
    }
    desk.act(
        RUN_ALL,
        desk.setup().errands()::runAll,
        problems ->
            desk.tell(
                problems.isEmpty() ? Tone.HERE : Tone.BAD,
                problems.isEmpty()
                    ? "Every open rollout was run."
                    : "Not run: " + String.join(" ", problems)));
  }

  private void show() {
    List<Line> current = lines.all().stream().filter(line -> !line.listing().archived()).toList();
    long waiting = current.stream().filter(Line::waiting).count();
    tiles.forEach((tile, standings) ->
        tile.show(
            waiting > 0
                ? "…"
                : Words.number(
                    current.stream()
                        .filter(line ->
                            line.judged()
                                .filter(known -> standings.contains(known.standing()))
                                .isPresent())
                        .count()),
            ""));
    int archived = lines.all().size() - current.size();
    archive.setText("Archived (" + archived + ")");
    archive.setSelected(archive.isSelected() && archived > 0);
    Ui.present(archive, archived > 0);
    Ui.present(tools, !lines.all().isEmpty());
    fill();
    if (root.getCenter() == null || list.equals(root.getCenter()) == lines.all().isEmpty()) {
      root.setCenter(lines.all().isEmpty() ? Welcome.of(desk) : list);
      desk.refocus();
    }
    if (Ui.showing(root)) {
      desk.status(
          count(current.size(), "endpoint")
              + (waiting > 0 ? ", " + waiting + " still to read" : ""));
    }
  }

  private void fill() {
    Stream<Line> matching =
        lines.all().stream()
            .filter(line ->
                line.listing().archived() == archive.isSelected()
                    && (filter.getText().isBlank() || line.mentions(filter.getText())));
    List<Line> shown =
        (table.getComparator() == null ? matching : matching.sorted(table.getComparator()))
            .toList();
    Tables.refill(table, shown, Line::name);
  }
}
