package dev.sluice.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sluice.app.demo.server.Answer;
import dev.sluice.app.demo.server.Hop;
import dev.sluice.app.support.Operator;
import dev.sluice.app.support.WithServer;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.w3c.dom.Document;
import org.xml.sax.InputSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.dataformat.yaml.YAMLMapper;

final class OutputTest extends WithServer {
  private static final String HOSTILE = "\u001b[2J\u009b1m<b>&\"'\n- x: [0.20] # $(id) `id` \u202e";

  @Test
  void junitNeverShowsAnInconclusiveRunAsGreen() throws Exception {
    server.fault(
        Hop.instead(
            call -> call.rpc().equals("tools/call"), call -> Answer.error(401, call, -1, HOSTILE)));

    String xml = operator.run("probe --format junit", server.url(), Operator.CANARY).exits(3).out();

    Document report =
        DocumentBuilderFactory.newDefaultInstance()
            .newDocumentBuilder()
            .parse(new InputSource(new StringReader(xml)));
    assertThat(report.getElementsByTagName("error").getLength()).isPositive();
    assertThat(report.getElementsByTagName("b").getLength()).isZero();
  }

  @Test
  void peoplesAndServersTextStaysText() throws IOException {
    server.fault(
        Hop.instead(
            call -> call.rpc().equals("ping"), call -> Answer.error(500, call, -1, HOSTILE)));
    add();
    operator.run("run orders");
    operator.ok("rollback-target orders --routes no --artifact", HOSTILE);
    operator.run("evidence orders legacy.ping");
    operator.ok("history orders");

    assertThat(status().summary("inventory.rollback-target")).startsWith(HOSTILE);
    assertThat(operator.printed.toString())
        .contains("\\u001b[2J")
        .doesNotContain("\u001b", "\u009b", "\u202e");
    JsonNode yaml = new YAMLMapper().readTree(operator.export("orders").resolve("record.yaml"));
    assertThat(yaml.at("/cloudflare_mcp_v2_rollout/rollback").asString())
        .isEqualTo(HOSTILE + "; routes: no");
  }

  @Test
  void theChecksPageIsWhatTheDeclarationsSay() throws IOException {
    assertThat(Files.readString(Path.of("../docs/checks.md")))
        .as("regenerate it: ./sluice checks > docs/checks.md")
        .isEqualTo(operator.ok("checks").out());
  }

  @Test
  void everyCommandHasHelp() {
    List<String> commands =
        operator
            .ok("--help")
            .out()
            .lines()
            .dropWhile(line -> !line.startsWith("Commands:"))
            .filter(line -> line.matches("  \\S.*"))
            .map(line -> line.strip().split(" ")[0])
            .toList();

    assertThat(commands)
        .contains(
            "probe", "add", "run", "status", "advance", "attest", "ingest", "sign", "export",
            "demo")
        .allSatisfy(command ->
            assertThat(operator.ok(command + " --help").out())
                .startsWith("Usage: sluice " + command));
  }
}
