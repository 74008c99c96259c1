package dev.sluice.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sluice.app.demo.server.DemoServer;
import dev.sluice.app.demo.server.DemoServer.Artifact;
import dev.sluice.app.demo.server.Fault;
import dev.sluice.app.demo.server.Hop;
import dev.sluice.app.support.Operator;
import dev.sluice.app.support.WithServer;
import dev.sluice.app.wire.Json;
import dev.sluice.model.playbook.Check;
import dev.sluice.model.playbook.McpMigration;
import java.io.IOException;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** The ways in which an open gate must shut again. */
final class GatesTest extends WithServer {
  @Test
  void evidenceFollowsItsVersionAndAges() {
    reachPromotion(Artifact.STATELESS);
    operator.ok("deployed orders other");
    assertThat(status().exits(3).tests())
        .containsExactly("stale", "stale", "stale", "stale", "stale", "stale", "stale", "passed");

    server.fault(Fault.ANY_ORIGIN);
    operator.run("run orders").exits(1);
    operator.ok("deployed orders " + server.version());
    status().exits(0);

    operator.clock.advance(Duration.ofHours(25));
    operator.run("sign orders --by Signer").exits(1);
    assertThat(status().json().path("gate").asString()).isEqualTo("6a");
  }

  @Test
  void otherSettingsOrAnotherRollbackTargetMakeEvidenceStale() {
    reachPromotion(Artifact.STATELESS);
    operator.ok("edit orders --timeout 20s");
    status().exits(0);
    operator.ok("rollback-target orders --artifact v0 --routes /mcp");
    assertThat(status().blockers()).containsExactly("rollback.drill stale");
    operator.ok("edit orders --origin " + DemoServer.APPROVED_ORIGIN);
    assertThat(status().blockers()).contains("modern.call stale");
  }

  @Test
  void withNoVersionKnownASignOffProbesAgain() {
    add();
    operator.prepare("orders", "stateless");
    server.deploy(Artifact.STATELESS);
    operator.reachPromotion("orders");
    server.fault(Fault.ANY_ORIGIN);

    status().exits(0);
    assertThat(operator.run("sign orders --by Signer").exits(1).err())
        .contains("Unapproved Origin");
  }

  @Test
  void testsOneToFiveCannotBeAttested() {
    add();
    for (Check check : McpMigration.PLAYBOOK.checks()) {
      if (check.test() >= 1 && check.test() <= 5) {
        assertThat(
                operator.run("attest orders " + check.id() + " --by A --note Trust").exits(2).err())
            .contains("cannot be attested");
      }
    }
    operator
        .run("attest orders rollback.drill --outcome not-applicable --by A --note Skip")
        .exits(2);
  }

  @Test
  void ceasingToLookDoesNotLetAnAttestationOverrideAFailure() {
    operator.ok("add orders", server.url(), Operator.CANARY);
    operator.run("run orders");
    operator.attest("orders", "edge.header-params");
    server.fault(Fault.losing("Mcp-Param-Region"));
    operator.ok("edit orders", Operator.CANARY, Operator.PARAM_TOOL);
    operator.run("run orders");
    operator.ok("edit orders", Operator.CANARY);
    operator.run("run orders");

    assertThat(status().outcome("edge.header-params")).isEqualTo("inconclusive");
    operator.run("attest orders edge.header-params --by A --note Trust").exits(1);
  }

