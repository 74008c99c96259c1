package dev.sluice.app.cli;

import static dev.sluice.model.text.Words.slug;
import static java.util.stream.Collectors.groupingBy;

import dev.sluice.app.source.FolderScanner;
import dev.sluice.model.BadInput;
import dev.sluice.model.endpoint.Endpoint;
import dev.sluice.model.evidence.Provenance;
import dev.sluice.model.inventory.Finding;
import dev.sluice.model.inventory.Scan;
import dev.sluice.model.playbook.McpMigration;
import dev.sluice.model.playbook.PinChecks;
import dev.sluice.model.rollout.Verdict;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@SuppressWarnings("NullAway.Init") // picocli fills the fields.
@Command(
    name = "scan",
    description =
        "List a source tree's sessionful dependencies, and check its pins. Nothing is stored.")
final class ScanCommand extends Verb {
  @Parameters(paramLabel = "DIR", description = "The source tree.")
  Path folder;

  @Option(
      names = "--manifest",
      paramLabel = "PATH",
      description =
          "In a monorepo, the Worker's package.json or its folder, relative to DIR. Default: every"
              + " one.")
  @Nullable String manifest;

  @Option(names = "--playbook", paramLabel = "ID", description = "The playbook. Default: mcp.")
  String playbook = McpMigration.PLAYBOOK.id();

  @Override
  boolean printsChecks() {
    return true;
  }

  @Override
  int run() {
    if (!playbook.equals(McpMigration.PLAYBOOK.id())) {
      throw new BadInput("There is no playbook '%s'.".formatted(playbook));
    }
    Scan scan = new FolderScanner().scan(new Endpoint.Source(folder.toString(), manifest));
    List<Verdict> verdicts =
        Verdict.of(McpMigration.PLAYBOOK, scan.results(), Provenance.IMPORTED, false);
    // A copy of a tree, such as an unpacked archive, has no history to be judged on.
    List<Verdict> counted =
        verdicts.stream()
            .filter(verdict ->
                scan.commit() != null
                    || !Set.of(PinChecks.COMMITTED, PinChecks.AI_MAJOR).contains(verdict.check()))
            .toList();
    printChecks(
        () -> text(scan, verdicts),
        () -> json(scan, verdicts),
        () -> Map.of(folder.toString(), counted));
    return ExitCode.of(Verdict.overall(counted));
  }

  private static String text(Scan scan, List<Verdict> verdicts) {
    var text = new StringBuilder();
    scan.findings().stream()
        .collect(groupingBy(Finding::kind, TreeMap::new, Collectors.toList()))
        .forEach((kind, findings) -> {
          text.append(
              "%s (%d): %s\n  Instead: %s\n"
                  .formatted(slug(kind), findings.size(), kind.explanation(), kind.replacement()));
          findings.forEach(finding ->
              text.append(
                  "    "
                      + finding.place()
                      + (finding.warning().isEmpty() ? "" : "\n      ! " + finding.warning())
                      + "\n"));
          text.append('\n');
        });
    text.append(
        TextOutput.columns(
            scan.packages().stream()
                .map(pin ->
                    List.of(
                        pin.manifest(),
                        pin.name(),
                        pin.declared(),
                        pin.locked() == null ? "not locked" : "locked at " + pin.locked()))));
    text.append(TextOutput.checks(verdicts, null, false))
        .append('\n')
        .append(scan.summary())
        .append(".\n");
    scan.unread().forEach((file, why) -> text.append("Not scanned: " + file + " (" + why + ")\n"));
    return text + scan.skippedText();
  }

  private static Map<String, Object> json(Scan scan, List<Verdict> verdicts) {
    var json = new LinkedHashMap<String, Object>();
    json.put("findings", scan.findings());
    json.put("packages", scan.packages());
    json.put("checks", JsonOutput.checks(verdicts));
    json.put("files", scan.files());
    json.put("skipped", scan.skipped());
    json.put("unread", scan.unread());
    if (scan.commit() != null) {
      json.put("git", new TreeMap<>(Map.of("commit", scan.commit(), "clean", scan.clean())));
    }
    return json;
  }
}
