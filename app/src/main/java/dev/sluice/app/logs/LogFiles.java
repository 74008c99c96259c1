package dev.sluice.app.logs;

import dev.sluice.app.files.Folders;
import dev.sluice.model.BadInput;
import dev.sluice.model.evidence.TokenTrace;
import dev.sluice.model.text.FileProblems;
import dev.sluice.model.usecase.LogReader;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.DoubleConsumer;
import org.apache.commons.io.function.IOBiConsumer;
import org.apache.commons.io.input.BoundedInputStream;
import org.apache.commons.io.input.CloseShieldInputStream;

/** Reads logs from files, folders and standard input. */
public final class LogFiles implements LogReader {
  private final InputStream standardInput;

  public LogFiles(InputStream standardInput) {
    this.standardInput = standardInput;
  }

  static CancellationException cancelled() {
    return new CancellationException("The import was cancelled, and nothing was stored.");
  }

  @Override
  public Reading read(List<Path> paths, Scope scope, DoubleConsumer progress) {
    var traffic = new TrafficBuilder(scope);
    return traffic.build(
        each(
            paths,
            progress,
            (in, name) -> {
              var reading = new FileReading(name, traffic);
              new LogFile(name, reading).read(in);
              reading.finish();
            }));
  }

  @Override
  public Search search(List<Path> paths, TokenTrace trace, DoubleConsumer progress) {
    var search = new TokenSearch(trace);
    return search.result(
        each(paths, progress, (in, name) -> search.read(LogFile.text(in, () -> {}), name)));
  }

  /** Returns the files' names. */
  private List<String> each(
      List<Path> paths, DoubleConsumer progress, IOBiConsumer<InputStream, String> reader) {
    List<Path> files = paths.stream().flatMap(path -> filesIn(path).stream()).toList();
    double total = Math.max(1, files.stream().mapToLong(file -> file.toFile().length()).sum());
    var done = new AtomicLong();
    for (Path file : files) {
      try (InputStream in =
          BoundedInputStream.builder()
              .setInputStream(open(file))
              .setAfterRead(
                  bytes -> progress.accept(Math.min(1, done.addAndGet(Math.max(0, bytes)) / total)))
              .get()) {
        reader.accept(in, name(file));
      } catch (IOException e) {
        throw Thread.interrupted() ? cancelled() : FileProblems.unreadable(file, e);
      } catch (BadInput e) {
        throw new BadInput(file + ": " + e.getMessage(), e);
      }
    }
    return files.stream().map(LogFiles::name).toList();
  }

  private InputStream open(Path file) throws IOException {
    return isStandardInput(file)
        ? CloseShieldInputStream.wrap(standardInput)
        : Files.newInputStream(file);
  }

  private static List<Path> filesIn(Path path) {
    return isStandardInput(path) ? List.of(path) : Folders.filesIn(path);
  }

  private static boolean isStandardInput(Path path) {
    return path.toString().equals("-");
  }

  private static String name(Path file) {
    return isStandardInput(file) ? "standard input" : String.valueOf(file.getFileName());
  }
}
