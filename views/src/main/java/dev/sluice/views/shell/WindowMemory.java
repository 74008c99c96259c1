package dev.sluice.views.shell;

import java.util.Map;
import java.util.prefs.Preferences;
import javafx.geometry.Rectangle2D;
import javafx.stage.Screen;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;

/** Puts the window back where it was, unless that screen is gone. */
final class WindowMemory {
  private static final Preferences MEMORY = Preferences.userNodeForPackage(WindowMemory.class);

  private WindowMemory() {}

  static void keep(Stage stage) {
    var was =
        new Rectangle2D(
            MEMORY.getDouble("x", 0),
            MEMORY.getDouble("y", 0),
            MEMORY.getDouble("width", 0),
            MEMORY.getDouble("height", 0));
    if (was.getWidth() > 0 && !Screen.getScreensForRectangle(was).isEmpty()) {
      stage.setX(was.getMinX());
      stage.setY(was.getMinY());
      stage.setWidth(was.getWidth());
      stage.setHeight(was.getHeight());
      stage.setMaximized(MEMORY.getBoolean("maximized", false));
    }
    stage.addEventHandler(
        WindowEvent.WINDOW_HIDING,
        _ -> {
          MEMORY.putBoolean("maximized", stage.isMaximized());
          if (!stage.isMaximized()) {
            Map.of(
                    "x",
                    stage.getX(),
                    "y",
                    stage.getY(),
                    "width",
                    stage.getWidth(),
                    "height",
                    stage.getHeight())
                .forEach(MEMORY::putDouble);
          }
        });
  }
}
