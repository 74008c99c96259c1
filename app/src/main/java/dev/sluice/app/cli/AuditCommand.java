package dev.sluice.app.cli;

import dev.sluice.model.evidence.Provenance;
import dev.sluice.model.evidence.Transcript;
import dev.sluice.model.playbook.AiSdkUpgrade;
import dev.sluice.model.rollout.Verdict;
import dev.sluice.model.usecase.Audits;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@SuppressWarnings("NullAway.Init") // picocli fills the fields.
@Command(
    name = "audit",
    description =
        "Audit a chat agent's get-messages JSON for the AI SDK upgrade. Only counts are stored.")
final class AuditCommand extends Verb {
  @Parameters(index = "0", paramLabel = "NAME", description = "The rollout.")
  String name;

  @Parameters(
      index = "1..*",
      arity = "1..*",
      paramLabel = "FILE",
      description = "One conversation, or a folder of them.")
  List<Path> files;

  @Option(
      names = "--fixture",
      paramLabel = "CONVERSATION",
      description = "The one that was reconnected during a tool call, by its file's name.")
  String fixture = "";

  @Override
  int run() {
    return withWorkbench(workbench -> {
      Audits.Audit audit = workbench.audits().audit(name, files, fixture);
      List<Verdict> verdicts =
          Verdict.of(AiSdkUpgrade.PLAYBOOK, audit.results(), Provenance.IMPORTED, false);
      print(
          () ->
              TextOutput.columns(
                      Stream.concat(
                          Stream.of(
                              List.of("Conversation", "Entries", "System", "Data", "Unreadable")),
                          audit.conversations().stream()
                              .map(one ->
                                  Stream.of(
                                          one.name(),
                                          one.entries(),
                                          one.system(),
                                          one.data(),
                                          one.unreadable())
                                      .map(String::valueOf)
                                      .toList())))
                  + TextOutput.checks(verdicts, new Transcript(List.of()), false),
          () ->
              Map.of(
                  "conversations", audit.conversations(), "checks", JsonOutput.checks(verdicts)));
      return ExitCode.of(audit.outcome());
    });
  }
}