  @Test
  void aWaiverCoversOnlyWhatFailedThenAndExpires() throws IOException {
    reachPromotion(Artifact.DUAL);
    Hop legacyOnly =
        Hop.inbound(call ->
            call.headers()
                .computeIfPresent(
                    "Origin",
                    (_, origin) -> origin.equals("null") && !call.modern() ? null : origin));
    server.fault(legacyOnly);
    operator.run("run orders").exits(1);
    operator.ok("waive orders edge.origin-null --by Owner --reason Known --for 1h");
    assertThat(status().exits(0).tests().get(4)).isEqualTo("waived");

    server.fault(Hop.inbound(call -> call.headers().remove("Origin", "null")));
    operator.run("run orders").exits(1);
    server.fault(legacyOnly);
    operator.run("run orders").exits(0);
    operator.ok("sign orders --by Signer");
    operator.clock.advance(Duration.ofHours(2));
    assertThat(status().blockers()).contains("edge.origin-null failed");

    JsonNode summary = operator.record("orders").path("summary");
    assertThat(summary.at("/sign_off/state").asString()).isEqualTo("signed with exceptions");
    assertThat(summary.path("exceptions").toString()).contains("Owner", "Known");
    assertThat(Json.texts(summary.path("edge_checks"))).doesNotContain("Origin allowlist");
  }

  @Test
  void aDecisionIsRefusedIfWhatWasSeenHasChanged() {
    reachPromotion(Artifact.STATELESS);
    long seen = status().json().path("position").asLong();
    operator.attest("orders", "rollback.drill", "--outcome=failed");
    operator.ok("waive orders rollback.drill --by Other --reason Hurry --for 1d");

    assertThat(operator.run("sign orders --by Signer --seen " + seen).exits(1).err())
        .contains("changed since you looked");
  }

  @Test
  void aSessionfulLaneMustBeInThePlan() {
    add();
    operator.prepare("orders", "stateless");
    deploy(Artifact.DUAL);
    operator.ok("run orders");

    assertThat(status().exits(1).blockers()).containsExactly("legacy.as-planned failed");
  }

  @Test
  void aKeptLaneCannotBePlannedAway() {
    reachPromotion(Artifact.DUAL);
    operator.ok("lane orders stateless");
    operator.ok("sign orders --by Signer");

    assertThat(status().json().path("gate").asString()).isEqualTo("6b");
    operator.ok("status orders --gate 6a");
    operator.run("status orders --gate 6c").exits(1);
  }

  @Test
  void aDependencyFoundLaterReopensTheLaneChoice() {
    reachPromotion(Artifact.STATELESS);
    operator.ok("finding orders mcp-agent Tools");
    status().exits(0);

    operator.ok("finding orders sampling Summaries");
    assertThat(status().blockers()).containsExactly("inventory.lane stale");
    assertThat(operator.run("lane orders stateless").exits(2).err()).contains("takes a reason");
  }

  @Test
  void productionWaitsForStaging() {
    operator.ok("add staging", server.url());
    reachPromotion(Artifact.STATELESS);
    operator.ok("edit orders --after staging");

    assertThat(status().blockers()).containsExactly("staging.first missing");
    assertThat(operator.run("smoke orders").out())
        .contains("staging @ unknown version", "orders @ " + server.version());
    operator.run("edit staging --after orders").exits(2);
  }

  @Test
  void aSignerMayHaveToBeIndependent() {
    reachPromotion(Artifact.STATELESS);
    operator.ok("edit orders --independent-signer");

    assertThat(operator.run("sign orders --by operator").exits(1).err())
        .contains("independent signer");
    operator.ok("sign orders --by Signer");
  }

  @Test
  void aRollbackReturnsToStageThreeAndUnsignsTheRecord() throws IOException {
    reachPromotion(Artifact.STATELESS);
    operator.ok("sign orders --by Signer");
    operator.ok("rolled-back orders --reason Errors");

    assertThat(status().exits(3).json().path("gate").asString()).isEqualTo("3");
    assertThat(operator.record("orders").path("state").asString()).isEqualTo("DRAFT");
  }

  @Test
  void anAbandonedRolloutTakesNothingMoreAndItsNameStartsAfresh() {
    reachPromotion(Artifact.STATELESS);
    operator.ok("abandon orders --reason Later");
    status().exits(1);
    operator.run("sign orders --by Signer").exits(2);

    add();
    assertThat(status().exits(3).tests()).containsOnly("missing");
    assertThat(operator.ok("history orders").out()).contains("Abandoned: Later");
  }
}
