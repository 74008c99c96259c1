package dev.sluice.app.demo;

import static dev.sluice.model.text.Words.slug;

import dev.sluice.app.demo.server.DemoServer;
import dev.sluice.app.demo.server.DemoServer.Artifact;
import dev.sluice.model.endpoint.Endpoint;
import dev.sluice.model.endpoint.ProbeSettings;
import dev.sluice.model.endpoint.ToolCall;
import dev.sluice.model.evidence.Outcome;
import dev.sluice.model.inventory.FindingKind;
import dev.sluice.model.inventory.LanePlan;
import dev.sluice.model.inventory.Usage;
import dev.sluice.model.playbook.Gate;
import dev.sluice.model.playbook.McpMigration;
import dev.sluice.model.rollout.Assessment;
import dev.sluice.model.usecase.Prober;
import dev.sluice.model.usecase.Workbench;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;

/** One demo endpoint: its server, its clients, and the steps that its operator takes. */
final class Site implements AutoCloseable {
  static final String OPERATOR = "Demo operator";
  static final String NOTE = "Simulated for the demo.";

  final String name;
  final DemoServer server;
  final Clients clients;

  private final Workbench workbench;
  private final Consumer<String> narrator;

  Site(String name, Workbench workbench, DemoClock clock, Consumer<String> narrator) {
    this.name = name;
    this.workbench = workbench;
    this.narrator = narrator;
    server = new DemoServer(Artifact.LEGACY_ONLY, clock);
    clients = new Clients(server);
    List<ToolCall> tools =
        List.of(ToolCall.parse("get_status"), ToolCall.parse("find_order={\"region\":\"eu\"}"));
    workbench
        .endpoints()
        .add(
            Endpoint.of(
                name,
                "demo",
                ProbeSettings.of(server.url(), tools, List.of(DemoServer.APPROVED_ORIGIN))),
            McpMigration.PLAYBOOK);
    workbench.endpoints().deployed(name, server.version());
  }

  /** Stages 1 and 2, on the legacy server. */
  void prepare(LanePlan lane) {
    probe();
    if (lane.keepsLegacyLane()) {
      workbench
          .planning()
          .addFinding(
              name, FindingKind.SESSION_STATE, "The cart lives in the session", Usage.REPLACEABLE);
    }
    workbench.planning().chooseLane(name, lane, "");
    workbench
        .planning()
        .setRollbackTarget(name, server.version(), "/mcp to the sessionful handler");
    vouchAndPass();
    vouchAndPass();
  }

  void deploy(Artifact artifact) {
    server.deploy(artifact);
    workbench.endpoints().deployed(name, server.version());
    narrator.accept("Deployed " + slug(artifact) + ".");
  }

  void probe() {
    Assessment assessment = workbench.probing().run(name, Prober.Listener.NONE);
    narrator.accept(
        "Probed: %s, %s."
            .formatted(
                slug(assessment.topology()),
                assessment.rollout().run().orElseThrow().entry().run().summary()));
  }

  void replaceDependencies() {
    workbench
        .planning()
        .label(
            name,
            assess().rollout().dependencies().stream()
                .map(dependency -> dependency.finding().id())
                .toList(),
            Usage.REPLACED,
            "The cart is now keyed by user.");
  }

  void importLogs() {
    String tail = server.takeTail();
    if (tail.isEmpty() || assess().rollout().gate().isEmpty()) {
      return;
    }
    try {
      Path file = Files.writeString(Files.createTempFile("sluice-demo-tail", ".json"), tail);
      try {
        narrator.accept(workbench.ingestion().ingest(name, List.of(file), null, _ -> {}).text());
      } finally {
        Files.delete(file);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Attests what only a person can say for the next gate. */
  void vouch() {
    List<String> checks =
        assess().blockers().stream()
            .filter(blocker -> blocker.check().rule().attestable() && blocker.awaitsAttestation())
            .map(blocker -> blocker.check().id())
            .toList();
    if (!checks.isEmpty()) {
      workbench.statements().attest(name, checks, Outcome.PASSED, OPERATOR, NOTE, null);
      narrator.accept("Attested " + String.join(", ", checks) + ".");
    }
  }

  void vouchAndPass() {
    vouch();
    Gate gate = assess().rollout().gate().orElseThrow();
    long seen = workbench.rollouts().head();
    if (gate.is(Gate.Trait.SIGN_OFF)) {
      workbench.decisions().sign(name, OPERATOR, null, seen, Prober.Listener.NONE);
    } else {
      workbench.decisions().advance(name, seen);
    }
    narrator.accept(
        "✓ Gate %s, %s: %s.\n"
            .formatted(
                gate.id(), gate.title(), gate.is(Gate.Trait.SIGN_OFF) ? "signed off" : "passed"));
  }

  void sayStanding() {
    Assessment assessment = assess();
    narrator.accept(
        "The gate is %s. %s".formatted(assessment.open() ? "open" : "shut", assessment.headline()));
  }

  private Assessment assess() {
    return workbench.rollouts().assess(name);
  }

  @Override
  public void close() {
    clients.close();
    server.close();
  }
}
