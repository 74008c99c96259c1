package dev.sluice.app.cli;

import dev.sluice.app.options.ProbeOptions;
import dev.sluice.app.probe.HttpProber;
import dev.sluice.app.wire.HttpClients;
import dev.sluice.model.endpoint.ProbeSettings;
import dev.sluice.model.evidence.Provenance;
import dev.sluice.model.playbook.McpMigration;
import dev.sluice.model.rollout.AcceptanceTest;
import dev.sluice.model.rollout.Verdict;
import dev.sluice.model.usecase.Prober;
import java.net.URI;
import java.util.List;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@SuppressWarnings("NullAway.Init") // picocli fills the fields.
@Command(
    name = "probe",
    description = "Probe an endpoint as both kinds of client. Nothing is stored.")
final class ProbeCommand extends Verb {
  @Parameters(paramLabel = "URL", description = "The MCP URL.")
  URI url;

  @Mixin ProbeOptions options;

  @Option(
      names = {"-v", "--verbose"},
      description = "Also list what passed, and show the exchanges behind what did not.")
  boolean verbose;

  @Override
  boolean printsChecks() {
    return true;
  }

  @Override
  int run() {
    ProbeSettings settings = options.at(url);
    Prober.Report report;
    try (var clients = new HttpClients(world().environment())) {
      report = new HttpProber(clients, world().environment()).probe(settings, false, listener());
    }
    List<Verdict> verdicts =
        Verdict.of(
            McpMigration.PLAYBOOK, report.run().results(), Provenance.PROBED, settings.browser());
    List<AcceptanceTest> tests = AcceptanceTest.of(McpMigration.PLAYBOOK, verdicts, false);
    List<Verdict> counted = verdicts.stream().filter(Verdict::onTheWire).toList();
    printChecks(
        () -> TextOutput.run(report.run(), tests, counted, verbose ? report.transcript() : null),
        () -> JsonOutput.run(report.run(), tests, counted),
        () -> Map.of(url.toString(), counted));
    return ExitCode.of(Verdict.overall(counted));
  }
}
