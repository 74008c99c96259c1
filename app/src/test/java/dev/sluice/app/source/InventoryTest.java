package dev.sluice.app.source;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sluice.app.demo.server.DemoServer.Artifact;
import dev.sluice.app.support.Repository;
import dev.sluice.app.support.Window;
import dev.sluice.app.support.WithServer;
import java.io.IOException;
import java.util.List;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** Scans of a tracked endpoint's source. */
final class InventoryTest extends WithServer {
  private static final String ASKS =
      """
      export async function confirm(server) {
        return server.elicitInput({ message: 'Sure?' });
      }
      """;

  private Repository repository;

  @BeforeEach
  void track() {
    repository =
        new Repository(operator.folder.resolve("repository"))
            .npm("0.20.1", "2.0.0", "6.0.0")
            .write("src/ask.ts", ASKS)
            .commit();
    add("--source=" + repository.folder);
    operator.run("run orders");
  }

  @Test
  void aLabelFollowsItsFindingUntilThatVanishes() {
    operator.ok("label orders elicitation --as replaceable --note Soon");
    assertThat(operator.ok("label orders").out()).contains("Recommended lane: dual");

    rescan("\n\n// Moved and reformatted.\n" + ASKS.replace('\'', '"').replace("  ", "\t"));
    assertThat(findings()).containsExactly("5 replaceable");
    rescan(ASKS + "}} = (");
    rescan("server.elicitInput( {{ = ");
    assertThat(findings())
        .as("a file that does not parse replaces nothing")
        .contains("2 replaceable");
    rescan("export {};");
    assertThat(findings()).allMatch(finding -> finding.endsWith("replaced"));
    assertThat(operator.ok("label orders").out()).contains("Recommended lane: stateless");
    rescan(ASKS);
    assertThat(findings()).contains("2 unlabelled");
  }

  @Test
  void anotherFolderReplacesNothing() {
    operator.ok("label orders all --as required");
    operator.ok("edit orders --source", operator.write("other/index.ts", "export {};").getParent());
    operator.ok("rescan orders");

    assertThat(findings()).containsExactly("2 required");
  }

  @Test
  void anEditMakesTheScanStaleAndANewFindingBlocksTheSignOff() throws IOException {
    operator.ok("label orders src/ask.ts:2 --as unused");
    operator.ok("lane orders stateless");
    operator.ok("rollback-target orders --artifact v1 --routes /mcp");
    operator.ok("advance orders");
    operator.ok("advance orders");
    deploy(Artifact.STATELESS);
    operator.reachPromotion("orders");
    operator.attest("orders", "client.stored-session", "--outcome=not-applicable");

    repository.write("src/client.ts", "class A { start() { this.addMcpServer('a', 'b'); } }");
    assertThat(status().exits(3).blockers()).contains("inventory.complete stale");
    operator.ok("run orders");
    assertThat(status().blockers())
        .containsExactly("client.stored-session stale", "inventory.labelled missing");
    operator.run("sign orders --by Signer").exits(1);

    operator.ok("label orders unlabelled --as required");
    operator.attest("orders", "client.stored-session");
    operator.ok("sign orders --by Signer");
    JsonNode summary = operator.record("orders").path("summary");
    assertThat(summary.path("agents_version").asString()).isEqualTo("0.20.1");
    assertThat(summary.path("mcp_server_version").asString()).isEqualTo("2.0.0");
    assertThat(summary.path("exits").toString()).doesNotContain("not scanned");
  }

  @Test
  void aFailedPinCannotBeAttested() {
    repository.npm("^0.20.1", "2.0.0", "6.0.0").commit();
    operator.ok("rescan orders");

    operator.run("attest orders pins.exact --by A --note Trust").exits(1);
  }

  @Test
  void findingsAreLabelledFromTheKeyboard() throws Exception {
    rescan(ASKS + "server.listRoots();");
    try (var window = new Window(operator)) {
      window.click("orders").click("#remedy").click("roots");
      assertThat(window.text("#banner")).contains("2 of 2 findings");

      window.press(KeyCode.DIGIT3).press(KeyCode.DIGIT2);
      window.awaitText("#banner", "Recommended: Dual lane");
    }
    assertThat(findings()).containsExactly("2 replaceable", "4 unused");
  }

  private void rescan(String source) {
    repository.write("src/ask.ts", source);
    operator.ok("rescan orders");
  }

  private List<String> findings() {
    return operator
        .json("label orders")
        .json()
        .path("findings")
        .valueStream()
        .map(dependency ->
            dependency.at("/finding/line") + " " + dependency.path("usage").asString())
        .toList();
  }
}
