package dev.sluice.app.cli;

import static java.util.Objects.requireNonNullElse;

import dev.sluice.app.options.EndpointOptions;
import dev.sluice.model.endpoint.Endpoint;
import dev.sluice.model.playbook.McpMigration;
import dev.sluice.model.playbook.Playbook;
import dev.sluice.model.rollout.Assessment;
import dev.sluice.model.usecase.Workbench;
import java.net.URI;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The commands that start, change and end a rollout. */
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class EndpointCommands {
  private EndpointCommands() {}

  @Command(name = "add", description = "Start tracking an endpoint. Nothing is sent to it.")
  static final class Add extends Recording {
    @Parameters(
        index = "1",
        arity = "0..1",
        paramLabel = "URL",
        description = "Its MCP URL. The ai-sdk playbook needs none.")
    @Nullable URI url;

    @Option(names = "--playbook", paramLabel = "ID", description = "mcp or ai-sdk. Default: mcp.")
    Playbook playbook = McpMigration.PLAYBOOK;

    @Mixin EndpointOptions options;

    @Override
    Assessment record(Workbench workbench) {
      return workbench.endpoints().add(options.fresh(name, url), playbook);
    }
  }

  @Command(
      name = "edit",
      description = "Change an endpoint's settings. A list that is given replaces the old one.")
  static final class Edit extends Recording {
    @Option(names = "--url", paramLabel = "URL", description = "Its MCP URL.")
    @Nullable URI url;

    @Option(
        names = "--name",
        paramLabel = "NEW",
        description = "A new name. Former names still lead to it.")
    @Nullable String newName;

    @Mixin EndpointOptions options;

    @Option(names = "--reset", description = "Start from the defaults, to drop settings.")
    boolean reset;

    @Option(
        names = "--reason",
        paramLabel = "TEXT",
        description =
            "Needed for a shorter --quiet or a longer --gap. With --quiet, it also stops that"
                + " window from growing.")
    String reason = "";

    @Override
    Assessment record(Workbench workbench) {
      return workbench
          .endpoints()
          .edit(
              name,
              old ->
                  options
                      .over(reset ? blank(old) : old, url, reason)
                      .named(requireNonNullElse(newName, old.name())),
              reason);
    }
  }

  @Command(
      name = "deployed",
      description = "Record a deployment. Evidence of other versions goes stale.")
  static final class Deployed extends Recording {
    @Parameters(
        index = "1",
        arity = "0..1",
        paramLabel = "VERSION",
        description = "The Worker version id; during a split, the candidate's.")
    String version = "";

    @Mixin WranglerOptions wrangler;

    @Override
    Assessment record(Workbench workbench) {
      return workbench.endpoints().deployed(name, version, wrangler.live(workbench, name, world()));
    }
  }

  @Command(
      name = "rolled-back",
      description =
          "Record a rollback. An MCP migration returns to stage 3, and an AI SDK upgrade to the"
              + " start of its stage.")
  static final class RolledBack extends Recording {
    @Parameters(
        index = "1",
        arity = "0..1",
        paramLabel = "VERSION",
        description = "The version that is live again.")
    String version = "";

    @Option(names = "--reason", required = true, paramLabel = "TEXT", description = "Why.")
    String reason;

    @Override
    Assessment record(Workbench workbench) {
      return workbench.endpoints().rolledBack(name, reason, version);
    }
  }

  @Command(name = "abandon", description = "End a rollout unsigned. Its history stays.")
  static final class Abandon extends Recording {
    @Option(names = "--reason", required = true, paramLabel = "TEXT", description = "Why.")
    String reason;

    @Override
    Assessment record(Workbench workbench) {
      return workbench.endpoints().abandon(name, reason);
    }
  }

  @Command(
      name = "resume",
      description = "Take an AI SDK upgrade that finished after stage 1 on to stage 2.")
  static final class Resume extends Recording {
    @Override
    Assessment record(Workbench workbench) {
      return workbench.endpoints().resume(name);
    }
  }

  @Command(
      name = "archive",
      description = "Leave an endpoint out of the lists and of 'run --all'. Nothing of it is lost.")
  static final class Archive extends Verb {
    @Parameters(paramLabel = "NAME", description = "The endpoint.")
    String name;

    @Option(names = "--undo", description = "Bring it back.")
    boolean undo;

    @Override
    int run() {
      return withWorkbench(workbench -> {
        workbench.endpoints().archive(name, !undo);
        print(
            () -> name + (undo ? " is back." : " is archived."),
            () -> Map.of("name", name, "archived", !undo));
        return ExitCode.OK;
      });
    }
  }

  private static Endpoint blank(Endpoint old) {
    return new EndpointOptions().fresh(old.name(), old.server() == null ? null : old.probe().url());
  }
}
