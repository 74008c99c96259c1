package dev.sluice.app.desktop;

import dev.sluice.app.Fleet;
import dev.sluice.app.Sluice;
import dev.sluice.app.World;
import dev.sluice.app.wire.Product;
import dev.sluice.model.BadInput;
import dev.sluice.views.desk.Setup;
import dev.sluice.views.shell.Panel;
import java.util.List;
import java.util.Map;

/** Opens the panel, and returns when its window is closed. */
public final class Desktop {
  private Desktop() {}

  public static boolean available(Map<String, String> environment) {
    return !System.getProperty("os.name").equals("Linux")
        || !environment.getOrDefault("DISPLAY", "").isBlank();
  }

  public static void open(Sluice sluice, World world, List<Setup.Control> controls) {
    if (!available(world.environment())) {
      throw new BadInput(
          "There is no display for the panel. 'sluice --help' lists the commands, and 'sluice demo'"
              + " runs in the terminal.");
    }
    Panel.run(setup(sluice, controls));
  }

  public static Setup setup(Sluice sluice, List<Setup.Control> controls) {
    return new Setup(
        sluice.workbench(),
        Product.VERSION,
        sluice.journal().file(),
        progress ->
            Fleet.runAll(sluice.workbench(), progress).stream()
                .filter(result -> !result.problem().isEmpty())
                .map(result -> result.name() + ": " + result.problem())
                .toList(),
        controls);
  }
}
