package dev.sluice.app.cli;

import dev.sluice.app.logs.LogFiles;
import dev.sluice.app.options.DrainOptions;
import dev.sluice.model.traffic.Drain;
import dev.sluice.model.traffic.DrainSettings;
import dev.sluice.model.traffic.QuietWindow;
import dev.sluice.model.traffic.Spans;
import dev.sluice.model.traffic.Traffic;
import dev.sluice.model.usecase.LogReader;
import java.net.URI;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@SuppressWarnings("NullAway.Init") // picocli fills the fields.
@Command(
    name = "traffic",
    description = "Say from logs whether legacy sessions have drained. Nothing is stored.")
final class TrafficCommand extends Verb {
  @Parameters(
      arity = "1..*",
      paramLabel = "FILE",
      description = "A log, a folder of logs, or - for standard input.")
  List<Path> files;

  @Option(
      names = "--at",
      paramLabel = "TIME",
      description = "The moment to judge, such as 2027-01-31T09:00:00Z. Default: the newest event.")
  @Nullable Instant at;

  @Option(
      names = "--url",
      paramLabel = "URL",
      description = "Count only this address. Default: the whole input.")
  List<URI> urls = new ArrayList<>();

  @Mixin DrainOptions options;

  @Override
  int run() {
    DrainSettings settings = options.over(DrainSettings.DEFAULT, "");
    LogReader.Reading reading =
        new LogFiles(world().in())
            .read(
                files,
                new LogReader.Scope(urls, settings.resolution(), at, _ -> new long[0]),
                _ -> {});
    Traffic traffic = reading.traffic();
    Instant moment = at != null ? at : traffic.newest().orElse(world().clock().instant());
    Drain drain = Drain.judge(traffic, Spans.NONE, settings, QuietWindow.asSet(settings), moment);
    print(
        () -> reading.summary().text() + "\n" + DrainText.of(drain),
        () -> JsonOutput.drain(drain, reading.summary()));
    return switch (drain.state()) {
      case DRAINED -> ExitCode.OK;
      case DRAINING -> ExitCode.FAILED;
      case UNKNOWN -> ExitCode.UNKNOWN;
    };
  }
}
