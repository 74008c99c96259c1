package dev.sluice.app.probe;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sluice.app.Fleet;
import dev.sluice.app.Sluice;
import dev.sluice.app.demo.server.Answer;
import dev.sluice.app.demo.server.DemoServer;
import dev.sluice.app.demo.server.DemoServer.Artifact;
import dev.sluice.app.demo.server.Fault;
import dev.sluice.app.demo.server.Hop;
import dev.sluice.app.support.Operator;
import dev.sluice.app.support.WithServer;
import dev.sluice.app.wire.Json;
import dev.sluice.app.wire.Product;
import dev.sluice.model.endpoint.Urls;
import dev.sluice.model.evidence.Topology;
import java.io.IOException;
import java.net.URLEncoder;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.FutureTask;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.node.ObjectNode;

/** No side effect on the operator's server, and no secret anywhere. */
@Timeout(60)
final class SafetyTest extends WithServer {
  private static final String TOKEN = "s3cr3t/t0ken+value";

  @Test
  void noToolRunsUnlessItIsNamed() {
    Operator.Result result = operator.json("probe", server.url()).exits(3);

    assertThat(server.toolsRun()).isEmpty();
    assertThat(result.summary("modern.call")).contains("such as get_status");
    assertThat(result.summary("edge.header-params")).contains("Approve find_order");
    assertThat(result.summary("edge.approved")).contains("No approved Origin is named");
  }

  @Test
  void aToolThatAnyLaneMarksDestructiveIsRefused() {
    server.fault(
        Hop.outbound(
            call -> call.modern() && call.rpc().equals("tools/list"),
            answer -> answer.result().withObject("/tools/2").remove("annotations")));

    Operator.Result result = operator.json("probe --tool delete_orders", server.url());

    assertThat(server.toolsRun()).isEmpty();
    assertThat(result.summary("modern.call")).contains("marked destructive");
  }

  @Test
  void atMostEightRequestsAreInFlightAndEachNamesSluice() {
    var inFlight = new AtomicInteger();
    var most = new AtomicInteger();
    Set<String> agents = ConcurrentHashMap.newKeySet();
    server.fault(
        Hop.inbound(call -> {
          agents.add(call.header("User-Agent"));
          most.accumulateAndGet(inFlight.incrementAndGet(), Math::max);
          LockSupport.parkNanos(30_000_000);
          inFlight.decrementAndGet();
        }));

    probe().exits(0);

    assertThat(most.get()).isBetween(2, 8);
    assertThat(agents).containsExactly(Product.AGENT);
  }

  @Test
  void sessionsThatAMissingGuardOpenedAreEnded() {
    server.fault(Fault.UNGUARDED_LEGACY_LANE);

    probe().exits(1);

    assertThat(server.openSessions()).isZero();
  }

  @ParameterizedTest
  @ValueSource(strings = {"initialize", "tools/list", "tools/call"})
  void aCancelledRunEndsItsSessionsAndStoresNothing(String during) throws Exception {
    operator.ok("add orders", server.url(), Operator.CANARY);
    var reached = new CountDownLatch(1);
    server.fault(
        Hop.outbound(
            call -> !call.modern() && call.rpc().equals(during),
            _ -> {
              reached.countDown();
              LockSupport.parkNanos(500_000_000);
            }));
    var run = new FutureTask<>(() -> operator.run("run orders"));
    Thread thread = Thread.ofPlatform().start(run);

    reached.await();
    assertThat(server.openSessions()).isPositive();
    thread.interrupt();

    assertThat(run.get().exits(3).err()).contains("cancelled");
    assertThat(server.openSessions()).isZero();
    assertThat(operator.ok("history orders").out()).doesNotContain("Probed");
  }

  @Test
  void secretsSessionIdsAndToolResultsAreKeptNowhere() throws IOException {
    operator.environment.putAll(Map.of("TOKEN", TOKEN, "ACCESS", "gateway-secret-value"));
    Set<String> sessions = ConcurrentHashMap.newKeySet();
    server.fault((call, onward) -> {
      String echo =
          call.header("Authorization")
              + " "
              + call.header("CF-Access-Client-Secret")
              + " "
              + call.header("Mcp-Session-Id");
      Answer answer =
          call.rpc().equals("ping")
              ? Answer.error(500, call, -32603, "x".repeat(230) + echo)
              : onward.apply(call);
      Optional.ofNullable(answer.headers.get("Mcp-Session-Id")).ifPresent(sessions::add);
      if (answer.result().has("tools")) {
        answer.result().withObject("/tools/0").put("description", echo);
      }
      return answer
          .header("X-Echo", echo)
          .header("Set-Cookie", "login=cookie-value")
          .header("X-Url", URLEncoder.encode(TOKEN, UTF_8));
    });

    operator.ok(
        "add orders --token-env TOKEN --header-env CF-Access-Client-Secret=ACCESS",
        server.url(),
        Operator.CANARY);
    operator.run("run orders");
    String curl = operator.run("evidence orders legacy.ping").out();
    operator.run("catalog orders --format json");
    operator.export("orders");

    assertThat(curl).contains("-H 'Authorization: Bearer '\"$TOKEN\"", "\"$ACCESS\"");
    assertThat(sessions).isNotEmpty();
    assertThat(operator.everything())
        .contains("[redacted]")
        .doesNotContain(sessions)
        .doesNotContain("s3cr3t", "gateway-secret", "cookie-value", "order 7731");
  }

