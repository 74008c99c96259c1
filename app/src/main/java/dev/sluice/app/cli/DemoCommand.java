package dev.sluice.app.cli;

import dev.sluice.app.demo.Demo;
import dev.sluice.app.desktop.Desktop;
import dev.sluice.model.BadInput;
import dev.sluice.model.rollout.Assessment;
import dev.sluice.model.text.FileProblems;
import dev.sluice.model.usecase.Workbench;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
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
    try (var demo = new Demo(world())) {
      if (headless || format == Format.JSON || !Desktop.available(world().environment())) {
        walk(demo);
      } else {
        Desktop.open(demo.sluice(), world(), demo.populate());
      }
      return ExitCode.OK;
    } catch (IOException e) {
      throw new BadInput("The demo needs a temporary folder: " + FileProblems.cause(e) + ".", e);
    }
  }

  private void walk(Demo demo) throws IOException {
    Workbench workbench = demo.sluice().workbench();
    PrintWriter narration = format == Format.JSON ? world().err() : world().out();
    String name =
        demo.walk(line -> {
          narration.println(line);
          narration.flush();
        });
    Path folder = out != null ? out : Files.createTempDirectory("sluice-demo-record");
    workbench.exporting().export(name, folder, false);
    Assessment assessment = workbench.rollouts().assess(name);
    print(
        () -> TextOutput.status(assessment) + "\nThe demo's record is in " + folder,
        () -> Map.of("folder", folder.toString(), "status", JsonOutput.status(assessment)));
  }
}
