package dev.sluice.views.checks;

import static java.util.Objects.requireNonNull;

import dev.sluice.model.evidence.Evidence;
import dev.sluice.model.playbook.Check;
import dev.sluice.model.playbook.Gate;
import dev.sluice.model.rollout.Assessment;
import dev.sluice.model.rollout.Verdict;
import dev.sluice.views.desk.Desk;
import dev.sluice.views.desk.Sheet;
import dev.sluice.views.parts.Ui;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import org.jspecify.annotations.Nullable;

/** A gate's checks beside the evidence for the one that is selected. */
public final class ChecksSheet implements Sheet {
  private final CheckTable checks = new CheckTable();
  private final EvidencePane evidence;
  private final HBox root;
  private @Nullable Gate turnedTo;
  private @Nullable Assessment assessment;
  private List<Check> blocking = List.of();

  /** The remedy is the button that helps a check along, where its kind of rule has one. */
  public ChecksSheet(Desk desk, BiFunction<Verdict, Assessment, List<Button>> remedies) {
    evidence = new EvidencePane(desk, remedies);
    root = Ui.split(checks.table, 0.58, evidence.node());
    checks.table.getSelectionModel().selectedItemProperty().subscribe(this::showSelected);
    checks.table.addEventFilter(
        KeyEvent.KEY_PRESSED,
        key -> {
          if (key.getCode() == KeyCode.ENTER && !key.isShortcutDown()) {
            key.consume();
            evidence.pressFirstButton();
          }
        });
  }

  @Override
  public Node node() {
    return root;
  }

  public void turnTo(Gate gate) {
    turnedTo = gate;
    assessment = null;
    blocking = List.of();
    checks.table.getSelectionModel().clearSelection();
  }

  @Override
  public void show(Assessment next) {
    Gate gate = requireNonNull(turnedTo);
    assessment = next;
    // A regression in an earlier stage is listed at the gate that it shuts.
    List<Verdict> blockers = next.blockers(gate);
    Stream<Verdict> regressions =
        next.rollout().gate().equals(Optional.of(gate)) ? blockers.stream() : Stream.empty();
    List<Verdict> rows =
        Stream.concat(next.verdicts(gate.checks()).stream(), regressions).distinct().toList();
    checks.show(rows, next.endpoint().server());
    Verdict selected = checks.table.getSelectionModel().getSelectedItem();
    List<Check> nowBlocking = blockers.stream().filter(rows::contains).map(Verdict::check).toList();
    if (selected == null || (!nowBlocking.equals(blocking) && !nowBlocking.isEmpty())) {
      checks
          .table
          .getSelectionModel()
          .select(
              blockers.stream()
                  .filter(rows::contains)
                  .findFirst()
                  .map(checks.table.getItems()::indexOf)
                  .orElse(0)
                  .intValue());
      checks.table.scrollTo(Math.max(0, checks.table.getSelectionModel().getSelectedIndex() - 6));
    }
    blocking = nowBlocking;
    showSelected();
  }

  public void probing(boolean underWay) {
    checks.probing(underWay);
  }

  public void arrived(List<Evidence> results) {
    checks.arrived(results);
  }

  private void showSelected() {
    Verdict selected = checks.table.getSelectionModel().getSelectedItem();
    if (selected != null && assessment != null) {
      evidence.show(selected, assessment);
    }
  }
}
