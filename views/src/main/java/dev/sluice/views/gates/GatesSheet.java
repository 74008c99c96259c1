package dev.sluice.views.gates;

import static dev.sluice.model.text.Words.count;
import static dev.sluice.model.text.Words.slug;

import dev.sluice.model.playbook.Gate;
import dev.sluice.model.rollout.Assessment;
import dev.sluice.model.rollout.Status;
import dev.sluice.model.rollout.Verdict;
import dev.sluice.model.text.Words;
import dev.sluice.views.desk.Sheet;
import dev.sluice.views.parts.Banner;
import dev.sluice.views.parts.Face;
import dev.sluice.views.parts.Mark;
import dev.sluice.views.parts.Tables;
import dev.sluice.views.parts.Tone;
import dev.sluice.views.parts.Ui;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.TableView;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** Every gate: what it needs, and what it has. */
public final class GatesSheet implements Sheet {
  private final Consumer<Gate> open;
  private final Banner banner = new Banner();
  private final TableView<Row> table = Tables.table("gates", "", 52);
  private final VBox root =
      Ui.styled(new VBox(Ui.label("All gates", "heading"), banner, table), "page");

  private record Row(Gate gate, Mark mark, String has, String needs) {}

  public GatesSheet(Consumer<Gate> open) {
    this.open = open;
    Tables.text(table, "Gate", 200, row -> row.gate().id() + "  " + row.gate().title());
    Tables.marks(table, "State", 130, Row::mark);
    Tables.text(table, "Has", 160, Row::has);
    Tables.faces(
        table,
        "Needs",
        500,
        Row::needs,
        () -> {
          Label needs = Ui.label("", "small");
          needs.setWrapText(true);
          return Face.of(needs).from(Row::needs);
        });
    table.setOnMouseClicked(_ -> openSelected());
    table.addEventFilter(
        KeyEvent.KEY_PRESSED,
        key -> {
          if (key.getCode() == KeyCode.ENTER) {
            openSelected();
          }
        });
  }

  @Override
  public Node node() {
    return root;
  }

  @Override
  public void show(Assessment assessment) {
    banner.say(assessment);
    Tables.refill(
        table,
        assessment.rollout().gates().stream()
            .map(gate -> {
              List<Verdict> required =
                  assessment.verdicts(assessment.rollout().playbook().checksFor(gate)).stream()
                      .filter(Verdict::required)
                      .toList();
              List<Verdict> blockers = Verdict.blockers(required);
              Mark mark =
                  assessment.passed(gate)
                      ? (blockers.isEmpty()
                          ? Mark.of(Status.PASSED, true)
                          : new Mark("Passed earlier", Feather.CLOCK, Tone.WARY))
                      : assessment.rollout().gate().equals(Optional.of(gate))
                          ? Mark.of(assessment.standing())
                          : new Mark("Ahead", Feather.CHEVRON_RIGHT, Tone.PLAIN);
              String needs =
                  blockers.isEmpty()
                      ? (gate.is(Gate.Trait.SIGN_OFF) && !assessment.passed(gate)
                          ? "A sign-off"
                          : "")
                      : Words.some(
                          blockers.stream()
                              .map(blocker ->
                                  blocker.check().title() + " (" + slug(blocker.status()) + ")")
                              .toList());
              return new Row(
                  gate,
                  mark,
                  "%d of %s"
                      .formatted(
                          required.size() - blockers.size(), count(required.size(), "check")),
                  needs);
            })
            .toList(),
        Row::gate);
  }

  private void openSelected() {
    Optional.ofNullable(table.getSelectionModel().getSelectedItem()).map(Row::gate).ifPresent(open);
  }
}
