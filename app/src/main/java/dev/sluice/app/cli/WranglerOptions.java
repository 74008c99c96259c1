package dev.sluice.app.cli;

import dev.sluice.app.World;
import dev.sluice.app.wrangler.Deployments;
import dev.sluice.model.usecase.Workbench;
import java.util.Map;
import picocli.CommandLine.Option;

/** The options that ask Wrangler which versions are live. */
final class WranglerOptions {
  @Option(
      names = "--wrangler",
      description = "Ask the project's own 'wrangler deployments status --json'.")
  private boolean asked;

  @Option(
      names = "--command",
      paramLabel = "SHELL",
      description = "A command to run in its place, such as one with --env.")
  private String command = "";

  /** Empty unless Wrangler is to be asked. */
  Map<String, Double> live(Workbench workbench, String name, World world) {
    return asked || !command.isEmpty()
        ? Deployments.read(
            workbench.rollouts().assess(name).endpoint(), world.environment(), command)
        : Map.of();
  }
}
