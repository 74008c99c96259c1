package dev.sluice.views.shell;

import atlantafx.base.theme.PrimerDark;
import atlantafx.base.theme.PrimerLight;
import java.util.List;
import java.util.prefs.Preferences;
import javafx.application.Application;
import javafx.application.ColorScheme;
import javafx.application.Platform;
import javafx.scene.control.Menu;

/** Light or dark: as the system has it, unless the operator chose. */
final class Themes {
  private static final Preferences MEMORY = Preferences.userNodeForPackage(Themes.class);
  private static final String SYSTEM = "Follow the system";

  private Themes() {}

  static void follow() {
    Platform.getPreferences().colorSchemeProperty().subscribe(_ -> apply());
  }

  static Menu menu() {
    return Menus.choice(
        "Theme",
        List.of(SYSTEM, "Light", "Dark"),
        MEMORY.get("theme", SYSTEM),
        chosen -> {
          MEMORY.put("theme", chosen);
          apply();
        });
  }

  private static void apply() {
    String chosen = MEMORY.get("theme", SYSTEM);
    apply(
        chosen.equals(SYSTEM)
            ? Platform.getPreferences().getColorScheme() == ColorScheme.DARK
            : chosen.equals("Dark"));
  }

  static void apply(boolean dark) {
    Application.setUserAgentStylesheet(
        (dark ? new PrimerDark() : new PrimerLight()).getUserAgentStylesheet());
  }
}
