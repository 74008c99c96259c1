package dev.sluice.app.desktop;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sluice.app.demo.server.DemoServer.Artifact;
import dev.sluice.app.demo.server.Hop;
import dev.sluice.app.support.TailLog;
import dev.sluice.app.support.Window;
import dev.sluice.app.support.WithServer;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** The wizard keeps its nodes, so nothing of one endpoint may stay on another's page. */
@Timeout(180)
final class SwitchingPanelTest extends WithServer {
  @Test
  void anEndpointLooksTheSameAfterAnotherAsWhenOpenedFirst() throws Exception {
    reachPromotion(Artifact.DUAL);
    operator.ok("sign orders --by Signer");
    Instant now = operator.clock.instant();
    operator.ok(
        "ingest orders",
        operator.write(
            "tail.json",
            new TailLog(server.url())
                .steady(now.minusSeconds(7200), now)
                .session(now, "a")
                .text()));
    operator.ok("add billing https://billing.example.com/mcp");

    operator.ok("lane billing dual --reason Chosen");

    Map<String, String> alone;
    try (var window = new Window(operator)) {
      alone = stages(window.click("billing"));
    }
    try (var window = new Window(operator)) {
      Map<String, String> other = stages(window.click("orders"));
      assertThat(other.get("#gate-6b")).contains("old/1");
      assertThat(stages(window.click("#endpoints-link").click("billing"))).isEqualTo(alone);
    }
  }

  @Test
  void aRunStaysWithItsOwnEndpointWhileAnotherShows() throws Exception {
    add();
    operator.ok("add billing https://billing.example.com/mcp");
    var answer = new CompletableFuture<Boolean>();
    server.fault(Hop.inbound(_ -> answer.join()));

    try (var window = new Window(operator)) {
      try {
        window.click("orders").start("#run").start("#endpoints-link").start("billing");
        window.awaitText("#endpoint-name", "billing");
        assertThat(window.disabled("#run")).isFalse();

        window.start("#endpoints-link").start("orders").awaitText("#endpoint-name", "orders");
        assertThat(window.disabled("#run")).isTrue();
        window.start("#endpoints-link").start("billing").awaitText("#endpoint-name", "billing");
      } finally {
        answer.complete(true);
      }
      assertThat(window.settle().text(".root"))
          .contains("billing", "not probed")
          .doesNotContain("orders", "Last run");
      assertThat(window.click("#endpoints-link").click("orders").text(".root"))
          .contains("Last run");
    }
  }

  @Test
  void aChangeOfThemeKeepsThePage() throws Exception {
    add();
    try (var window = new Window(operator)) {
      try {
        assertThat(window.click("orders").menu("Dark").text("#banner")).contains("Waiting");
        assertThat(window.click("#endpoints-link").text("#endpoints")).contains("orders");
      } finally {
        window.menu("Follow the system");
      }
    }
  }

  /** Each page's words, sorted, since a table's rows are drawn in no particular order. */
  private static Map<String, String> stages(Window window) {
    var pages = new LinkedHashMap<String, String>();
    for (String place : List.of("#stage-1", "#stage-3", "#stage-4", "#stage-6", "#gate-6b")) {
      pages.put(
          place,
          Stream.of(window.click(place).text(".root").split("\\s+"))
              .sorted()
              .collect(joining(" ")));
    }
    return pages;
  }
}
