package dev.sluice.views.drain;

import dev.sluice.model.rollout.Assessment;
import dev.sluice.model.text.Words;
import dev.sluice.model.traffic.OriginUse;
import dev.sluice.views.desk.Sheet;
import dev.sluice.views.parts.Mark;
import dev.sluice.views.parts.Tables;
import dev.sluice.views.parts.Tone;
import javafx.scene.Node;
import javafx.scene.control.TableView;
import org.kordamp.ikonli.feather.Feather;

/**
 * The Origins in the traffic beside the approved ones, so that enforcing the list locks nobody out.
 */
public final class OriginsSheet implements Sheet {
  private final TableView<OriginUse> table =
      Tables.table("origins-seen", "No Origin is approved, and none is in the imported logs.", 32);

  public OriginsSheet() {
    Tables.text(table, "Origin", 400, OriginUse::origin);
    Tables.text(table, "Requests in the logs", 160, use -> Words.number(use.requests()));
    Tables.marks(
        table,
        "Approved",
        300,
        use ->
            new Mark(
                use.standing(),
                use.approved() ? Feather.CHECK : Feather.ALERT_TRIANGLE,
                use.approved() ? Tone.GOOD : Tone.WARY));
  }

  @Override
  public Node node() {
    return table;
  }

  @Override
  public void show(Assessment assessment) {
    Tables.refill(
        table,
        OriginUse.of(
            assessment.drain().census().traffic(), assessment.endpoint().probe().origins()),
        OriginUse::origin);
  }
}
