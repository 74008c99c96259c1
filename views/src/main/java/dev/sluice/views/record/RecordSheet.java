package dev.sluice.views.record;

import static java.util.stream.Collectors.joining;

import dev.sluice.model.rollout.Assessment;
import dev.sluice.model.rollout.Narration;
import dev.sluice.model.rollout.Summary;
import dev.sluice.model.text.Times;
import dev.sluice.views.desk.Desk;
import dev.sluice.views.desk.Sheet;
import dev.sluice.views.parts.Banner;
import dev.sluice.views.parts.Prose;
import dev.sluice.views.parts.Tone;
import dev.sluice.views.parts.Ui;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** The record as it would be exported. */
public final class RecordSheet implements Sheet {
  private final Desk desk;
  private final Banner banner = new Banner();
  private final HBox title = Ui.row(8);
  private final VBox content = new VBox();
  private final VBox root = Ui.styled(new VBox(title, banner, Ui.scrolling(content)), "page");

  public RecordSheet(Desk desk) {
    this.desk = desk;
  }

  @Override
  public Node node() {
    return root;
  }

  @Override
  public void show(Assessment assessment) {
    desk.read(
        () -> desk.workbench().exporting().preview(assessment.endpoint().name()),
        signed -> {
          Assessment shown = signed.orElse(assessment);
          if (title.getChildren().isEmpty()) {
            title
                .getChildren()
                .addAll(
                    Ui.label("Record", "heading"),
                    Ui.spacer(),
                    Ui.button("verify", "Verify…", Feather.SHIELD, () -> VerifyForm.open(desk)),
                    Ui.primary(Ui.button("export", "Export…", Feather.DOWNLOAD, () -> {}), true));
            desk.refocus();
          }
          ((Button) title.getChildren().getLast())
              .setOnAction(_ -> RecordForms.export(desk, assessment));
          signed
              .flatMap(record -> record.rollout().signOff())
              .ifPresentOrElse(
                  decision ->
                      banner.say(
                          shown.exceptions().isEmpty() ? Tone.GOOD : Tone.WARY,
                          Narration.of(decision.entry())
                              + " at "
                              + Times.minute(decision.at())
                              + (shown.exceptions().isEmpty() ? "." : ", with exceptions."),
                          "A signed record never goes stale."
                              + assessment
                                  .rollout()
                                  .gate()
                                  .map(gate ->
                                      " The rollout goes on at gate %s (%s)."
                                          .formatted(gate.id(), gate.title()))
                                  .orElse("")),
                  () ->
                      banner.say(
                          Tone.PLAIN, "Draft: nobody has signed yet.", assessment.nextAction()));
          content.getChildren().setAll(Review.of(shown));
          if (shown.rollout().finishedEarly() && assessment.rollout().gate().isEmpty()) {
            content
                .getChildren()
                .addFirst(
                    Ui.button(
                        "resume",
                        "Go on to the next stage",
                        Feather.CHEVRON_RIGHT,
                        () ->
                            desk.act(
                                "Resuming",
                                _ -> desk.workbench().endpoints().resume(shown.endpoint().name()),
                                _ -> desk.showEndpoint(shown.endpoint().name()))));
          }
          content
              .getChildren()
              .addAll(
                  Ui.label("Summary", "caption"),
                  Prose.code(
                      Summary.of(shown).fields().entrySet().stream()
                          .map(field -> field.getKey() + ": " + field.getValue())
                          .collect(joining("\n"))));
        });
  }
}
