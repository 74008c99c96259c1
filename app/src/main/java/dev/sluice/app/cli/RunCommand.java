package dev.sluice.app.cli;

import static dev.sluice.model.text.Words.slug;
import static java.util.stream.Collectors.toMap;

import dev.sluice.app.Fleet;
import dev.sluice.model.BadInput;
import dev.sluice.model.evidence.Outcome;
import dev.sluice.model.playbook.Rule;
import dev.sluice.model.rollout.Assessment;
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
    printChecks(
        () ->
            assessment
                    .rollout()
                    .run()
                    .map(run ->
                        TextOutput.run(
                            run.entry().run(), assessment.tests(), observed(assessment), null))
                    .orElseGet(() -> TextOutput.checks(observed(assessment), null, false))
                + "\n"
                + TextOutput.standing(assessment),
        () -> json(assessment),
        () -> Map.of(assessment.endpoint().name(), observed(assessment)));
    return ExitCode.of(Verdict.overall(observed(assessment)));
  }

  private int every(Workbench workbench) {
    List<Fleet.Result> results = Fleet.runAll(workbench, _ -> true, _ -> {});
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
                            slug(Verdict.overall(observed(assessment))),
                            Verdict.blockers(observed(assessment)).stream()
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
                            result.problem().isEmpty()
                                ? observed(result.assessment())
                                : List.of())));
    return ExitCode.worst(
        results.stream()
            .mapToInt(result ->
                result.problem().isEmpty()
                    ? ExitCode.of(Verdict.overall(observed(result.assessment())))
                    : ExitCode.BAD_INPUT));
  }

  private static Map<String, Object> json(Assessment assessment) {
    var json = new LinkedHashMap<>(JsonOutput.status(assessment));
    json.put("outcome", Verdict.overall(observed(assessment)));
    assessment
        .rollout()
        .run()
        .ifPresent(run ->
            json.putAll(
                JsonOutput.run(run.entry().run(), assessment.tests(), observed(assessment))));
    return json;
  }

  /**
   * What the run itself settles: the wire, or for a playbook with no probes, the scan at its next
   * gate.
   */
  private static List<Verdict> observed(Assessment assessment) {
    return assessment.rollout().playbook().has(Rule.Basis.PROBE)
        ? assessment.verdicts().stream().filter(Verdict::onTheWire).toList()
        : assessment.reliedOn(false).stream()
            .filter(verdict -> verdict.check().rule().basis() == Rule.Basis.SCAN)
            .toList();
  }
}
