package dev.sluice.views.shell;

import atlantafx.base.theme.PrimerDark;
import atlantafx.base.theme.PrimerLight;
import atlantafx.base.theme.StylesheetURLHandlerProvider;
import java.net.URL;
import java.util.List;
import java.util.Set;
import java.util.prefs.Preferences;
import javafx.application.Application;
import javafx.application.ColorScheme;
import javafx.application.Platform;
import javafx.scene.control.Menu;

/** Light or dark: as the system has it, unless the operator chose. */
final class Themes {
  private static final Preferences MEMORY = Preferences.userNodeForPackage(Themes.class);
  private static final String SYSTEM = "Follow the system";

  /** The parts of the theme that the panel uses. Each further rule slows every new node. */
  private static final Set<String> MODULES =
      Set.of(
          "button",
          "chart",
          "checkbox",
          "combo-box",
          "custom-text-field",
          "data",
          "extras",
          "label",
          "menu",
          "menu-button",
          "progress",
          "scrolling",
          "selectable-text",
          "separator",
          "text-input",
          "titled-pane",
          "toggle-button",
          "tooltip");

  static {
    // AtlantaFX registers the URL scheme for such a part only when it is on the module path.
    URL.setURLStreamHandlerFactory(new StylesheetURLHandlerProvider());
  }

  private Themes() {}

  static void follow() {
    Platform.getPreferences().colorSchemeProperty().subscribe(_ -> apply());
  }

  static Menu menu(Shell shell) {
    return Menus.choice(
        "Theme",
        List.of(SYSTEM, "Light", "Dark"),
        MEMORY.get("theme", SYSTEM),
        chosen -> {
          MEMORY.put("theme", chosen);
          shell.changeTheme(Themes::apply);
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
        (dark ? new PrimerDark() : new PrimerLight()).getUserAgentStylesheet(MODULES));
  }
}
