package dev.sluice.app.cli;

import dev.sluice.model.evidence.Outcome;
import dev.sluice.model.rollout.Assessment;
import dev.sluice.model.usecase.Workbench;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The commands by which a person vouches for something. */
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class StatementCommands {
  private StatementCommands() {}

  @Command(
      name = "attest",
      description = "State, by name, what Sluice cannot see. Tests 1 to 5 can never be attested.")
  static final class Attest extends Recording {
    @Parameters(
        index = "1..*",
        arity = "1..*",
        paramLabel = "CHECK",
        description = "Check ids, as 'sluice status' shows them.")
    List<String> checks;

    @Option(names = "--by", required = true, paramLabel = "WHO", description = "Your name.")
    String by;

    @Option(
        names = "--note",
        required = true,
        paramLabel = "TEXT",
        description = "What you did and saw.")
    String note;

    @Option(
        names = "--outcome",
        paramLabel = "OUTCOME",
        description = "passed, failed or not-applicable. Default: passed.")
    Outcome outcome = Outcome.PASSED;

    @Option(
        names = "--attach",
        paramLabel = "FILE",
        description = "A file of up to 25 MiB. It is stored as it is, so it must hold no secret.")
    @Nullable Path attachment;

    @Override
    Assessment record(Workbench workbench) {
      return workbench.statements().attest(name, checks, outcome, by, note, attachment);
    }
  }

  @Command(
      name = "waive",
      description = "Open a gate despite a check. The record then says \"signed with exceptions\".")
  static final class Waive extends Recording {
    @Parameters(index = "1", paramLabel = "CHECK", description = "The check's id.")
    String check;

    @Option(
        names = "--by",
        required = true,
        paramLabel = "WHO",
        description = "Who owns the exception.")
    String by;

    @Option(names = "--reason", required = true, paramLabel = "TEXT", description = "Why.")
    String reason;

    @Option(
        names = "--for",
        required = true,
        paramLabel = "DURATION",
        description = "When it expires, such as 7d.")
    Duration length;

    @Override
    Assessment record(Workbench workbench) {
      return workbench
          .statements()
          .waive(name, check, by, reason, workbench.rollouts().now().plus(length));
    }
  }
}
