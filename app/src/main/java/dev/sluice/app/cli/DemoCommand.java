package dev.sluice.app.cli;

import dev.sluice.app.demo.Demo;
import dev.sluice.app.demo.Tryout;
import dev.sluice.app.desktop.Desktop;
import dev.sluice.model.rollout.Assessment;
import dev.sluice.model.usecase.Workbench;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
    name = "demo",
    description =
        "Try Sluice on a built-in server, with simulated clients and a throwaway database.")
final class DemoCommand extends Verb {
  @Option(
      names = "--headless",
      description = "Walk all six stages in the terminal. The default where there is no display.")
  boolean headless;

  @Option(
      names = "--out",
      paramLabel = "DIR",
      description = "Where the terminal walk exports its record. Default: a new temporary folder.")
  @Nullable Path out;

  @Override
  int run() {
    if (headless || format == Format.JSON || !Desktop.available(world().environment())) {
      try (var demo = new Demo(world())) {
        walk(demo);
      }
    } else {
      try (var demo = new Tryout(world())) {
        Desktop.open(world(), demo);
      }
    }
    return ExitCode.OK;
  }

  private void walk(Demo demo) {
    Workbench workbench = demo.sluice().workbench();
    PrintWriter narration = format == Format.JSON ? world().err() : world().out();
    String name =
        demo.walk(line -> {
          narration.println(line);
          narration.flush();
        });
    Path folder = out != null ? out : Demo.temporaryFolder("sluice-demo-record");
    workbench.exporting().export(name, folder, false);
    Assessment assessment = workbench.rollouts().assess(name);
    print(
        () -> TextOutput.status(assessment) + "\nThe demo's record is in " + folder,
        () -> Map.of("folder", folder.toString(), "status", JsonOutput.status(assessment)));
  }
}
