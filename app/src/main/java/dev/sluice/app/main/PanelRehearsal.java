package dev.sluice.app.main;

import dev.sluice.app.World;
import dev.sluice.app.cli.Cli;
import dev.sluice.app.demo.Tryout;
import dev.sluice.views.settings.EndpointForm;
import dev.sluice.views.shell.Panel;
import java.util.List;

/**
 * Walks the demo's screens once, with no display, so that the JVM can record the panel's start-up
 * cache.
 */
public final class PanelRehearsal {
  private PanelRehearsal() {}

  public static void main(String[] arguments) {

    Cli.run(World.system(), "--version");
    try (var demo = new Tryout(World.system())) {
      Panel.tour(
          demo,
          tour -> {
            List.of("search-mcp", "support-chat").forEach(name -> tour.everyScreen(name, _ -> {}));
            tour.act(EndpointForm::add);
          });
    }
    System.exit(0);
  }
}
