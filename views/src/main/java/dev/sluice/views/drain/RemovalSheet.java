package dev.sluice.views.drain;

import dev.sluice.model.playbook.McpMigration;
import dev.sluice.model.rollout.Assessment;
import dev.sluice.model.text.Times;
import dev.sluice.views.desk.Sheet;
import dev.sluice.views.parts.Prose;
import dev.sluice.views.parts.Ui;
import javafx.scene.Node;
import javafx.scene.layout.VBox;

/** What to do once removal is authorised. Sluice never deploys. */
public final class RemovalSheet implements Sheet {
  private final VBox content = new VBox();
  private final Node root = Ui.scrolling(content);

  @Override
  public Node node() {
    return root;
  }

  @Override
  public void show(Assessment assessment) {
    content
        .getChildren()
        .setAll(
            Prose.of(
                assessment
                    .rollout()
                    .removalAuthorised()
                    .map(decision ->
                        "Removal was authorised at "
                            + Times.minute(decision.at())
                            + ". In this order:")
                    .orElse("Do none of this until removal is authorised. Then, in this order:"),
                "muted"));
    for (String step : McpMigration.REMOVAL_STEPS) {
      content.getChildren().add(Prose.led(content.getChildren().size() + ".", step));
    }
  }
}
