package dev.sluice.views.checks;

import static java.util.Comparator.comparing;

import dev.sluice.model.endpoint.ProbeSettings;
import dev.sluice.model.evidence.Evidence;
import dev.sluice.model.evidence.Lane;
import dev.sluice.model.evidence.Outcome;
import dev.sluice.model.evidence.Route;
import dev.sluice.model.playbook.Rule;
import dev.sluice.model.rollout.Status;
import dev.sluice.model.rollout.Verdict;
import dev.sluice.views.parts.Mark;
import dev.sluice.views.parts.Tables;
import java.net.URI;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import org.jspecify.annotations.Nullable;

/** Checks down the side, and routes across the top where the checks are probed. */
final class CheckTable {
  private record Cell(String check, @Nullable Route route) {}

  final TableView<Verdict> table = Tables.table("checks", "This gate has no checks.", 34);

  private final Map<Cell, Outcome> arrived = new HashMap<>();
  private final List<TableColumn<Verdict, Verdict>> made = new ArrayList<>();
  private List<Route> routes = List.of();
  private boolean probing;

  CheckTable() {
    Tables.text(table, "Check", 330, verdict -> verdict.check().title());
    layOut(routes);
  }

  void show(List<Verdict> verdicts, @Nullable ProbeSettings settings) {
    boolean wire =
        verdicts.stream()
                    .filter(verdict ->
                        verdict.check().rule().basis() == Rule.Basis.PROBE
                            && !verdict.check().rule().attestable())
                    .count()
                * 2
            > verdicts.size();
    List<Route> columns = wire && settings != null ? settings.routes() : List.of();
    if (!columns.equals(routes)) {
      layOut(columns);
    }
    // In a long list what blocks comes first. A short one keeps its order as it is worked through.
    Tables.refill(
        table,
        wire
            ? verdicts.stream()
                .sorted(comparing(verdict -> verdict.blocks() ? verdict.status() : Status.PASSED))
                .toList()
            : verdicts,
        Verdict::check);
  }

  /** While a run is under way, each probed cell shows that run's result, or that it is awaited. */
  void probing(boolean underWay) {
    if (probing != underWay) {
      probing = underWay;
      arrived.clear();
      table.refresh();
    }
  }

  void arrived(List<Evidence> results) {
    results.forEach(
        result -> arrived.put(new Cell(result.check(), result.route()), result.outcome()));
    table.refresh();
  }

  /** Columns change their meaning rather than being replaced, and so keep their cells. */
  private void layOut(List<Route> columns) {
    routes = columns;
    List<String> titles =
        routes.isEmpty() ? List.of("Status", "How") : routes.stream().map(this::title).toList();
    while (made.size() < titles.size()) {
      int index = made.size();
      made.add(
          Tables.faces(
              table,
              "",
              100,
              verdict -> mark(verdict, index).map(Mark::word).orElse(""),
              () -> Mark.face().optional().from(verdict -> mark(verdict, index))));
      made.getLast().setMinWidth(96);
    }
    IntStream.range(0, titles.size()).forEach(index -> made.get(index).setText(titles.get(index)));
    IntStream.range(0, made.size())
        .forEach(index -> made.get(index).setVisible(index < titles.size()));
    table.refresh();
  }

  private String title(Route route) {
    URI main = routes.getFirst().url();
    return (route.lane() == Lane.STATELESS ? "Stateless" : "Legacy")
        + (route.url().equals(main)
            ? ""
            : "\n"
                + (route.url().getAuthority().equals(main.getAuthority())
                    ? route.url().getPath()
                    : route.url().getAuthority()));
  }

  private Optional<Mark> mark(Verdict verdict, int column) {
    if (routes.isEmpty()) {
      return column == 0
          ? Optional.of(Mark.of(verdict))
          : Optional.ofNullable(verdict.ruling().provenance()).map(Mark::of);
    }
    return column < routes.size() ? mark(verdict, routes.get(column)) : Optional.empty();
  }

  private Optional<Mark> mark(Verdict verdict, Route route) {
    Optional<Status> stored =
        verdict.results().stream()
            .filter(result -> route.equals(result.route()))
            .findFirst()
            .map(verdict::statusOf);
    // What has no result on any route stands in the first column.
    boolean unplaced =
        route.equals(routes.getFirst())
            && verdict.results().stream()
                .noneMatch(result -> result.route() != null && routes.contains(result.route()));
    if (probing) {
      String check = verdict.check().id();
      boolean awaited =
          stored.isPresent()
              || (unplaced
                  && routes.stream().noneMatch(any -> arrived.containsKey(new Cell(check, any))));
      return Optional.ofNullable(arrived.get(new Cell(check, route)))
          .map(outcome -> Mark.of(Status.of(outcome), verdict.required()))
          .or(() -> Optional.of(Mark.PENDING).filter(_ -> awaited));
    }
    return unplaced
        ? Optional.of(Mark.of(verdict))
        : stored.map(status -> Mark.of(status, verdict.required()));
  }
}
