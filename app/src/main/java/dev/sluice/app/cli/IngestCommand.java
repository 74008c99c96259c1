package dev.sluice.app.cli;

import dev.sluice.model.rollout.Assessment;
import dev.sluice.model.rollout.Entry;
import dev.sluice.model.text.Words;
import dev.sluice.model.traffic.Drain;
import dev.sluice.model.traffic.ImportSummary;
import dev.sluice.model.traffic.Span;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.DoubleConsumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ArgGroup;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@SuppressWarnings("NullAway.Init") // picocli fills the fields.
@Command(
    name = "ingest",
    description = "Import logs for a tracked endpoint, all or nothing. Overlaps count once.")
final class IngestCommand extends Verb {
  @Parameters(index = "0", paramLabel = "NAME", description = "The endpoint.")
  String name;

  @Parameters(
      index = "1..*",
      arity = "1..*",
      paramLabel = "FILE",
      description = "A log, a folder of logs, or - for standard input.")
  List<Path> files;

  @ArgGroup(
      exclusive = false,
      heading =
          "For a quiet endpoint, declare that the logs of a period are complete and unsampled:%n")
  @Nullable Complete complete;

  static final class Complete {
    @Option(
        names = "--complete-from",
        required = true,
        paramLabel = "TIME",
        description = "The period's start.")
    Instant from;

    @Option(names = "--complete-to", required = true, paramLabel = "TIME", description = "Its end.")
    Instant to;

    @Option(names = "--by", required = true, paramLabel = "WHO", description = "Your name.")
    String by;
  }

  @Override
  int run() {
    return withWorkbench(workbench -> {
      ImportSummary summary =
          workbench
              .ingestion()
              .ingest(
                  name,
                  files,
                  complete == null
                      ? null
                      : new Entry.Declaration(Span.of(complete.from, complete.to), complete.by),
                  progress());
      Assessment assessment = workbench.rollouts().assess(name);
      Drain drain = assessment.drain();
      print(
          () -> summary.text() + "\n" + DrainText.of(drain) + DrainText.origins(assessment),
          () -> JsonOutput.drain(drain, summary));
      return ExitCode.OK;
    });
  }

  /** A line a second, on standard error. */
  private DoubleConsumer progress() {
    var due = new AtomicLong(System.nanoTime() + Duration.ofSeconds(1).toNanos());
    return share -> {
      if (System.nanoTime() > due.get()) {
        due.set(System.nanoTime() + Duration.ofSeconds(1).toNanos());
        world().err().println(share < 1 ? "Read " + Words.percent(share) : "Reading…");
      }
    };
  }
}
