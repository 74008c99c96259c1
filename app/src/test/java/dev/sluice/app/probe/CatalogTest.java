package dev.sluice.app.probe;

import static dev.sluice.model.text.Words.slug;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sluice.app.demo.server.DemoServer.Artifact;
import dev.sluice.app.demo.server.Hop;
import dev.sluice.app.support.Faults;
import dev.sluice.app.support.Operator;
import dev.sluice.app.support.WithServer;
import dev.sluice.app.wire.Json;
import dev.sluice.model.catalog.Catalog;
import dev.sluice.model.catalog.CatalogDiff;
import dev.sluice.model.catalog.Change;
import dev.sluice.model.catalog.Change.Against;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

final class CatalogTest extends WithServer {
  /** Each side is the rest of a tool's JSON, with ' for ". */
  @ParameterizedTest(name = "{0}: {2}")
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          same         | 'inputSchema':{'$schema':'7','required':['a','b']},'execution':{'taskSupport':'forbidden'} | 'inputSchema':{'required':['b','a'],'properties':{},'$schema':'2020'}
          same         | 'inputSchema':{'properties':{'n':{'type':'integer','minimum':1.0}}}  | 'inputSchema':{'properties':{'n':{'type':'integer','minimum':1,'maximum':9007199254740991}}}
          wording      | 'description':'a','inputSchema':{'properties':{'x':{'title':'a'}}}    | 'description':'b','inputSchema':{'properties':{'x':{'title':'b'}}}
          compatible   | 'inputSchema':{'required':['a'],'properties':{'a':{'enum':[1]}}}      | 'inputSchema':{'properties':{'a':{'enum':[1,2]},'b':{'type':'string'}}}
          incompatible | 'inputSchema':{'properties':{'n':{'minimum':1.2}}}                    | 'inputSchema':{'properties':{'n':{'minimum':1.7}}}
          incompatible | 'inputSchema':{'properties':{'a':{}}}                                 | 'inputSchema':{'required':['b'],'properties':{'a':{},'b':{}}}
          incompatible | 'inputSchema':{'properties':{'description':{}}}                       | 'inputSchema':{'properties':{}}
          incompatible | 'inputSchema':{'properties':{'title':{'type':'string'}}}              | 'inputSchema':{'properties':{'title':{'type':'number'}}}
          incompatible | 'inputSchema':{'properties':{'a':{'type':'string'}}}                  | 'inputSchema':{'properties':{'a':{'type':'string','enum':['x']}}}
          incompatible | 'inputSchema':{'properties':{'a':{'enum':['1']}}}                     | 'inputSchema':{'properties':{'a':{'enum':[1]}}}
          incompatible | 'inputSchema':{'additionalProperties':false}                          | 'inputSchema':{}
          incompatible | 'outputSchema':{'required':['a'],'type':'object'}                     | 'outputSchema':{'type':'object'}
          authority    | 'annotations':{'readOnlyHint':true}                                   | 'description':'b'
          authority    | 'annotations':{'destructiveHint':true}                                | 'annotations':{'destructiveHint':false}
          """)
  void differencesAreToldApart(String nature, String before, String after) {
    List<Change> changes = CatalogDiff.between(catalog(before), catalog(after), Against.BASELINE);

    assertThat(changes.stream().map(change -> slug(change.nature())).findFirst().orElse("same"))
        .isEqualTo(nature);
    assertThat(changes.stream().anyMatch(Change::blocking))
        .isEqualTo(Set.of("incompatible", "authority").contains(nature));
  }

  @Test
  void aNewToolBlocksUntilThatVeryChangeIsAccepted() {
    add();
    operator.prepare("orders", "stateless");
    deploy(Artifact.STATELESS);
    server.fault(Faults.EXTRA_TOOL);
    operator.run("run orders").exits(1);
    assertThat(status().exits(1).summary("catalog.authority")).contains("grant_admin is new");
    operator.run("attest orders catalog.authority --by A --note Fine").exits(1);

    String id = operator.json("catalog orders").exits(1).json().at("/changes/0/id").asString();
    operator.ok("accept orders " + id + " --by A --reason Planned");
    assertThat(status().exits(0).summary("catalog.authority")).contains("accepted by A: Planned");

    server.fault((call, onward) ->
        Hop.outbound(
                _ -> call.rpc().equals("tools/list"),
                answer ->
                    answer.result().withObject("/tools/3/annotations").put("destructiveHint", true))
            .pass(call, _ -> Faults.EXTRA_TOOL.pass(call, onward)));
    operator.run("run orders").exits(1);
    assertThat(status().blockers()).containsExactly("catalog.authority failed");
  }

  @Test
  void anImportedCatalogStandsInForALateBaseline() {
    operator.ok("add orders", server.url(), Operator.CANARY);
    operator.run("run orders");
    assertThat(status().outcome("catalog.authority")).isEqualTo("inconclusive");

    operator.ok(
        "baseline orders",
        operator.write("old.json", "\uFEFF{\"result\":{\"tools\":[{\"name\":\"retired\"}]}}"));
    assertThat(status().outcome("catalog.authority")).isEqualTo("stale");
    assertThat(operator.json("run orders").exits(1).summary("catalog.authority"))
        .contains("retired is gone");
  }

  @Test
  void aCanarysArgumentsAreCheckedAgainstItsSchema() {
    operator.ok("add orders", server.url());
    operator.run("run orders");

    assertThat(operator.run("approve orders find_order={\"region\":5}").exits(2).err())
        .contains("/region", "string expected");
    assertThat(operator.run("approve orders delete_orders").exits(2).err()).contains("destructive");
    operator.ok("approve orders find_order={\"region\":\"é\"}");
    assertThat(operator.json("run orders").outcome("edge.header-params")).isEqualTo("passed");
  }

  private static Catalog catalog(String tool) {
    return new Catalog(
        List.of(
            CatalogItems.of(
                Catalog.Kind.TOOL,
                Json.MAPPER.readTree(("{'name':'t'," + tool + "}").replace('\'', '"')),
                text -> text)));
  }
}
