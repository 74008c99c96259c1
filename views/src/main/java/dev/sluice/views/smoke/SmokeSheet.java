package dev.sluice.views.smoke;

import static dev.sluice.model.text.Words.slug;

import dev.sluice.model.playbook.SmokeRow;
import dev.sluice.model.rollout.Assessment;
import dev.sluice.model.rollout.Status;
import dev.sluice.model.rollout.Verdict;
import dev.sluice.views.desk.Desk;
import dev.sluice.views.desk.Sheet;
import dev.sluice.views.parts.Banner;
import dev.sluice.views.parts.Face;
import dev.sluice.views.parts.Mark;
import dev.sluice.views.parts.Tables;
import dev.sluice.views.parts.Tone;
import dev.sluice.views.parts.Ui;
import java.util.function.Function;
import javafx.scene.Node;
import javafx.scene.control.TableView;
import javafx.scene.layout.VBox;

/** Nine checks, for staging and production side by side. */
public final class SmokeSheet implements Sheet {
  private final Desk desk;
  private final Banner banner = new Banner();
  private final TableView<SmokeRow> table = Tables.table("smoke-matrix", "", 36);
  private final VBox root =
      Ui.styled(new VBox(Ui.label("Smoke matrix", "heading"), banner, table), "page");

  public SmokeSheet(Desk desk) {
    this.desk = desk;
    table.getItems().setAll(SmokeRow.ALL);
  }

  @Override
  public Node node() {
    return root;
  }

  @Override
  public void show(Assessment assessment) {
    Verdict.blockers(assessment.verdicts(SmokeRow.ALL.stream().map(SmokeRow::check).toList()))
        .stream()
        .findFirst()
        .ifPresentOrElse(
            blocker ->
                banner.say(Mark.of(blocker).tone(), blocker.sentence(), blocker.nextAction()),
            () ->
                banner.say(
                    Tone.GOOD,
                    "Every required row holds.",
                    assessment.endpoint().after() == null
                        ? "Name a staging endpoint in the settings to see it beside this one."
                        : ""));
    desk.read(
        () -> desk.workbench().rollouts().withStaging(assessment.endpoint().name()),
        sides -> {
          table.getColumns().clear();
          Tables.text(table, "Check", 300, SmokeRow::title);
          Tables.text(table, "Contract", 110, row -> slug(row.check().contract()));
          for (Assessment side : sides) {
            Function<SmokeRow, Mark> mark =
                row ->
                    side.verdict(row.check()).map(Mark::of).orElse(Mark.of(Status.MISSING, true));
            Tables.faces(
                table,
                side.endpoint().name() + "\nversion " + side.rollout().version().orElse("unknown"),
                300,
                row -> mark.apply(row).word(),
                () -> {
                  Face<Mark> status = Mark.face();
                  return new Face<>(
                      status.node(),
                      row -> {
                        status.show(mark.apply(row));
                        Ui.described(
                            status.node(),
                            side.verdict(row.check())
                                .map(verdict -> verdict.ruling().reason())
                                .orElse(""));
                      });
                });
          }
        });
  }
}
