package dev.sluice.views.checks;

import static dev.sluice.model.text.Words.slug;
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
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javafx.scene.control.Label;
import javafx.scene.control.TableView;
import org.jspecify.annotations.Nullable;

/** Checks down the side, and routes across the top where the checks are probed. */
final class CheckTable {
  private record Cell(String check, @Nullable Route route) {}

  final TableView<Verdict> table = Tables.table("checks", "This gate has no checks.", 34);

  private final Map<Cell, Outcome> arrived = new HashMap<>();
  private @Nullable List<Route> routes;
  private boolean probing;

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
    probing = underWay;
    arrived.clear();
    table.refresh();
  }

  void arrived(List<Evidence> results) {
    results.forEach(
        result -> arrived.put(new Cell(result.check(), result.route()), result.outcome()));
    table.refresh();
  }

  private void layOut(List<Route> columns) {
    routes = columns;
    table.getColumns().clear();
    Tables.text(table, "Check", 330, verdict -> verdict.check().title());
    if (columns.isEmpty()) {
      Tables.nodes(
              table,
              "Status",
              95,
              verdict -> Mark.of(verdict).word(),
              verdict -> Mark.of(verdict).label())
          .setMinWidth(95);
      Tables.text(
              table,
              "How",
              85,
              verdict ->
                  verdict.ruling().provenance() == null ? "" : slug(verdict.ruling().provenance()))
          .setMinWidth(85);
    }
    for (Route route : columns) {
      URI main = columns.getFirst().url();
      String title =
          (route.lane() == Lane.STATELESS ? "Stateless" : "Legacy")
              + (route.url().equals(main)
                  ? ""
                  : "\n"
                      + (route.url().getAuthority().equals(main.getAuthority())
                          ? route.url().getPath()
                          : route.url().getAuthority()));
      Tables.nodes(
              table,
              title,
              100,
              verdict -> mark(verdict, route, columns).map(Mark::word).orElse(""),
              verdict -> mark(verdict, route, columns).map(Mark::label).orElseGet(Label::new))
          .setMinWidth(96);
    }
  }

  private Optional<Mark> mark(Verdict verdict, Route route, List<Route> columns) {
    Optional<Status> stored =
        verdict.results().stream()
            .filter(result -> route.equals(result.route()))
            .findFirst()
            .map(verdict::statusOf);
    boolean unplaced =
        verdict.results().stream()
            .noneMatch(result -> result.route() != null && columns.contains(result.route()));
    if (probing) {
      return Optional.ofNullable(arrived.get(new Cell(verdict.check().id(), route)))
          .map(outcome -> Mark.of(Status.of(outcome), verdict.required()))
          .or(() -> stored.map(_ -> Mark.PENDING));
    }
    return unplaced && route.equals(columns.getFirst())
        ? Optional.of(Mark.of(verdict))
        : stored.map(status -> Mark.of(status, verdict.required()));
  }
}
