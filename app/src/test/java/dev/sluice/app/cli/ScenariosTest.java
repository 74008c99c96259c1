package dev.sluice.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sluice.app.demo.Clients;
import dev.sluice.app.demo.server.DemoServer.Artifact;
import dev.sluice.app.support.Operator;
import dev.sluice.app.support.TailLog;
import dev.sluice.app.support.WithServer;
import dev.sluice.app.wire.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** Ordinary servers reach sign-off with no waiver. */
final class ScenariosTest extends WithServer {
  @Test
  void aPublicServerGoesStraightToStateless() throws IOException {
    reachPromotion(Artifact.STATELESS);
    operator.ok("sign orders --by Signer");

    JsonNode summary = signedSummary("6a");
    assertThat(summary.propertyNames())
        .startsWith(
            "agents_version",
            "mcp_server_version",
            "endpoint_class",
            "sessionful_dependencies",
            "stateless_route",
            "legacy_route",
            "edge_checks",
            "auth_checks",
            "canary_clients",
            "drain_signal",
            "rollback",
            "promotion_gate",
            "acceptance_tests",
            "exceptions",
            "sign_off");
    assertThat(summary.path("endpoint_class").asString()).isEqualTo("stateless");
    assertThat(summary.path("legacy_route").asString()).isEqualTo("none");
    assertThat(Json.texts(summary.path("edge_checks")))
        .containsExactly("MCP headers", "Host allowlist", "Origin allowlist");
    assertThat(summary.path("auth_checks")).isEmpty();
    assertThat(summary.path("exits").toString()).contains("No OAuth");

    operator.clock.advance(Duration.ofDays(400));
    assertThat(status().exits(0).json().path("standing").asString()).isEqualTo("signed");
  }

  @Test
  void aDualLaneDrainsAndIsRemoved() throws IOException {
    promoteDualLane();
    assertThat(signedSummary("6a").path("endpoint_class").asString())
        .isEqualTo("temporary-dual-lane");
    operator.ok("finding orders session-state Cart --as replaceable");

    live(Duration.ofHours(12));
    assertThat(status().exits(1).blockers())
        .containsExactly("drain.finished failed", "drain.dependencies failed");
    live(Duration.ofHours(44));
    operator.ok("label orders session-state --as replaced --note Moved");
    operator.ok("advance orders");

    operator.ok("run orders");
    assertThat(status().blockers()).contains("close.no-sessions failed");
    deploy(Artifact.INFLOW_CLOSED);
    operator.ok("run orders");
    assertThat(status().blockers())
        .as("a lane that only takes no new sessions is not gone")
        .contains("close.no-sessions failed");
    deploy(Artifact.STATELESS);
    operator.ok("run orders");
    operator.attest("orders", "recovery.restart close.source");
    assertThat(status().blockers()).containsExactly("close.drain-held inconclusive");
    live(Duration.ofMinutes(12));
    operator.ok("sign orders --by Signer");

    assertThat(signedSummary("6c").path("legacy_route").asString()).isEqualTo("none");
  }

  @Test
  void aClientThatComesBackBeforeTheRemovalBlocksTheClose() {
    promoteDualLane();
    live(Duration.ofHours(56));
    operator.ok("advance orders");
    operator.clock.advance(Duration.ofMinutes(5));
    Instant returned = operator.clock.instant();
    operator.clock.advance(Duration.ofMinutes(5));
    deploy(Artifact.STATELESS);
    live(Duration.ofMinutes(12));

    operator.ok(
        "ingest orders",
        operator.write("late.json", new TailLog(server.url()).session(returned, "back").text()));

    assertThat(status().blockers()).contains("close.drain-held failed");
  }

  @Test
  void aServerMigratedEarlierWithNoSource() throws IOException {
    server.deploy(Artifact.STATELESS);
    operator.ok("add orders", server.url(), Operator.CANARY);
    operator.prepare("orders", "stateless");
    assertThat(status().exits(3).blockers()).containsExactly("catalog.authority inconclusive");

    operator.attest("orders", "catalog.authority edge.header-params");
    operator.reachPromotion("orders");
    operator.attest(
        "orders", "client.stored-session client.lost-work pins.peers", "--outcome=not-applicable");
    operator.ok("sign orders --by Signer");

    JsonNode summary = signedSummary("6a");
    assertThat(summary.path("exits").toString())
        .contains(
            "baseline is late",
            "attested, not scanned",
            "No Agents client",
            "does not use the agents package",
            "Mcp-Param");
    assertThat(summary.at("/sign_off/version").asString()).contains("probed again");
  }

  @Test
  void aQuietInternalServerDeclaresItsLogsComplete() throws IOException {
    promoteDualLane();
    Instant start = operator.clock.instant();
    operator.clock.advance(Duration.ofHours(30));
    operator.ok("run orders");
    Path log =
        operator.write(
            "quiet.json",
            new TailLog(server.url())
                .session(start, "last")
                .modern(start.plus(Duration.ofHours(20)))
                .modern(operator.clock.instant())
                .text());
    operator.ok("ingest orders", log);
    assertThat(status().exits(3).blockers()).containsExactly("drain.finished inconclusive");

    declare(log, start);
    operator.clock.advance(Duration.ofMinutes(361));
    assertThat(status().blockers()).containsExactly("drain.finished stale");
    operator.clock.advance(Duration.ofMinutes(-2));
    operator.ok("advance orders");
    deploy(Artifact.STATELESS);
    operator.ok("run orders");
    operator.attest("orders", "recovery.restart close.source");
    declare(log, start);
    operator.ok("sign orders --by Signer");

    assertThat(signedSummary("6c").path("exits").toString()).contains("declared complete");
  }

  @Test
  void theDemoWalksEveryGateAndMarksItsRecord() throws IOException {
    Path out = operator.folder.resolve("demo");

    assertThat(operator.ok("demo --out", out).out())
        .contains("fails on the legacy lane", "Gate 6c, Close: signed off");

    assertThat(Files.readString(out.resolve("record.yaml"))).startsWith("# DEMO");
    assertThat(operator.database()).doesNotExist();
  }

  private void declare(Path log, Instant from) {
    operator.ok(
        "ingest orders --by Operator",
        log,
        "--complete-from=" + from,
        "--complete-to=" + operator.clock.instant());
  }

  private Clients clients;

  private void promoteDualLane() {
    reachPromotion(Artifact.DUAL);
    operator.ok("sign orders --by Signer");
    clients = new Clients(server);
  }

  private void live(Duration period) {
    Clients.live(period, operator.clock, List.of(clients));
    operator.ok("run orders");
    operator.ok("ingest orders", operator.write("tail.json", server.takeTail()));
  }

  private JsonNode signedSummary(String gate) throws IOException {
    JsonNode summary = operator.record("orders").path("summary");
    assertThat(summary.at("/sign_off/state").asString()).isEqualTo("signed");
    assertThat(summary.at("/sign_off/gate").asString()).isEqualTo(gate);
    assertThat(summary.path("exceptions")).isEmpty();
    return summary;
  }
}
