package dev.sluice.app.cli;

import dev.sluice.app.Sluice;
import dev.sluice.app.World;
import dev.sluice.model.BadInput;
import dev.sluice.model.rollout.Verdict;
import dev.sluice.model.text.Words;
import dev.sluice.model.usecase.Prober;
import dev.sluice.model.usecase.Workbench;
import java.net.URI;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParentCommand;

/** What every command shares: its output, and the way to the database. */
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
abstract class Verb implements Callable<Integer> {
  @ParentCommand Cli cli;

  @Option(
      names = "--format",
      paramLabel = "FORMAT",
      order = 1000,
      description = "text or json; where checks are printed, also junit.")
  Format format = Format.TEXT;

  final World world() {
    return cli.world;
  }

  /** Whether this command prints checks, which is all that JUnit can hold. */
  boolean printsChecks() {
    return false;
  }

  abstract int run();

  @Override
  public final Integer call() {
    if (format == Format.JUNIT && !printsChecks()) {
      throw new BadInput("This command prints text or json.");
    }
    return run();
  }

  final int withWorkbench(ToIntFunction<Workbench> work) {
    try (Sluice sluice = Sluice.open(cli.database(), world(), "")) {
      return work.applyAsInt(sluice.workbench());
    }
  }

  final void print(Supplier<String> text, Supplier<Object> json) {
    world()
        .out()
        .println(
            format == Format.JSON
                ? JsonOutput.write(json.get())
                : Words.printable(text.get().stripTrailing()));
  }

  final void printChecks(
      Supplier<String> text, Supplier<Object> json, Supplier<Map<String, List<Verdict>>> suites) {
    if (format == Format.JUNIT) {
      world().out().println(JunitOutput.write(suites.get()));
    } else {
      print(text, json);
    }
  }

  final Prober.Listener listener() {
    return new Prober.Listener() {
      @Override
      public void awaitingLogin(URI url) {
        world().err().println("Waiting for your login. If no browser opens, go to:\n" + url);
      }
    };
  }
}
