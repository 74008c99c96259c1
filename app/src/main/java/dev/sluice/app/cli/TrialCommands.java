package dev.sluice.app.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.sluice.app.wire.Parallel;
import dev.sluice.model.evidence.Transcript;
import dev.sluice.model.playbook.AuthChecks;
import dev.sluice.model.playbook.Check;
import dev.sluice.model.playbook.Playbook;
import dev.sluice.model.playbook.PromotionChecks;
import dev.sluice.model.rollout.Assessment;
import dev.sluice.model.rollout.Drill;
import dev.sluice.model.rollout.Verdict;
import dev.sluice.model.text.Words;
import dev.sluice.model.usecase.Workbench;
import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The commands behind tests 6 to 8, and recovery. Each exits by the checks that it settles. */
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class TrialCommands {
  private TrialCommands() {}

  abstract static class Trial extends Verb {
    @Parameters(index = "0", paramLabel = "NAME", description = "The endpoint.")
    String name;

    abstract List<Check> checks();

    abstract Assessment attempt(Workbench workbench);

    /** What to say below the checks. */
    String more(Assessment assessment) {
      return "";
    }

    @Override
    final int run() {
      return withWorkbench(workbench -> {
        Playbook playbook = workbench.rollouts().assess(name).rollout().playbook();
        checks().forEach(check -> playbook.require(check.rule().basis()));
        Assessment assessment = attempt(workbench);
        List<Verdict> verdicts = assessment.verdicts(checks());
        print(
            () ->
                TextOutput.checks(verdicts, new Transcript(List.of()), false).stripLeading()
                    + more(assessment),
            () -> Map.of("checks", JsonOutput.checks(verdicts), "next", more(assessment).strip()));
        return ExitCode.of(Verdict.overall(verdicts));
      });
    }
  }

  @Command(
      name = "login-test",
      description =
          "Test 6: log in twice, and compare identity and scopes. Capture the server's logs"
              + " meanwhile.")
  static final class Logins extends Trial {
    @Override
    List<Check> checks() {
      return List.of(AuthChecks.CLEAN_LOGIN, AuthChecks.REAUTHORIZATION);
    }

    @Override
    Assessment attempt(Workbench workbench) {
      return workbench.trials().logins(name, listener());
    }

    @Override
    String more(Assessment assessment) {
      return "\nNext: sluice search-logs " + Words.shellWord(name) + " FILE";
    }
  }

  @Command(
      name = "search-logs",
      description = "Test 6: search any logs for the login test's tokens. 'ingest' does this too.")
  static final class SearchLogs extends Trial {
    @Parameters(
        index = "1..*",
        arity = "1..*",
        paramLabel = "FILE",
        description = "A log, a folder of logs, or - for standard input.")
    List<Path> files;

    @Override
    List<Check> checks() {
      return List.of(AuthChecks.NO_TOKEN_LOGS);
    }

    @Override
    Assessment attempt(Workbench workbench) {
      return workbench.trials().searchLogs(name, files, _ -> {});
    }
  }

  @Command(
      name = "recovery",
      description =
          "Look, wait for a line on standard input while you restart the server, and look again.")
  static final class Recovery extends Trial {
    @Override
    List<Check> checks() {
      return List.of(AuthChecks.RECOVERY);
    }

    @Override
    Assessment attempt(Workbench workbench) {
      return workbench.trials().recovery(name, listener(), this::awaitEnter);
    }

    private void awaitEnter() {
      world().err().println("Restart or redeploy the server now, then press Enter.");
      try {
        // On another thread, since Ctrl-C cannot interrupt a read of standard input.
        if (Parallel.start(
                () ->
                    new BufferedReader(new InputStreamReader(world().in(), UTF_8))
                        .lines()
                        .findFirst())
            .get()
            .isPresent()) {
          return;
        }
      } catch (InterruptedException | ExecutionException _) {
        // The same as no answer.
      }
      throw new CancellationException(
          "Nobody said that the server was restarted, so nothing was stored.");
    }
  }

  @Command(
      name = "upgraded",
      description =
          "Test 7: name a client that held a session, and when it was upgraded. The logs show the"
              + " rest.")
  static final class Upgraded extends Trial {
    @Option(
        names = "--client",
        required = true,
        paramLabel = "AGENT",
        description = "The start of its User-Agent, as 'sluice ingest' lists it.")
    String client;

    @Option(
        names = "--at",
        required = true,
        paramLabel = "TIME",
        description = "When the upgrade was done.")
    Instant at;

    @Override
    List<Check> checks() {
      return List.of(AuthChecks.STORED_SESSION);
    }

    @Override
    Assessment attempt(Workbench workbench) {
      return workbench.trials().clientUpgraded(name, client, at);
    }
  }

  @Command(
      name = "drill",
      description =
          "Test 8, a step each time: a snapshot, then the way back, then the way forward.")
  static final class DrillStep extends Trial {
    @Mixin WranglerOptions wrangler;

    @Option(names = "--give-up", description = "End a drill that is under way.")
    boolean giveUp;

    @Override
    List<Check> checks() {
      return List.of(PromotionChecks.DRILL);
    }

    @Override
    Assessment attempt(Workbench workbench) {
      return giveUp
          ? workbench.drills().giveUp(name)
          : workbench.drills().step(name, wrangler.live(workbench, name, world()), listener());
    }

    @Override
    String more(Assessment assessment) {
      Drill drill = Drill.of(assessment.rollout());
      Stream<String> warnings =
          drill.rolledBack()
              ? Stream.empty()
              : drill.warnings(assessment.drain().census().traffic()).stream();
      return !drill.underWay()
          ? ""
          : warnings.map(warning -> "\n! " + warning).collect(joining())
              + "\n\n%s\n    %s\nThen: sluice drill %s"
                  .formatted(drill.instruction(), drill.command(), Words.shellWord(name));
    }
  }
}
