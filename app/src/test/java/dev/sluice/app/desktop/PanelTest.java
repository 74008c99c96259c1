package dev.sluice.app.desktop;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sluice.app.demo.server.DemoServer.Artifact;
import dev.sluice.app.demo.server.Hop;
import dev.sluice.app.support.Faults;
import dev.sluice.app.support.Operator;
import dev.sluice.app.support.TailLog;
import dev.sluice.app.support.Window;
import dev.sluice.app.support.WithServer;
import dev.sluice.app.wire.Json;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

@Timeout(180)
final class PanelTest extends WithServer {
  @Test
  void clicksFromAnEmptyDatabaseToTheJournalThatTheCommandLineLeaves(@TempDir Path other)
      throws Exception {
    Path record = operator.folder.resolve("record");
    server.deploy(Artifact.LEGACY_ONLY);
    try (var window = new Window(operator)) {
      assertThat(window.text("#welcome")).contains("No endpoints yet");
      window
          .click("#first-add")
          .fill("#url", server.url())
          .click("#suggestion")
          .fill("#name", "orders");
      assertThat(window.text("#form")).contains("legacy-only");
      window.submit();
      attest(window);
      window.click("#remedy").submit();
      window
          .click("#remedy")
          .fill("#artifact", "v1")
          .fill("#routes", "/mcp")
          .submit()
          .click("#next");
      attest(window);
      window.click("#next");
      assertThat(window.text("#banner")).contains("Blocked", "fails on the stateless lane");
      assertThat(window.disabled("#next")).isTrue();

      server.deploy(Artifact.STATELESS);
      window
          .click("#deployed")
          .fill("#version", server.version())
          .submit()
          .click("#run")
          .click("#next");
      assertThat(window.text("#evidence")).contains("Approve find_order");
      assertThat(window.click("#remedy").click("#approve").text("#form"))
          .contains("Approve find_order", "{\"region\": }");
      window.fill("#arguments", "{\"region\":\"eu\"}").submit();
      window.click("#stage-4").click("#run").click("#next");
      attest(window);
      window.click("#next");
      attest(window);
      window.click("#next").fill("#by", "Signer").click("#submit");
      assertThat(window.text("#form-problem")).contains("Accept the statement");
      window.tickAll().submit().click("#export").fill("#folder", record).submit();
    }

    var typist = new Operator(other);
    server.deploy(Artifact.LEGACY_ONLY);
    typist.ok("add orders", server.url(), Operator.CANARY);
    typist.run("run orders");
    typist.attest("orders", "inventory.complete");
    typist.ok("lane orders stateless");
    typist.ok("rollback-target orders --artifact v1 --routes /mcp");
    typist.ok("advance orders");
    typist.attest("orders", Operator.PINS);
    typist.ok("advance orders");
    server.deploy(Artifact.STATELESS);
    typist.ok("deployed orders " + server.version());
    typist.run("run orders");
    typist.ok("advance orders");
    typist.ok("approve orders find_order={\"region\":\"eu\"}");
    typist.ok("run orders");
    typist.ok("advance orders");
    typist.attest("orders", "client.stored-session client.lost-work recovery.restart");
    typist.ok("advance orders");
    typist.attest("orders", "rollback.drill canary.no-worse");
    typist.ok("sign orders --by Signer");

    JsonNode clicked = Json.MAPPER.readTree(record.resolve("record.json"));
    assertThat(clicked.path("state").asString()).isEqualTo("signed");
    assertThat(timeless(clicked.path("journal")))
        .isEqualTo(timeless(typist.record("orders").path("journal")));
  }

  @Test
  void showsADrainAndNoticesWhatTheCommandLineWrites() throws Exception {
    reachPromotion(Artifact.DUAL);
    operator.ok("sign orders --by Signer");
    Instant now = operator.clock.instant();
    Path log =
        operator.write(
            "tail.json",
            new TailLog(server.url())
                .steady(now.minusSeconds(7200), now)
                .session(now.minusSeconds(3600), "a")
                .session(now, "b")
                .session(now, "c")
                .text());

    try (var window = new Window(operator)) {
      window.click("orders").click("#import").fill("#file", log).submit();
      assertThat(window.text("#banner")).contains("Draining: 2 active legacy sessions");
      assertThat(window.text("#active-sessions")).isEqualTo("2");
      assertThat(window.text("#legacy-clients")).contains("old/1");

      operator.ok("rolled-back orders --reason Errors");
      window.awaitText("#banner", "Not reached yet");
      for (String page : List.of("gates", "catalog", "smoke", "record")) {
        assertThat(window.click("#page-" + page).text("#banner")).isNotBlank();
      }
      assertThat(window.click("#page-history").text("#history")).contains("Rolled back");
    }
  }

  @Test
  void aRefusedFormSaysWhyAndKeepsWhatWasTyped() throws Exception {
    try (var window = new Window(operator)) {
      window
          .click("#first-add")
          .fill("#url", "localhost/mcp")
          .fill("#name", "kept")
          .click("#submit");

      assertThat(window.text("#form-problem")).contains("not an http or https URL");
      assertThat(window.text("#name")).contains("kept");
    }
  }

  @Test
  void closingTheWindowDuringARunLeavesNoSession() throws Exception {
    add();
    var calling = new CountDownLatch(1);
    server.fault((call, onward) ->
        Hop.inbound(
                _ -> {
                  if (call.rpc().equals("tools/call")) {
                    calling.countDown();
                  }
                })
            .pass(call, _ -> Faults.ENDLESS_CALL.pass(call, onward)));

    try (var window = new Window(operator)) {
      window.click("orders").robot.clickOn("#run");
      calling.await();
      assertThat(server.openSessions()).isPositive();
    }

    assertThat(server.openSessions()).isZero();
  }

  private static void attest(Window window) {
    window.click("#attest").fill("#by", "Operator").fill("#note", "Seen").tickAll().submit();
  }

  /** Without times, timings and what is hashed from them. */
  private static String timeless(JsonNode journal) {
    JsonNode copy = journal.deepCopy();
    for (String key : List.of("at", "digest", "transcript", "millis", "exchanges")) {
      copy.findParents(key).forEach(parent -> ((ObjectNode) parent).remove(key));
    }
    return copy.toPrettyString().replaceAll("\\d{4}-\\d\\d-\\d\\d \\d\\d:\\d\\d UTC", "");
  }
}
