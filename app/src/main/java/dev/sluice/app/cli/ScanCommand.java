package dev.sluice.app.cli;

import static dev.sluice.model.text.Words.slug;
import static java.util.stream.Collectors.groupingBy;

import dev.sluice.app.source.FolderScanner;
import dev.sluice.model.endpoint.Endpoint;
import dev.sluice.model.evidence.Provenance;
import dev.sluice.model.inventory.Finding;
import dev.sluice.model.inventory.Scan;
import dev.sluice.model.playbook.AiSdkUpgrade;
import dev.sluice.model.playbook.McpMigration;
import dev.sluice.model.playbook.PinChecks;
import dev.sluice.model.playbook.Playbook;
import dev.sluice.model.rollout.Verdict;
import dev.sluice.persistence.journal.StoredJson;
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
import tools.jackson.databind.node.ObjectNode;

@SuppressWarnings("NullAway.Init") // picocli fills the fields.
@Command(
    name = "scan",
    description =
        "List what a migration must deal with in a source tree, and check its packages. Nothing is"
            + " stored.")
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

  @Option(names = "--playbook", paramLabel = "ID", description = "mcp or ai-sdk. Default: mcp.")
  Playbook playbook = McpMigration.PLAYBOOK;

  @Override
  boolean printsChecks() {
    return true;
  }

  @Override
  int run() {
    Scan scan =
        new FolderScanner().scan(new Endpoint.Source(folder.toString(), manifest), playbook);
    List<Verdict> verdicts =
        Verdict.of(playbook, scan.results(), Provenance.IMPORTED, false).stream()
            .filter(verdict ->
                !playbook.equals(AiSdkUpgrade.PLAYBOOK)
                    || AiSdkUpgrade.concerns(scan, verdict.check()))
            .toList();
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
              "%s (%d, %s): %s\n  Instead: %s\n"
                  .formatted(
                      slug(kind),
                      findings.size(),
                      slug(kind.impact()).replace('-', ' '),
                      kind.explanation(),
                      kind.replacement()));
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
    json.put(
        "findings",
        scan.findings().stream()
            .map(finding ->
                StoredJson.MAPPER
                    .<ObjectNode>valueToTree(finding)
                    .put("class", slug(finding.kind().impact())))
            .toList());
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
