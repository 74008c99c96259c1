package dev.sluice.app.cli;

import dev.sluice.app.Sluice;
import dev.sluice.app.wrangler.Watch;
import dev.sluice.model.rollout.Assessment;
import dev.sluice.model.text.Words;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@SuppressWarnings("NullAway.Init") // picocli fills the fields.
@Command(
    name = "watch",
    description =
        "Import a live tail until interrupted, restarting it when it ends or goes silent.")
final class WatchCommand extends Verb {
  @Parameters(paramLabel = "NAME", description = "The endpoint.")
  String name;

  @Option(
      names = "--command",
      paramLabel = "SHELL",
      description =
          "A command that prints events. Default: the project's own 'wrangler tail --format json'.")
  String command = "";

  @Override
  int run() {
    try (Sluice sluice = Sluice.open(cli.database(), world(), "")) {
      Watch watch =
          sluice.watch(name, command, news -> world().err().println(Words.printable(news)));
      world().err().println("Watching. Press Ctrl-C to stop.");
      watch.run();
      Thread.interrupted();
      Assessment assessment = sluice.workbench().rollouts().assess(name);
      print(() -> DrainText.of(assessment.drain()), () -> JsonOutput.status(assessment));
      return ExitCode.of(assessment);
    }
  }
}
