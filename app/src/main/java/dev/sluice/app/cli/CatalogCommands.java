package dev.sluice.app.cli;

import dev.sluice.model.BadInput;
import dev.sluice.model.catalog.Catalog;
import dev.sluice.model.catalog.Change;
import dev.sluice.model.endpoint.ToolCall;
import dev.sluice.model.rollout.Assessment;
import dev.sluice.model.rollout.Rollout;
import dev.sluice.model.usecase.Workbench;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The commands that concern the tool catalog. */
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class CatalogCommands {
  private CatalogCommands() {}

  @Command(
      name = "catalog",
      description = "Show the last catalog, and how it differs across lanes and from the baseline.")
  static final class Show extends Verb {
    @Parameters(paramLabel = "NAME", description = "The endpoint.")
    String name;

    @Override
    int run() {
      return withWorkbench(workbench -> {
        Rollout rollout = workbench.rollouts().assess(name).rollout();
        Catalog catalog =
            workbench
                .rollouts()
                .catalog(rollout)
                .orElseThrow(() -> new BadInput("No catalog has been read yet. Run the probes."));
        List<Change> changes =
            rollout.run().map(run -> run.entry().run().changes()).orElse(List.of());
        List<Change> open = rollout.openChanges();
        print(
            () -> CatalogText.catalog(catalog) + CatalogText.changes(changes, open),
            () -> Map.of("items", catalog.items(), "changes", JsonOutput.changes(changes, open)));
        return open.isEmpty() ? ExitCode.OK : ExitCode.FAILED;
      });
    }
  }

  @Command(
      name = "approve",
      description = "Allow a listed tool to run, once its arguments fit its schema.")
  static final class Approve extends Recording {
    @Parameters(
        index = "1",
        paramLabel = "TOOL[=JSON]",
        description = "The tool and its arguments.")
    ToolCall call;

    @Option(
        names = "--canary",
        description = "Make it the canary. The first tool approved is, anyway.")
    boolean canary;

    @Override
    Assessment record(Workbench workbench) {
      return workbench.probing().approve(name, call, canary);
    }
  }

  @Command(name = "accept", description = "Accept catalog changes, with a reason.")
  static final class Accept extends Recording {
    @Parameters(
        index = "1..*",
        paramLabel = "CHANGE",
        description = "Their ids, as 'sluice catalog' shows them.")
    List<String> changes = new ArrayList<>();

    @Option(names = "--by", required = true, paramLabel = "WHO", description = "Your name.")
    String by;

    @Option(
        names = "--reason",
        required = true,
        paramLabel = "TEXT",
        description = "Why they are meant.")
    String reason;

    @Override
    Assessment record(Workbench workbench) {
      return workbench.statements().accept(name, changes, by, reason);
    }
  }

  @Command(
      name = "baseline",
      description =
          "Import a tools/list reply from before the migration, in place of a late baseline.")
  static final class ImportBaseline extends Recording {
    @Parameters(index = "1", paramLabel = "FILE", description = "The reply, as JSON.")
    Path file;

    @Override
    Assessment record(Workbench workbench) {
      return workbench.probing().importBaseline(name, file);
    }
  }
}
