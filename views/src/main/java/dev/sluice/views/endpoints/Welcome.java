package dev.sluice.views.endpoints;

import atlantafx.base.theme.Styles;
import dev.sluice.views.desk.Desk;
import dev.sluice.views.parts.Ui;
import dev.sluice.views.settings.EndpointForm;
import dev.sluice.views.settings.ProjectForm;
import java.util.stream.Stream;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** What a first run offers. */
final class Welcome {
  private Welcome() {}

  static Node of(Desk desk) {
    HBox first =
        Ui.row(
            10,
            Ui.primary(
                Ui.button("first-add", "Add endpoint", Feather.PLUS, () -> EndpointForm.add(desk)),
                true),
            Ui.button("try-demo", "Try the demo", Feather.PLAY, desk::tryDemo));
    HBox others =
        Ui.row(
            4,
            Ui.styled(
                Ui.button("first-import", "Import a list…", () -> ImportForm.open(desk)),
                Styles.FLAT));
    ProjectForm.playbooks()
        .forEach(playbook ->
            others
                .getChildren()
                .add(
                    Ui.styled(
                        Ui.button(
                            "add-" + playbook.id(),
                            ProjectForm.title(playbook) + "…",
                            () -> ProjectForm.add(desk, playbook)),
                        Styles.FLAT)));
    Stream.of(first, others).forEach(row -> row.setAlignment(Pos.CENTER));
    var box =
        new VBox(
            14,
            Ui.label("No endpoints yet", "heading"),
            Ui.label(
                "Paste an MCP URL. Sluice probes it as both kinds of client, and says what to do"
                    + " next.",
                "muted"),
            first,
            others);
    box.setId("welcome");
    box.setAlignment(Pos.CENTER);
    return box;
  }
}
