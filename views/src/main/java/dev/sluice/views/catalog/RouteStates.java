package dev.sluice.views.catalog;

import dev.sluice.model.evidence.Connection;
import dev.sluice.model.evidence.Connection.State;
import dev.sluice.model.evidence.Route;
import dev.sluice.model.rollout.Assessment;
import dev.sluice.model.text.Times;
import dev.sluice.views.parts.Mark;
import dev.sluice.views.parts.Tone;
import dev.sluice.views.parts.Ui;
import java.util.LinkedHashMap;
import java.util.Map;
import javafx.scene.control.Label;
import javafx.scene.layout.GridPane;
import org.kordamp.ikonli.feather.Feather;

/** How far each route got: in the last run, or in the one that is under way. */
final class RouteStates extends GridPane {
  private final Map<Route, Connection> states = new LinkedHashMap<>();

  RouteStates() {
    super(12, 3);
    setId("routes");
  }

  void show(Assessment assessment) {
    states.clear();
    assessment
        .endpoint()
        .probe()
        .routes()
        .forEach(route -> states.put(route, new Connection(route, State.REGISTERED, "")));
    assessment
        .rollout()
        .run()
        .ifPresent(run ->
            run.entry()
                .run()
                .connections()
                .forEach(seen ->
                    states.replace(
                        seen.route(),
                        new Connection(
                            seen.route(),
                            seen.state(),
                            ("As of " + Times.minute(run.at()) + ". " + seen.detail()).strip()))));
    draw();
  }

  void update(Connection connection) {
    states.replace(connection.route(), connection);
    draw();
  }

  private void draw() {
    getChildren().clear();
    int row = 0;
    for (Connection connection : states.values()) {
      addRow(
          row++,
          mark(connection.state()).label(),
          new Label(connection.route().label()),
          Ui.described(Ui.label(connection.detail(), "muted", "small"), connection.detail()));
    }
  }

  private static Mark mark(State state) {
    return switch (state) {
      case REGISTERED -> new Mark("Registered", Feather.CIRCLE, Tone.PLAIN);
      case CONNECTING -> new Mark("Connecting", Feather.MORE_HORIZONTAL, Tone.HERE);
      case DISCOVERING -> new Mark("Discovering", Feather.SEARCH, Tone.HERE);
      case NEEDS_LOGIN -> new Mark("Needs login", Feather.LOCK, Tone.WARY);
      case READY -> new Mark("Ready", Feather.CHECK, Tone.GOOD);
      case FAILED -> new Mark("Failed", Feather.X, Tone.BAD);
    };
  }
}
