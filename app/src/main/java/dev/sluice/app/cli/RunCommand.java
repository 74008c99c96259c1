package dev.sluice.app.cli;

import static dev.sluice.model.text.Words.slug;
import static java.util.stream.Collectors.toMap;

import dev.sluice.app.Fleet;
import dev.sluice.model.BadInput;
import dev.sluice.model.evidence.Outcome;
import dev.sluice.model.rollout.Assessment;
import dev.sluice.model.rollout.Run;
import dev.sluice.model.rollout.Verdict;
import dev.sluice.model.text.Words;
import dev.sluice.model.usecase.Workbench;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "run",
    description = "Run the checks of a tracked endpoint, and store the evidence.")
final class RunCommand extends Verb {
  @Parameters(arity = "0..1", paramLabel = "NAME", description = "The endpoint.")
  @Nullable String name;

  @Option(names = "--all", description = "Every open rollout, side by side.")
  boolean all;

  @Override
  boolean printsChecks() {
    return true;
  }

  @Override
  int run() {
    if (all == (name != null)) {
      throw new BadInput("Name one endpoint, or give --all.");
    }
    return withWorkbench(
        workbench -> name != null ? one(workbench.run(name, listener())) : every(workbench));
  }

  private int one(Assessment assessment) {
    Run run = assessment.rollout().run().orElseThrow().entry().run();
    printChecks(
        () ->
            TextOutput.run(run, assessment.tests(), probed(assessment), null)
                + "\n"
                + TextOutput.standing(assessment),
        () -> json(assessment),
        () -> Map.of(assessment.endpoint().name(), probed(assessment)));
    return ExitCode.of(Verdict.overall(probed(assessment)));
  }

  private int every(Workbench workbench) {
    List<Fleet.Result> results = Fleet.runAll(workbench, _ -> {});
    if (results.isEmpty()) {
      throw new BadInput("There is no open rollout.");
    }
    results.stream()
        .filter(result -> !result.problem().isEmpty())
        .forEach(result ->
            world()
                .err()
                .println(Words.printable("sluice: " + result.name() + ": " + result.problem())));
    List<Assessment> ran =
        results.stream()
            .filter(result -> result.problem().isEmpty())
            .map(Fleet.Result::assessment)
            .toList();
    printChecks(
        () ->
            TextOutput.columns(
                ran.stream()
                    .map(assessment ->
                        List.of(
                            assessment.endpoint().name(),
                            slug(Verdict.overall(probed(assessment))),
                            Verdict.blockers(probed(assessment)).stream()
                                .findFirst()
                                .map(Verdict::sentence)
                                .orElse("")))),
        () ->
            Map.of(
                "endpoints",
                results.stream()
                    .map(result ->
                        result.problem().isEmpty()
                            ? json(result.assessment())
                            : Map.of(
                                "name",
                                result.name(),
                                "outcome",
                                Outcome.INCONCLUSIVE,
                                "error",
                                result.problem()))
                    .toList()),
        // An endpoint that could not be run is an empty suite, which JUnit output shows as an
        // error.
        () ->
            results.stream()
                .collect(
                    toMap(
                        Fleet.Result::name,
                        result ->
                            result.problem().isEmpty() ? probed(result.assessment()) : List.of())));
    return ExitCode.worst(
        results.stream()
            .mapToInt(result ->
                result.problem().isEmpty()
                    ? ExitCode.of(Verdict.overall(probed(result.assessment())))
                    : ExitCode.BAD_INPUT));
  }

  private static Map<String, Object> json(Assessment assessment) {
    var json = new LinkedHashMap<>(JsonOutput.status(assessment));
    json.putAll(
        JsonOutput.run(
            assessment.rollout().run().orElseThrow().entry().run(),
            assessment.tests(),
            probed(assessment)));
    return json;
  }

  private static List<Verdict> probed(Assessment assessment) {
    return assessment.verdicts().stream().filter(Verdict::onTheWire).toList();
  }
}
