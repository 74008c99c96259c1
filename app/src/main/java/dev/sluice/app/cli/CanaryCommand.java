package dev.sluice.app.cli;

import static dev.sluice.model.text.Words.slug;
import static java.util.Objects.requireNonNullElse;

import dev.sluice.model.playbook.PromotionChecks;
import dev.sluice.model.playbook.Rule;
import dev.sluice.model.rollout.Assessment;
import dev.sluice.model.rollout.Verdict;
import dev.sluice.model.traffic.Canary;
import dev.sluice.model.traffic.Cohort;
import dev.sluice.model.traffic.Measure;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@SuppressWarnings("NullAway.Init") // picocli fills the fields.
@Command(
    name = "canary",
    description = "Compare a cohort with the rest of the traffic, or run a synthetic canary.")
final class CanaryCommand extends Verb {
  @Parameters(paramLabel = "NAME", description = "The endpoint.")
  String name;

  @Option(
      names = "--client",
      paramLabel = "AGENT",
      description = "Choose the cohort: clients whose User-Agent starts with this.")
  List<String> clients = new ArrayList<>();

  @Option(
      names = "--of-version",
      paramLabel = "ID",
      description = "Choose the cohort: one Worker version.")
  @Nullable String version;

  @Option(
      names = "--margin",
      paramLabel = "POINTS",
      description = "The loss that still counts as no worse. Default: 1.")
  @Nullable Double margin;

  @Option(names = "--synthetic", description = "Call the canary tool 20 times in each era.")
  boolean synthetic;

  @Override
  int run() {
    return withWorkbench(workbench -> {
      workbench.rollouts().assess(name).rollout().playbook().require(Rule.Basis.CANARY);
      if (!clients.isEmpty() || version != null || margin != null) {
        workbench
            .canaries()
            .choose(
                name,
                new Cohort(clients, version, requireNonNullElse(margin, Cohort.USUAL_MARGIN)));
      }
      Assessment assessment =
          synthetic
              ? workbench.canaries().synthetic(name, listener())
              : workbench.rollouts().assess(name);
      Verdict verdict = assessment.verdict(PromotionChecks.CANARY).orElseThrow();
      List<Measure> measures = assessment.canary().map(Canary::measures).orElse(List.of());
      print(
          () -> table(measures) + slug(verdict.status()) + ": " + verdict.ruling().reason(),
          () -> Map.of("measures", measures, "checks", JsonOutput.checks(List.of(verdict))));
      return ExitCode.of(Verdict.overall(List.of(verdict)));
    });
  }

  private static String table(List<Measure> measures) {
    return measures.isEmpty()
        ? ""
        : TextOutput.columns(
                Stream.concat(
                    Stream.of(List.of("", "Cohort", "Rest", "Loss in points (95%)", "")),
                    measures.stream()
                        .map(measure ->
                            List.of(
                                measure.name(),
                                measure.cohortText(),
                                measure.restText(),
                                measure.lossText(),
                                measure.findingText()))))
            + "\n";
  }
}
