package dev.sluice.app.cli;

import static dev.sluice.model.text.Words.count;

import dev.sluice.app.options.EndpointFile;
import dev.sluice.model.usecase.EndpointList;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@SuppressWarnings("NullAway.Init") // picocli fills the fields.
@Command(
    name = "import",
    description =
        "Add endpoints from CSV or YAML, all or none. The columns are name, url and the options of"
            + " 'add'.")
final class ImportCommand extends Verb {
  @Parameters(paramLabel = "FILE", description = "A table, or a .yaml file.")
  Path file;

  @Option(names = "--dry-run", description = "Only show what would be added.")
  boolean dryRun;

  private record Report(
      boolean stored, List<String> added, List<String> alreadyThere, List<String> ignored) {}

  @Override
  int run() {
    EndpointList list = EndpointFile.read(file);
    return withWorkbench(workbench -> {
      Set<EndpointList.Line> fresh =
          dryRun ? workbench.endpoints().newIn(list) : workbench.endpoints().addAll(list);
      Function<Boolean, List<String>> names =
          isNew ->
              list.lines().stream()
                  .filter(line -> fresh.contains(line) == isNew)
                  .map(line -> line.endpoint().name())
                  .toList();
      print(
          () ->
              TextOutput.columns(
                      list.lines().stream()
                          .map(line ->
                              List.of(
                                  line.endpoint().name(),
                                  line.endpoint().place(),
                                  fresh.contains(line) ? "new" : "already there",
                                  line.allows())))
                  + "%s %s. %s"
                      .formatted(
                          dryRun ? "Would add" : "Added",
                          count(fresh.size(), "endpoint"),
                          list.ignoredText()),
          () -> new Report(!dryRun, names.apply(true), names.apply(false), list.ignored()));
      return ExitCode.OK;
    });
  }
}
