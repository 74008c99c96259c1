package dev.sluice.views.shell;

import dev.sluice.views.desk.Desk;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.prefs.Preferences;
import javafx.scene.control.Menu;

/**
 * Runs the open rollouts again on a timer, if the operator asks for that, and announces each gate
 * that changes.
 */
final class Rechecks {
  private static final Preferences MEMORY = Preferences.userNodeForPackage(Rechecks.class);
  private static final String NEVER = "Never";

  /** A run leaves a trace on the server, so none of these is short. */
  private static final Map<String, Duration> PERIODS =
      Map.of("Every hour", Duration.ofHours(1), "Every 6 hours", Duration.ofHours(6));

  private final Desk desk;
  private Instant last;

  Rechecks(Desk desk) {
    this.desk = desk;
    last = desk.workbench().rollouts().now();
  }

  static Menu menu() {
    return Menus.choice(
        "Recheck open rollouts",
        List.of(NEVER, "Every hour", "Every 6 hours"),
        MEMORY.get("recheck", NEVER),
        chosen -> MEMORY.put("recheck", chosen));
  }

  /** By the clock rather than by counting, so that time asleep counts too. */
  void tick() {
    Duration period = PERIODS.get(MEMORY.get("recheck", NEVER));
    Instant now = desk.workbench().rollouts().now();
    if (period != null && !now.isBefore(last.plus(period))) {
      last = now;
      desk.act(
          "Rechecking",
          desk.setup().errands()::recheck,
          news -> {
            if (!news.isEmpty()) {
              desk.announce(String.join(" ", news));
            }
          });
    }
  }
}
