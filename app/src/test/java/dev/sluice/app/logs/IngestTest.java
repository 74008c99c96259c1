package dev.sluice.app.logs;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sluice.app.Sluice;
import dev.sluice.app.demo.server.DemoServer.Artifact;
import dev.sluice.app.demo.server.Hop;
import dev.sluice.app.support.Operator;
import dev.sluice.app.support.TailLog;
import dev.sluice.app.support.WithServer;
import dev.sluice.model.evidence.Digest;
import dev.sluice.model.traffic.Drain;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Instant;
import java.util.concurrent.FutureTask;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import tools.jackson.databind.JsonNode;

/** Logs of a tracked endpoint. */
@Timeout(90)
final class IngestTest extends WithServer {
  private Instant ago(double hours) {
    return operator.clock.instant().minusSeconds((long) (hours * 3600));
  }

  private Operator.Result ingest(String log) {
    return operator.json("ingest orders", operator.write("logs/log.json", log));
  }

  @Test
  void onlyItsOwnTrafficCountsAndTheRestIsNamed() {
    add();
    String other =
        new TailLog("https://other.example.com/mcp")
            .steady(ago(30), ago(0))
            .session(ago(0), "theirs")
            .text();
    assertThat(ingest(other).exits(2).err()).contains("other.example.com/mcp", "log URL");

    JsonNode mixed = ingest(other + new TailLog(server.url()).modern(ago(0)).text()).json();
    assertThat(mixed.path("drain").asString()).isEqualTo("unknown");
    assertThat(mixed.path("activeSessions").asInt()).isZero();

    operator.ok("edit orders --log-url https://other.example.com/mcp");
    assertThat(ingest(other).json().path("activeSessions").asInt()).isEqualTo(1);
  }

  @Test
  void anImportIsAllOrNothingAndARepeatChangesNothing() throws IOException {
    add();
    Instant at = ago(1);
    String twins =
        new TailLog(server.url())
            .session(at, "raw-session-id")
            .session(at, "raw-session-id")
            .altered(
                event -> event.withObject("/event/request/headers").put("cookie", "raw-cookie"))
            .text();
    Path folder = operator.write("logs/z.txt", "not a log").getParent();
    Path log = operator.write("logs/log.json", twins);
    operator.run("ingest orders", folder).exits(2);
    assertThat(status().json().path("position").asInt()).isEqualTo(1);

    assertThat(operator.json("ingest orders", log, log).json().at("/requests/legacy").asInt())
        .isEqualTo(2);
    operator.ok("ingest orders", log);
    assertThat(status().json().path("position").asInt()).isEqualTo(2);
    Files.delete(log);
    assertThat(operator.everything())
        .contains(Digest.of("raw-session-id").brief())
        .doesNotContain("raw-session-id", "raw-cookie");
  }

  @Test
  void aQuietSundayIsNoDrain() {
    add();
    String log =
        new TailLog(server.url())
            .steady(ago(100), ago(0))
            .session(ago(70), "friday")
            .session(ago(30), "monday")
            .text();

    JsonNode drain = ingest(log).json();
    assertThat(drain.path("drain").asString()).isEqualTo("draining");
    assertThat(drain.at("/quietWindow/reason").asString()).contains("old/1 came back after 40 h");

    operator.run("edit orders --quiet 12h").exits(2);
    operator.ok("edit orders --quiet 24h --reason Retired");
    assertThat(ingest(log).json().path("drain").asString()).isEqualTo("drained");
  }

  @Test
  void aDeclarationCoversNeitherSamplingNorABlindSource() {
    add();
    Object[] period = {"--complete-from=" + ago(30), "--complete-to=" + ago(0), "--by=Operator"};
    operator.input =
        "{\"EdgeStartTimestamp\":\"%s\",\"RequestHeaders\":{}}".formatted(ago(1)).getBytes(UTF_8);
    assertThat(operator.run("ingest orders -", period).exits(2).err()).contains("sees session ids");

    operator.input =
        new TailLog(server.url()).modern(ago(2)).notice(ago(2), "overload").text().getBytes(UTF_8);
    assertThat(operator.json("ingest orders -", period).json().path("reason").asString())
        .contains("sampled");
  }

