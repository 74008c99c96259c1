package dev.sluice.app.record;

import static org.assertj.core.api.Assertions.assertThat;

import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import dev.sluice.app.demo.server.Answer;
import dev.sluice.app.demo.server.DemoServer.Artifact;
import dev.sluice.app.demo.server.Hop;
import dev.sluice.app.interop.ProvingGround;
import dev.sluice.app.support.Operator;
import dev.sluice.app.support.WithServer;
import dev.sluice.app.wire.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.html.HtmlRenderer;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.junit.jupiter.api.Test;

final class RecordTest extends WithServer {
  private static final String HOSTILE =
      "<script>x()</script><img src=x> [a](b) | *c* `d` &amp; =1+1 \u001b[2J\u009b \u202e\n"
          + "# e: [f]";

  @Test
  void aSignedRolloutGivesTheSameBytesHoweverItGoesOn() throws IOException {
    reachPromotion(Artifact.DUAL);
    operator.ok("sign orders --by Signer");
    Path first = operator.export("orders");
    operator.clock.advance(Duration.ofDays(40));
    operator.ok("deployed orders later");
    operator.ok("run orders");

    assertThat(operator.export("orders").resolve("SHA256SUMS"))
        .hasSameBinaryContentAs(first.resolve("SHA256SUMS"));
    assertThat(operator.ok("verify", first).out()).contains("intact, and signed");
  }

  @Test
  void aDraftSaysSoEverywhereAndFitsTheSchema() throws IOException {
    add();
    Path draft = operator.export("orders");

    for (String page : List.of("record.yaml", "record.json", "record.html", "record.md")) {
      assertThat(Files.readString(draft.resolve(page)).substring(0, 500))
          .as(page)
          .contains("DRAFT");
    }
    assertFitsSchema(draft);
    assertThat(operator.ok("verify", draft).out()).contains("it is a DRAFT");
  }

  @Test
  void theDemosWholeMigrationVerifiesFitsTheSchemaAndPassesSha256sum() throws Exception {
    Path record = operator.folder.resolve("demo");
    operator.ok("demo --headless --out", record);

    assertFitsSchema(record);
    assertThat(operator.json("verify", record).exits(0).summary("gates"))
        .contains("8 passed gates");
    assertThat(ProvingGround.exec(record, "sha256sum", "--check", "--strict", "SHA256SUMS"))
        .contains("record.html: OK");
    Document page = Jsoup.parse(record.resolve("record.html"));
    assertThat(page.select(".timeline .done")).hasSize(8);
    assertThat(page.select("svg polyline, pre")).hasSizeGreaterThan(10);
    assertThat(page.select("script, link, [src]")).isEmpty();
  }

  @Test
  void whatPeopleAndServersWriteStaysTextOnEveryPage() throws IOException {
    server.fault(
        Hop.instead(
            call -> call.rpc().equals("tools/call"), call -> Answer.error(200, call, -1, HOSTILE)));
    String name = "<b>x</b>*y*";
    operator.ok("add " + name, server.url(), Operator.CANARY, "--environment", HOSTILE);
    operator.run("run " + name);
    operator.ok(
        "waive " + name + " inventory.complete --for 1d --by", HOSTILE, "--reason", HOSTILE);
    Path record = operator.export(name);

    var tables = List.of(TablesExtension.create());
    Document ticket =
        Jsoup.parse(
            HtmlRenderer.builder()
                .extensions(tables)
                .build()
                .render(
                    Parser.builder()
                        .extensions(tables)
                        .build()
                        .parse(Files.readString(record.resolve("record.md")))));
    assertThat(ticket.select("tbody tr")).hasSize(8);
    assertThat(ticket.select("a, code"))
        .extracting(Element::tagName)
        .containsExactly("code", "code");
    for (Document page : List.of(ticket, Jsoup.parse(record.resolve("record.html")))) {
      assertThat(page.select("script, img, b, em")).isEmpty();
      assertThat(page.select("h1").text()).contains(name);
      assertThat(page.text())
          .contains("<script>x()</script><img src=x> [a](b) | *c* `d` &amp; =1+1");
    }
    for (String page : List.of("record.yaml", "record.json", "record.html", "record.md")) {
      assertThat(Files.readString(record.resolve(page)))
          .as(page)
          .doesNotContain("\u001b", "\u009b", "\u202e");
    }
    assertThat(
            Json.MAPPER
                .readTree(record.resolve("record.json"))
                .at("/endpoint/environment")
                .asString())
        .isEqualTo(HOSTILE);
    operator.ok("verify", record);
  }

  @Test
  void aBackupIsWholeWhileOthersWriteAndNeverWritesOverAFile() {
    add();
    var writing =
        CompletableFuture.runAsync(() ->
            IntStream.range(0, 30)
                .forEach(n -> new Operator(operator.folder).ok("deployed orders v" + n)));
    for (int copy = 0; copy < 5; copy++) {
      Path file = operator.folder.resolve("copies/" + copy + ".db");
      int entries = operator.json("backup", file).exits(0).json().path("entries").asInt();
      assertThat(operator.json("history orders", "--db", file).json().path("entries"))
          .hasSize(entries);
    }
    writing.join();

    assertThat(operator.run("backup", operator.database()).exits(2).err())
        .contains("already exists");
    assertThat(operator.folder.resolve("copies").toFile().list()).hasSize(5);
  }

  @Test
  void anyTwoRunsCanBeCompared() {
    add();
    operator.run("run orders");
    deploy(Artifact.DUAL);
    operator.ok("run orders");
    operator.ok("run orders");

    assertThat(operator.ok("history orders --between 2 5").out())
        .contains("topology: legacy-only → dual");
    assertThat(operator.ok("history orders --between 4 5").out()).contains("No result differs");
    assertThat(operator.run("history orders --between 2 3").exits(2).err())
        .contains("Entry 3 is not a run");
  }

  static void assertFitsSchema(Path record) throws IOException {
    assertThat(
            SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_2020_12)
                .getSchema(Files.readString(record.resolve("record.schema.json")))
                .validate(Json.MAPPER.readTree(record.resolve("record.json"))))
        .isEmpty();
  }
}
