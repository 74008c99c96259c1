package dev.sluice.app.cli;

import static dev.sluice.model.text.Words.count;

import dev.sluice.app.wire.Product;
import dev.sluice.model.BadInput;
import dev.sluice.model.evidence.Outcome;
import dev.sluice.model.rollout.Status;
import dev.sluice.model.rollout.Verification;
import dev.sluice.persistence.journal.SqliteJournal;
import dev.sluice.persistence.record.Verifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The commands that take evidence out of the database, and the one that checks it there. */
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class RecordCommands {
  private RecordCommands() {}

  @Command(
      name = "export",
      description = "Write the record as of its newest sign-off; with none, as a draft.")
  static final class Export extends Verb {
    @Parameters(paramLabel = "NAME", description = "The endpoint.")
    String name;

    @Option(
        names = "--out",
        required = true,
        paramLabel = "DIR",
        description = "A new or empty folder.")
    Path folder;

    @Option(
        names = "--draft",
        description = "Write today's state, unsigned, even if there is a sign-off.")
    boolean draft;

    @Override
    int run() {
      return withWorkbench(workbench -> {
        boolean signed = workbench.exporting().export(name, folder, draft);
        print(
            () ->
                "Wrote %s to %s".formatted(signed ? "the signed record" : "a DRAFT record", folder),
            () -> Map.of("folder", folder.toString(), "signed", signed));
        return ExitCode.OK;
      });
    }
  }

  @Command(
      name = "verify",
      description =
          "Check an exported record: its sums, chain, gates and signature. It needs no database.")
  static final class Verify extends Verb {
    @Parameters(paramLabel = "DIR", description = "The record's folder.")
    Path folder;

    @Option(
        names = "--allowed-signers",
        paramLabel = "FILE",
        description =
            "An OpenSSH allowed signers file. The record must be signed with one of its keys.")
    @Nullable Path allowedSigners;

    private record Part(String id, Outcome outcome, String summary) {}

    private record Report(
        Outcome outcome, String endpoint, String state, String headline, List<Part> checks) {}

    @Override
    int run() {
      Verification found = Verifier.verify(folder, allowedSigners, Product.AGENT);
      print(
          () ->
              TextOutput.columns(
                      found.results().stream()
                          .map(result ->
                              List.of(
                                  TextOutput.mark(Status.of(result.outcome())),
                                  result.check(),
                                  result.summary())))
                  + "\n"
                  + found.headline(),
          () ->
              new Report(
                  found.outcome(),
                  found.endpoint(),
                  found.state(),
                  found.headline(),
                  found.results().stream()
                      .map(result -> new Part(result.check(), result.outcome(), result.summary()))
                      .toList()));
      return ExitCode.of(found.outcome());
    }
  }

  @Command(
      name = "backup",
      description = "Make a consistent copy of the database, even while others write to it.")
  static final class Backup extends Verb {
    @Parameters(paramLabel = "FILE", description = "Where to put it. Nothing is ever written over.")
    Path file;

    @Override
    int run() {
      if (!Files.exists(cli.database())) {
        throw new BadInput("There is no database at %s.".formatted(cli.database()));
      }
      try (SqliteJournal journal = SqliteJournal.open(cli.database())) {
        long entries = journal.backUp(file);
        print(
            () -> "Copied %s to %s".formatted(count(entries, "entry", "entries"), file),
            () -> Map.of("file", file.toString(), "entries", entries));
        return ExitCode.OK;
      }
    }
  }
}
