package dev.sluice.app.cli;

import static dev.sluice.model.text.Words.slug;

import dev.sluice.model.BadInput;
import dev.sluice.model.endpoint.Endpoint;
import dev.sluice.model.inventory.FindingKind;
import dev.sluice.model.inventory.LanePlan;
import dev.sluice.model.inventory.Usage;
import dev.sluice.model.rollout.Assessment;
import dev.sluice.model.rollout.Rollout;
import dev.sluice.model.text.Words;
import dev.sluice.model.usecase.Workbench;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The commands of stage 1. */
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class PlanCommands {
  private PlanCommands() {}

  @Command(
      name = "rescan",
      description =
          "Scan a tracked endpoint's source, and store the evidence. 'run' does this too.")
  static final class Rescan extends Recording {
    @Override
    Assessment record(Workbench workbench) {
      Endpoint.Source source = workbench.rollouts().assess(name).endpoint().source();
      if (source == null) {
        throw new BadInput(
            "%s has no source. Give it one: sluice edit %s --source DIR"
                .formatted(name, Words.shellWord(name)));
      }
      return workbench.scanning().scan(name, source);
    }
  }

  @Command(name = "finding", description = "Add a sessionful dependency by hand.")
  static final class AddFinding extends Recording {
    @Parameters(
        index = "1",
        paramLabel = "KIND",
        description = "Such as session-state, elicitation, v1-only or other.")
    FindingKind kind;

    @Parameters(index = "2", paramLabel = "DESCRIPTION", description = "What it is.")
    String description;

    @Option(
        names = "--as",
        paramLabel = "LABEL",
        description = "required, replaceable or unused. Default: required.")
    Usage usage = Usage.REQUIRED;

    @Override
    Assessment record(Workbench workbench) {
      return workbench.planning().addFinding(name, kind, description, usage);
    }
  }

  @Command(name = "label", description = "List an endpoint's findings, or label some.")
  static final class Label extends Verb {
    @Parameters(index = "0", paramLabel = "NAME", description = "The endpoint.")
    String name;

    @Parameters(
        index = "1..*",
        paramLabel = "FINDING",
        description = "An id, a kind, a class, FILE:LINE, 'unlabelled' or 'all'.")
    List<String> selectors = new ArrayList<>();

    @Option(
        names = "--as",
        paramLabel = "LABEL",
        description =
            "required, replaceable, unused or replaced; for a change of meaning, reviewed.")
    @Nullable Usage usage;

    @Option(names = "--note", paramLabel = "TEXT", description = "Needed for 'replaced'.")
    String note = "";

    @Override
    int run() {
      if (selectors.isEmpty() != (usage == null)) {
        throw new BadInput(
            "To label, name the findings and give --as. With neither, they are listed.");
      }
      return withWorkbench(workbench -> {
        Assessment before = workbench.rollouts().assess(name);
        Assessment after =
            usage == null
                ? before
                : workbench
                    .planning()
                    .label(
                        name,
                        selectors.stream()
                            .flatMap(selector -> chosen(selector, before.rollout()))
                            .distinct()
                            .toList(),
                        usage,
                        note);
        print(
            () -> TextOutput.inventory(after.rollout()),
            () ->
                Map.of(
                    "findings",
                    after.rollout().dependencies(),
                    "recommendation",
                    after.rollout().recommendation()));
        return ExitCode.OK;
      });
    }

    private static Stream<String> chosen(String selector, Rollout rollout) {
      List<String> ids =
          rollout.dependencies().stream()
              .filter(dependency ->
                  Stream.of(
                              dependency.finding().id(),
                              slug(dependency.finding().kind()),
                              slug(dependency.finding().kind().impact()))
                          .anyMatch(selector::equals)
                      || (!dependency.finding().kind().impact().labels().isEmpty()
                          && Stream.of(
                                  dependency.finding().place(), slug(dependency.usage()), "all")
                              .anyMatch(selector::equals)))
              .map(dependency -> dependency.finding().id())
              .toList();
      if (ids.isEmpty()) {
        throw new BadInput("No finding matches '%s'.".formatted(selector));
      }
      return ids.stream();
    }
  }

  @Command(name = "lane", description = "Choose the lane.")
  static final class ChooseLane extends Recording {
    @Parameters(
        index = "1",
        paramLabel = "LANE",
        description = "stateless, dual, edge-policy or temporary-legacy.")
    LanePlan plan;

    @Option(
        names = "--reason",
        paramLabel = "TEXT",
        description = "Needed for going against the recommendation.")
    String reason = "";

    @Override
    Assessment record(Workbench workbench) {
      return workbench.planning().chooseLane(name, plan, reason);
    }
  }

  @Command(name = "rollback-target", description = "Write down what a rollback would restore.")
  static final class RollbackTarget extends Recording {
    @Option(
        names = "--artifact",
        required = true,
        paramLabel = "TEXT",
        description = "The Worker version id, or the build.")
    String artifact;

    @Option(
        names = "--routes",
        required = true,
        paramLabel = "TEXT",
        description = "Which routes reach it.")
    String routes;

    @Override
    Assessment record(Workbench workbench) {
      return workbench.planning().setRollbackTarget(name, artifact, routes);
    }
  }
}
