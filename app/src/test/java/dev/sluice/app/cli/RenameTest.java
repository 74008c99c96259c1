package dev.sluice.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sluice.app.demo.server.DemoServer.Artifact;
import dev.sluice.app.support.Operator;
import dev.sluice.app.support.WithServer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

final class RenameTest extends WithServer {
  @Test
  void evidenceFollowsAnEndpointUnderEveryNameItHasHad() throws IOException {
    reachPromotion(Artifact.STATELESS);
    operator.ok("edit orders --name shop");
    operator.ok("edit orders --name", "注文 \"eu\"");
    operator.ok("sign shop --by Signer");

    assertThat(operator.json("status").standings()).containsExactly("注文 \"eu\" signed");
    assertThat(operator.ok("history", "注文 \"eu\"").out())
        .contains("Added", "Its name was orders.", "Its name was shop.");
    assertThat(operator.ok("verify", operator.export("orders")).out()).contains("注文 \"eu\"");
    operator.ok("backup", operator.folder.resolve("copy.db"));
  }

  @Test
  void aRenamedStagingEndpointIsStillWaitedFor() throws IOException {
    reachPromotion(Artifact.STATELESS);
    server.deploy(Artifact.LEGACY_ONLY);
    operator.ok("add live --after orders", server.url(), Operator.CANARY, Operator.PARAM_TOOL);
    operator.prepare("live", "stateless");
    server.deploy(Artifact.STATELESS);
    operator.reachPromotion("live");
    operator.ok("edit orders --name staging");

    assertThat(operator.run("sign live --by Signer").exits(1).err())
        .contains("staging has not been promoted");
    operator.ok("sign staging --by Signer");
    operator.ok("sign live --by Signer");
    operator.ok("verify", operator.export("live"));
  }

  @ParameterizedTest
  @CsvSource({
    "edit billing --name shop, already an endpoint 'shop'",
    "edit billing --name gone, a former name of dropped",
    "edit billing --name dropped, already an endpoint 'dropped'",
    "add orders https://other.example.com/mcp, a former name of shop",
    "add gone https://other.example.com/mcp, a former name of dropped",
    "edit shop --after orders, cannot wait for each other",
    "edit shop --after billing, cannot wait for each other",
    "edit shop --name again --after shop, cannot follow itself",
    "edit shop --name=, A name"
  })
  void noNameLeadsToTwoEndpoints(String command, String why) {
    add();
    operator.ok("add billing https://billing.example.com/mcp --after orders");
    operator.ok("edit orders --name shop");
    operator.ok("add gone https://gone.example.com/mcp");
    operator.ok("edit gone --name dropped");
    operator.run("abandon dropped --reason Unused");

    assertThat(operator.run(command).exits(2).err()).contains(why);
  }

  @ParameterizedTest
  @CsvSource({"orders, names the endpoint shop", "billing, does not match its digest"})
  void aRecordCannotPassForAnotherName(String claimed, String why) throws IOException {
    add();
    operator.ok("edit orders --name shop");
    Path record = operator.export("shop");
    Path json = record.resolve("record.json");
    Files.writeString(json, Files.readString(json).replaceFirst("\"shop\"", '"' + claimed + '"'));

    assertThat(operator.json("verify", record).exits(1).summary("chain")).contains(why);
  }
}
