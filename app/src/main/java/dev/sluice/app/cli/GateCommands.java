package dev.sluice.app.cli;

import dev.sluice.model.rollout.Assessment;
import dev.sluice.model.rollout.Entry;
import dev.sluice.model.rollout.Narration;
import dev.sluice.model.usecase.GateShut;
import dev.sluice.model.usecase.Workbench;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The commands that pass gates. */
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class GateCommands {
  private GateCommands() {}

  /** A decision. When the gate refuses, it prints what keeps it shut. */
  abstract static class Decision extends Verb {
    @Parameters(paramLabel = "NAME", description = "The endpoint.")
    String name;

    @Option(
        names = "--seen",
        paramLabel = "POSITION",
        description =
            "The journal position that 'status' showed. Refused if what you saw has changed.")
    @Nullable Long seen;

    abstract Assessment decide(Workbench workbench, long position);

    @Override
    final int run() {
      return withWorkbench(workbench -> {
        try {
          Assessment passed = decide(workbench, seen != null ? seen : workbench.rollouts().head());
          Entry.GatePassed decision = passed.rollout().passed().getLast().entry();
          print(
              () ->
                  Narration.of(decision)
                      + (decision.signOff() == null
                          ? ".\n"
                          : ": " + decision.signOff().statement() + "\n")
                      + TextOutput.status(passed),
              () -> JsonOutput.status(passed));
          return ExitCode.OK;
        } catch (GateShut refusal) {
          Assessment shut = workbench.rollouts().assess(name);
          print(() -> TextOutput.status(shut), () -> JsonOutput.status(shut));
          throw refusal;
        }
      });
    }
  }

  @Command(name = "advance", description = "Pass the next gate, if it is open.")
  static final class Advance extends Decision {
    @Override
    Assessment decide(Workbench workbench, long position) {
      return workbench.decisions().advance(name, position);
    }
  }

  @Command(
      name = "sign",
      description =
          "Sign off the promotion, or the close. Where no version is known, it probes again first.")
  static final class Sign extends Decision {
    @Option(names = "--by", required = true, paramLabel = "WHO", description = "Your name.")
    String by;

    @Option(
        names = "--key",
        paramLabel = "SSH-KEY",
        description =
            "Also sign the record with this key, through ssh-keygen. For a key in an agent, its"
                + " .pub file.")
    @Nullable Path key;

    @Override
    Assessment decide(Workbench workbench, long position) {
      return workbench.decisions().sign(name, by, key, position, listener());
    }
  }
}
