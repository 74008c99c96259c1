package dev.sluice.app.cli;

import static java.util.stream.Collectors.joining;

import dev.sluice.model.BadInput;
import dev.sluice.model.evidence.Transcript;
import dev.sluice.model.playbook.Check;
import dev.sluice.model.playbook.Rule;
import dev.sluice.model.playbook.SmokeRow;
import dev.sluice.model.rollout.Assessment;
import dev.sluice.model.rollout.HistoryLine;
import dev.sluice.model.rollout.Verdict;
import dev.sluice.model.text.Times;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The commands that only read a rollout. */
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class ShowCommands {
  private ShowCommands() {}

  @Command(
      name = "evidence",
      description =
          "Show one check: its results, and each exchange as a curl command with its reply.")
  static final class Evidence extends Verb {
    @Parameters(index = "0", paramLabel = "NAME", description = "The endpoint.")
    String name;

    @Parameters(index = "1", paramLabel = "CHECK", description = "The check's id.")
    String check;

    @Override
    int run() {
      return withWorkbench(workbench -> {
        Assessment assessment = workbench.rollouts().assess(name);
        Verdict verdict =
            assessment
                .verdict(assessment.rollout().playbook().check(check))
                .orElseThrow(() -> new BadInput(check + " is not part of this rollout."));
        Transcript transcript =
            assessment
                .rollout()
                .run()
                .map(run -> workbench.rollouts().transcript(run.entry()))
                .orElse(new Transcript(List.of()));
        print(
            () ->
                verdict.check().expectation()
                    + "\n"
                    + TextOutput.checks(List.of(verdict), transcript, true),
            () ->
                Map.of(
                    "checks",
                    JsonOutput.checks(List.of(verdict)),
                    "exchanges",
                    verdict.results().stream().map(transcript::behind).toList()));
        return ExitCode.of(Verdict.overall(List.of(verdict)));
      });
    }
  }

  @Command(
      name = "smoke",
      description = "Show the smoke matrix, beside the staging endpoint's if there is one.")
  static final class Smoke extends Verb {
    @Parameters(paramLabel = "NAME", description = "The endpoint.")
    String name;

    @Override
    int run() {
      return withWorkbench(workbench -> {
        List<Assessment> sides = workbench.rollouts().withStaging(name);
        sides.getLast().rollout().playbook().require(Rule.Basis.PROBE);
        List<Check> checks = SmokeRow.ALL.stream().map(SmokeRow::check).toList();
        print(
            () -> CatalogText.smoke(sides),
            () ->
                Map.of(
                    "endpoints",
                    sides.stream()
                        .map(side ->
                            Map.of(
                                "name",
                                side.endpoint().name(),
                                "version",
                                side.rollout().version().orElse("unknown"),
                                "checks",
                                JsonOutput.checks(side.verdicts(checks))))
                        .toList()));
        return ExitCode.worst(
            sides.stream().mapToInt(side -> ExitCode.of(Verdict.overall(side.verdicts(checks)))));
      });
    }
  }

  @Command(name = "history", description = "Show every entry of a rollout.")
  static final class History extends Verb {
    @Parameters(paramLabel = "NAME", description = "The endpoint.")
    String name;

    @Option(names = "--match", paramLabel = "TEXT", description = "Only entries that mention this.")
    String match = "";

    @Option(
        names = "--between",
        arity = "2",
        paramLabel = "ENTRY",
        description = "Show only what differs between these two runs.")
    List<Long> between = new ArrayList<>();

    @Override
    int run() {
      return withWorkbench(workbench -> {
        if (!between.isEmpty()) {
          List<String> changes =
              workbench.rollouts().changesBetween(name, between.getFirst(), between.getLast());
          print(
              () -> changes.isEmpty() ? "No result differs." : String.join("\n", changes),
              () -> Map.of("changes", changes));
          return ExitCode.OK;
        }
        List<HistoryLine> lines =
            workbench.rollouts().history(name).stream()
                .filter(line -> line.mentions(match))
                .toList();
        print(
            () ->
                lines.stream()
                    .map(line ->
                        "%5d  %s  %s\n%s"
                            .formatted(
                                line.position(),
                                Times.minute(line.at()),
                                line.text(),
                                line.changes().stream()
                                    .map(change -> "         " + change + "\n")
                                    .collect(joining())))
                    .collect(joining()),
            () -> Map.of("entries", lines));
        return ExitCode.OK;
      });
    }
  }
}
