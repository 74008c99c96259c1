package dev.sluice.app.support;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sluice.app.demo.server.DemoServer;
import dev.sluice.app.demo.server.DemoServer.Artifact;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** An operator, and a dual-lane server on loopback. */
public abstract class WithServer {
  protected Operator operator;
  protected DemoServer server;

  @BeforeEach
  final void start(@TempDir Path folder) {
    operator = new Operator(folder);
    server = new DemoServer(Artifact.DUAL, operator.clock);
  }

  @AfterEach
  final void stop() {
    server.close();
    assertThat(server.toolsRun()).doesNotContain("delete_orders");
  }

  protected Operator.Result probe(String... more) {
    return operator.json(
        "probe",
        Stream.concat(
                Stream.of(
                    server.url(),
                    Operator.CANARY,
                    Operator.PARAM_TOOL,
                    "--origin=" + DemoServer.APPROVED_ORIGIN),
                Stream.of(more))
            .toArray());
  }

  /** Tracks the server as "orders", from before its migration. */
  protected void add(String... more) {
    server.deploy(Artifact.LEGACY_ONLY);
    operator.ok(
        "add orders",
        Stream.concat(
                Stream.of(server.url(), Operator.CANARY, Operator.PARAM_TOOL), Stream.of(more))
            .toArray());
  }

  protected void deploy(Artifact artifact) {
    server.deploy(artifact);
    operator.ok("deployed orders " + server.version());
  }

  protected void reachPromotion(Artifact artifact) {
    add();
    operator.prepare("orders", artifact == Artifact.DUAL ? "dual" : "stateless");
    deploy(artifact);
    operator.reachPromotion("orders");
  }

  protected Operator.Result status() {
    return operator.json("status orders");
  }
}
