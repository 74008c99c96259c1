package dev.sluice.views.settings;

import static dev.sluice.model.text.Words.slug;
import static java.util.function.Predicate.not;

import atlantafx.base.theme.Styles;
import dev.sluice.model.catalog.Catalog;
import dev.sluice.model.endpoint.ProbeSettings;
import dev.sluice.model.evidence.Connection;
import dev.sluice.model.evidence.Topology;
import dev.sluice.model.text.Words;
import dev.sluice.model.usecase.Prober;
import dev.sluice.views.desk.Desk;
import dev.sluice.views.parts.Prose;
import dev.sluice.views.parts.Ui;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.VBox;

/**
 * Asks a server what it is while its endpoint is being added, and offers what follows from that. It
 * runs no tool.
 */
final class Detection extends VBox {
  private final Desk desk;
  private final Consumer<String> useCanary;
  private final CredentialFields credentials;

  /** Takes the focus, which a button that goes away would otherwise drop into the URL. */
  private final Runnable onward;

  private int asked;

  Detection(Desk desk, Consumer<String> useCanary, Runnable onward, CredentialFields credentials) {
    super(6);
    this.onward = onward;
    this.desk = desk;
    this.useCanary = useCanary;
    this.credentials = credentials;
    setId("detected");
    forget();
  }

  /** An answer that is still on its way is of another address. */
  void forget() {
    asked++;
    show();
  }

  void ask(Supplier<ProbeSettings> settings) {
    int question = ++asked;
    show(Ui.label("Asking the server…", "muted"));
    desk.work()
        .start(
            "Detecting",
            _ -> desk.workbench().probing().glance(settings.get()),
            report -> {
              if (question == asked) {
                answered(report);
              }
            },
            problem -> {
              if (question == asked) {
                show(Prose.of(problem));
              }
            });
  }

  private void answered(Prober.Report report) {
    Connection first = report.run().connections().getFirst();
    if (report.run().connections().stream()
        .anyMatch(connection -> connection.state() == Connection.State.NEEDS_LOGIN)) {
      show(
          Prose.led(
              "It needs a login.",
              "Sluice can log in through your browser, or take a token from an environment"
                  + " variable."),
          Ui.row(
              6,
              choice(
                  "use-browser",
                  "Log in with my browser",
                  () -> {
                    credentials.useBrowser();
                    onward.run();
                    show(
                        Prose.led(
                            "Your browser will open",
                            "when the probes run. Choose a canary from the tool catalog after"
                                + " that."));
                  }),
              choice("use-token", "Name a token's variable", credentials::askForToken)));
      return;
    }
    Topology topology = report.run().topology();
    show(
        Prose.led(
            "Topology: " + slug(topology) + ".",
            topology == Topology.UNKNOWN ? first.detail() : topology.meaning()));
    var suggestions = new FlowPane(6, 4, Ui.label("Canary suggestions:", "muted"));
    Stream.ofNullable(report.catalog())
        .flatMap(catalog -> catalog.suggestedCanaries().stream())
        .filter(not(Catalog.Item::needsArguments))
        .limit(4)
        .forEach(tool ->
            suggestions
                .getChildren()
                .add(
                    choice(
                        "suggestion",
                        "Use " + Words.shorten(tool.name(), 30),
                        () -> useCanary.accept(tool.name()))));
    if (suggestions.getChildren().size() > 1) {
      getChildren().add(suggestions);
    }
  }

  private void show(Node... nodes) {
    getChildren().setAll(nodes);
    Ui.present(this, nodes.length > 0);
  }

  private static Button choice(String id, String text, Runnable action) {
    return Ui.styled(Ui.button(id, text, action), Styles.SMALL);
  }
}