  @Test
  void streamOnlySessionsMustBeAcknowledged() {
    reachPromotion(Artifact.DUAL);
    operator.ok("sign orders --by Signer");
    ingest(
        new TailLog(server.url())
            .steady(ago(30), ago(0))
            .session(ago(1), "GET", 200, "listener")
            .text());

    assertThat(status().blockers()).containsExactly("drain.stream-only inconclusive");
    operator.attest("orders", "drain.stream-only");
    status().exits(0);
  }

  @Test
  void aWorseCanaryBlocksWhateverElseIsSaid() {
    reachPromotion(Artifact.STATELESS);
    ingest(calls("pilot/1", 400, 0) + calls("rest/1", 2000, 0) + calls("broken/1", 200, 40));
    assertThat(
            operator
                .json("canary orders --client pilot")
                .exits(0)
                .check("canary.no-worse")
                .path("provenance")
                .asString())
        .isEqualTo("imported");

    assertThat(operator.run("canary orders --client broken").exits(1).out())
        .contains("40 of 200", "0 of 2,400", "worse");
    operator.run("canary orders --client pilot --synthetic").exits(1);
    operator.run("attest orders canary.no-worse --by A --note Trust").exits(1);

    operator.ok("deployed orders next");
    assertThat(operator.run("canary orders").exits(3).out()).contains("not enough data");
  }

  @Test
  void aSourceBlindToErrorsLeavesItToASyntheticCanary() {
    operator.ok("add orders", server.url(), Operator.CANARY);
    ingest(new TailLog(server.url()).steady(ago(3), ago(0)).session(ago(1), "a").text());
    assertThat(operator.run("canary orders --client new").exits(3).out())
        .contains("not visible in this source");

    assertThat(operator.ok("canary orders --synthetic").out())
        .contains("Synthetic: 20 clean calls");
    assertThat(server.toolsRun()).hasSize(40);
    assertThat(server.openSessions()).isZero();

    server.fault(
        Hop.outbound(
            _ -> server.toolsRun().size() > 60, answer -> answer.result().put("isError", true)));
    operator.run("canary orders --synthetic").exits(1);
  }

  @Test
  void aWatchRestartsItsTailAndBeatsUntilTheDrainHolds() throws Exception {
    operator.ok("add orders --idle 1s --quiet 2s --gap 2s", server.url());
    Path feed = operator.write("feed", "");
    Path lives = operator.folder.resolve("lives");
    // The first life fails and the second says nothing, as an expired tail does.
    String command =
        "echo x >> %1$s; case $(wc -l < %1$s) in *1) echo 'Not logged in' >&2;; *2) sleep 600;; *) tail -n +1 -f %2$s;; esac"
            .formatted(lives, feed);
    var watch = new FutureTask<>(() -> operator.run("watch orders --command", command));
    Thread thread = Thread.ofPlatform().start(watch);

    relayUntil(feed, Drain.State.DRAINED);
    Files.writeString(
        feed, new TailLog(server.url()).session(ago(0), "back").text(), StandardOpenOption.APPEND);
    relayUntil(feed, Drain.State.DRAINING);
    thread.interrupt();

    assertThat(watch.get().err())
        .contains("The tail ended", "Not logged in", "went silent", "a legacy session is back");
    assertThat(operator.ok("history orders").out()).contains("went silent");
    assertThat(ProcessHandle.current().descendants().filter(ProcessHandle::isAlive)).isEmpty();
    assertThat(server.openSessions()).isZero();
  }

  private void relayUntil(Path feed, Drain.State state) throws Exception {
    try (Sluice sluice = operator.open()) {
      while (sluice.workbench().rollouts().assess("orders").drain().state() != state) {
        Files.writeString(feed, server.takeTail(), StandardOpenOption.APPEND);
        Thread.sleep(50);
      }
    }
  }

  private String calls(String client, int calls, int errors) {
    long now = operator.clock.millis();
    return IntStream.range(0, calls)
        .mapToObj(call ->
            """
            {"sluice":1,"time":%d,"url":"%s","http":"POST","era":"modern","method":"tools/call","client":"%s","session":"","status":200,"error":%s,"version":"%s"}
            """
                .formatted(
                    now - now % 3_600_000 + call,
                    server.url(),
                    client,
                    call < errors,
                    server.version()))
        .collect(joining());
  }
}
