package dev.sluice.app.cli;

import dev.sluice.app.Sluice;
import dev.sluice.app.World;
import dev.sluice.app.demo.Tryout;
import dev.sluice.app.desktop.Desktop;
import dev.sluice.app.options.Converters;
import dev.sluice.app.wire.Product;
import dev.sluice.model.BadInput;
import dev.sluice.model.text.Words;
import dev.sluice.model.usecase.GateShut;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CopyOnWriteArrayList;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.IVersionProvider;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ScopeType;

/** The root command. */
@Command(
    name = "sluice",
    mixinStandardHelpOptions = true,
    scope = ScopeType.INHERIT,
    versionProvider = Cli.Version.class,
    sortOptions = false,
    usageHelpAutoWidth = false,
    usageHelpWidth = 100,
    description =
        "Moves MCP endpoints to the stateless protocol without breaking legacy clients. With no"
            + " command, opens the panel.",
    footer =
        "%nExit codes: 0 passed or open, 1 failed or refused, 2 bad usage or input, 3 could not"
            + " tell.")
public final class Cli implements Callable<Integer> {
  private static final List<Class<? extends Verb>> COMMANDS =
      List.of(
          ProbeCommand.class,
          ScanCommand.class,
          TrafficCommand.class,
          EndpointCommands.Add.class,
          ImportCommand.class,
          EndpointCommands.Edit.class,
          StatusCommand.class,
          RunCommand.class,
          PlanCommands.Rescan.class,
          PlanCommands.AddFinding.class,
          PlanCommands.Label.class,
          PlanCommands.ChooseLane.class,
          PlanCommands.RollbackTarget.class,
          CatalogCommands.Show.class,
          CatalogCommands.Approve.class,
          CatalogCommands.Accept.class,
          CatalogCommands.ImportBaseline.class,
          StatementCommands.Attest.class,
          StatementCommands.Waive.class,
          EndpointCommands.Deployed.class,
          TrialCommands.Logins.class,
          TrialCommands.SearchLogs.class,
          TrialCommands.Recovery.class,
          TrialCommands.Upgraded.class,
          TrialCommands.DrillStep.class,
          IngestCommand.class,
          WatchCommand.class,
          SnippetCommand.class,
          CanaryCommand.class,
          AuditCommand.class,
          GateCommands.Advance.class,
          GateCommands.Sign.class,
          RecordCommands.Export.class,
          RecordCommands.Verify.class,
          EndpointCommands.RolledBack.class,
          EndpointCommands.Resume.class,
          EndpointCommands.Abandon.class,
          EndpointCommands.Archive.class,
          ShowCommands.Evidence.class,
          ShowCommands.Smoke.class,
          ShowCommands.History.class,
          RecordCommands.Backup.class,
          ChecksCommand.class,
          DemoCommand.class);

  @Option(
      names = "--db",
      paramLabel = "FILE",
      scope = ScopeType.INHERIT,
      description = "The database. Default: SLUICE_DB, or one in the platform's data folder.")
  private @Nullable Path database;

  final World world;

  private Cli(World world) {
    this.world = world;
  }

  public static int run(World world, String... arguments) {
    var line = new CommandLine(new Cli(world));
    // Building all the commands' models would take longer than most commands do.
    List<Class<? extends Verb>> named =
        COMMANDS.stream()
            .filter(command ->
                arguments.length > 0
                    && command.getAnnotation(Command.class).name().equals(arguments[0]))
            .toList();
    (named.isEmpty() ? COMMANDS : named).forEach(line::addSubcommand);
    Converters.addSlugs(line, Format.class);
    Converters.register(line)
        .setOut(world.out())
        .setErr(world.err())
        .setParameterExceptionHandler((problem, _) -> misuse(problem, world))
        .setExecutionExceptionHandler((problem, _, _) -> failure(problem, world));
    try {
      return line.execute(arguments);
    } catch (VirtualMachineError | LinkageError e) {
      // Left alone, the JVM would exit with 1, which means that a check failed.
      return failure(e, world);
    } finally {
      world.out().flush();
    }
  }

  Path database() {
    return database != null ? database : Sluice.defaultDatabase(world.environment());
  }

  @Override
  public Integer call() {
    var opened = new CopyOnWriteArrayList<Sluice>();
    try (var demo = new Tryout(world)) {
      Desktop.open(
          world,
          () -> {
            opened.add(Sluice.open(database(), world, ""));
            return Desktop.setup(opened.getFirst(), List.of(), Optional.of(demo));
          });
      return ExitCode.OK;
    } finally {
      opened.forEach(Sluice::close);
    }
  }

  private static int misuse(ParameterException problem, World world) {
    world.err().println(Words.printable("sluice: " + problem.getMessage()));
    world
        .err()
        .println("Try '" + problem.getCommandLine().getCommandSpec().qualifiedName() + " --help'.");
    return ExitCode.BAD_INPUT;
  }

  private static int failure(Throwable problem, World world) {
    boolean worded =
        problem instanceof BadInput
            || problem instanceof GateShut
            || problem instanceof CancellationException;
    world
        .err()
        .println(
            Words.printable(
                "sluice: "
                    + (worded
                        ? problem.getMessage()
                        : "Something unforeseen went wrong, so there is no verdict: " + problem)));
    return problem instanceof BadInput
        ? ExitCode.BAD_INPUT
        : problem instanceof GateShut ? ExitCode.FAILED : ExitCode.UNKNOWN;
  }

  static final class Version implements IVersionProvider {
    @Override
    public String[] getVersion() {
      return new String[] {"sluice " + Product.VERSION};
    }
  }
}