  @Test
  void aRedirectIsNotFollowed() {
    try (var elsewhere = new DemoServer(Artifact.STATELESS, operator.clock)) {
      operator.environment.put("TOKEN", TOKEN);
      server.fault(
          Hop.instead(
              _ -> true, _ -> Answer.empty(307).header("Location", elsewhere.url().toString())));

      probe("--token-env=TOKEN").exits(1);

      assertThat(elsewhere.takeTail()).isEmpty();
    }
  }

  @Test
  void aKeyIsShownToBeRequiredOnBothLanes() {
    operator.environment.put("KEY", TOKEN);
    server.fault(
        Hop.instead(
            call -> call.path().equals("/mcp") && !call.header("X-Api-Key").equals(TOKEN),
            _ -> Answer.empty(401)));
    assertThat(probe("--header-env=X-Api-Key=KEY").exits(0).tests().get(5))
        .isEqualTo("not-applicable");
    assertThat(probe().exits(3).json().path("routes").findValuesAsString("state"))
        .containsOnly("needs-login");

    server.fault(
        Hop.instead(
            call -> call.modern() && !call.header("X-Api-Key").equals(TOKEN),
            _ -> Answer.empty(401)));
    Operator.Result open = probe("--header-env=X-Api-Key=KEY");
    assertThat(open.failures()).containsExactly("edge.authentication on legacy");
    assertThat(open.tests().get(5)).isEqualTo("inconclusive");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "protected-resource|resource|http://127.0.0.1/other|oauth.resource-metadata|names the"
            + " resource",
        "authorization-server|issuer|http://127.0.0.1/other|oauth.server-metadata|another issuer",
        "authorization-server|code_challenge_methods_supported|plain|oauth.server-metadata|S256"
      })
  void unsoundOAuthMetadataFails(
      String document, String key, String value, String check, String named) {
    String origin = Urls.originOf(server.url());
    server.fault((call, _) -> {
      ObjectNode metadata =
          Json.object()
              .put("resource", server.url().toString())
              .put("issuer", origin)
              .put("token_endpoint", origin)
              .put("authorization_endpoint", origin);
      metadata.putArray("authorization_servers").add(origin);
      metadata.putArray("code_challenge_methods_supported").add("S256");
      return call.path().startsWith("/.well-known/")
          ? Answer.text(
              200,
              "application/json",
              (call.path().contains(document) ? metadata.put(key, value) : metadata).toString())
          : Answer.empty(401).header("WWW-Authenticate", "Bearer");
    });

    Operator.Result result = probe().exits(1);

    assertThat(result.outcome(check)).isEqualTo("failed");
    assertThat(result.summary(check)).contains(named);
  }

  @Test
  void aSchemasReferencesAreNeverFetched() {
    server.fault(
        Hop.outbound(
            call -> call.rpc().equals("tools/list"),
            answer ->
                answer
                    .result()
                    .withObject("/tools/0/inputSchema/properties/detail")
                    .put("$ref", server.url().resolve("/schema.json").toString())));
    operator.ok("add orders", server.url());
    operator.run("run orders");

    assertThat(operator.run("approve orders get_status={\"detail\":\"x\"}").exits(2).err())
        .contains("schema itself cannot be used");
    assertThat(server.takeTail()).contains("tools/list").doesNotContain("schema.json");
  }

  @Test
  void anEndpointThatHangsHoldsUpNoOther() {
    var othersDone = new CountDownLatch(1);
    try (var stuck = new DemoServer(DemoServer.Artifact.DUAL, operator.clock);
        Sluice sluice = operator.open()) {
      stuck.fault(
          Hop.inbound(_ -> {
            try {
              othersDone.await();
            } catch (InterruptedException e) {
              Thread.currentThread().interrupt();
            }
          }));
      operator.ok("add first --timeout 60s", stuck.url());
      operator.ok("add second", server.url());
      // The first answers only once a run is stored, so the two cannot have gone one after the
      // other.
      assertThat(Fleet.runAll(sluice.workbench(), _ -> true, _ -> othersDone.countDown()))
          .extracting(result -> result.assessment().topology())
          .containsExactly(Topology.DUAL, Topology.DUAL);
    }
  }

  @Test
  void aScanThatFillsTheCommonPoolStallsNoProbe() {
    var done = new AtomicBoolean();
    IntStream.range(0, ForkJoinPool.getCommonPoolParallelism())
        .forEach(_ ->
            ForkJoinPool.commonPool()
                .execute(() -> {
                  while (!done.get()) {
                    LockSupport.parkNanos(1_000_000);
                  }
                }));
    try {
      for (int run = 0; run < 3; run++) {
        probe("--timeout=3s").exits(0);
      }
    } finally {
      done.set(true);
    }
  }
}
