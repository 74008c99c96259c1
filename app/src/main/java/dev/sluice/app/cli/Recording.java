package dev.sluice.app.cli;

import dev.sluice.model.rollout.Assessment;
import dev.sluice.model.rollout.Narration;
import dev.sluice.model.usecase.Workbench;
import picocli.CommandLine.Parameters;

/** A command that adds to one rollout, then says where the rollout stands. */
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
abstract class Recording extends Verb {
  @Parameters(index = "0", paramLabel = "NAME", description = "The endpoint.")
  String name;

  abstract Assessment record(Workbench workbench);

  @Override
  final int run() {
    return withWorkbench(workbench -> {
      Assessment assessment = record(workbench);
      print(
          () ->
              Narration.of(assessment.rollout().history().getLast().entry())
                  + "\n"
                  + TextOutput.standing(assessment),
          () -> JsonOutput.status(assessment));
      return ExitCode.OK;
    });
  }
}
