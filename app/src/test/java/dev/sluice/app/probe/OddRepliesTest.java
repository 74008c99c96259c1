package dev.sluice.app.probe;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.sluice.app.demo.server.Answer;
import dev.sluice.app.demo.server.Call;
import dev.sluice.app.demo.server.Hop;
import dev.sluice.app.support.Operator;
import dev.sluice.app.support.WithServer;
import dev.sluice.app.wire.Json;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;

/** Lawful oddities pass. Hostile replies end within the limits, and are never green. */
@Timeout(60)
final class OddRepliesTest extends WithServer {
  static Stream<Arguments> framings() {
    return Stream.<Map.Entry<String, Function<JsonNode, String>>>of(
            Map.entry(
                "comments and a priming event",
                message -> ": hello\nid: 1\ndata:\n\n: again\ndata: " + message + "\n\n"),
            Map.entry("CRLF", message -> "event: message\r\ndata: " + message + "\r\n\r\n"),
            Map.entry("CR and a byte-order mark", message -> "\uFEFFdata:" + message + "\r\r"),
            Map.entry(
                "multi-line data",
                message ->
                    message
                            .toPrettyString()
                            .lines()
                            .map(line -> "data: " + line + "\n")
                            .collect(joining())
                        + "\n"),
            Map.entry(
                "other messages first",
                message ->
                    "event: ping\n"
                        + "data: x\n\n"
                        + "data: {\"jsonrpc\":\"2.0\",\"method\":\"notifications/progress\"}\n\n"
                        + "data: "
                        + message
                        + "\n\n"))
        .map(framing -> arguments(framing.getKey(), framing.getValue()));
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("framings")
  void eventStreamsThatStayOpenPass(String name, Function<JsonNode, String> framing) {
    server.fault(
        Hop.outbound(
            _ -> true,
            answer -> {
              if (answer.status == 200 && answer.message != null) {
                answer.header("Content-Type", "text/event-stream; charset=utf-8").text =
                    framing.apply(answer.message);
                answer.endless = true;
              }
            }));

    assertThat(probe().exits(0).failures()).as(name).isEmpty();
  }

  @Test
  void pagedListsAreReadToTheEnd() {
    server.fault((call, onward) -> {
      Answer answer = onward.apply(call);
      if (answer.result().path("tools") instanceof ArrayNode tools) {
        int page = call.params().path("cursor").asInt(0);
        answer.result().putArray("tools").add(tools.get(2 - page));
        if (page < 2) {
          answer.result().put("nextCursor", String.valueOf(page + 1));
        }
      }
      return answer;
    });

    assertThat(probe().exits(0).summary("catalog.lists")).contains("3 tools");
  }

  @Test
  void aQuietStreamWithoutHeadersPasses() {
    server.fault(
        Hop.inbound(call ->
            LockSupport.parkNanos(
                call.method().equals("GET") && call.path().equals("/mcp") ? 20_000_000_000L : 0)));

    assertThat(probe().exits(0).summary("legacy.get")).contains("quiet");
  }

  static Stream<Arguments> hostile() {
    return Stream.of(
        arguments(
            "inconclusive",
            "16 MiB",
            (Function<Call, Answer>)
                _ -> Answer.text(200, "application/json", " ".repeat(17 << 20))),
        arguments(
            "inconclusive",
            "depth of 200",
            (Function<Call, Answer>)
                _ -> Answer.text(200, "application/json", "[".repeat(100_000))),
        arguments(
            "inconclusive",
            "stayed open with no result for 2 s",
            (Function<Call, Answer>) _ -> Answer.stream("")),
        arguments("inconclusive", "503", (Function<Call, Answer>) _ -> Answer.empty(503)),
        arguments(
            "inconclusive", "needs authorization", (Function<Call, Answer>) _ -> Answer.empty(401)),
        arguments(
            "inconclusive",
            "429",
            (Function<Call, Answer>) _ -> Answer.empty(429).header("Retry-After", "3600")),
        arguments(
            "failed",
            "not JSON",
            (Function<Call, Answer>) _ -> Answer.text(200, "application/json", "OK")),
        arguments(
            "failed",
            "no JSON-RPC response",
            (Function<Call, Answer>) _ -> Answer.text(200, "text/event-stream", ": bye\n\n")),
        arguments(
            "failed",
            "another request id",
            (Function<Call, Answer>)
                _ ->
                    Answer.text(
                        200,
                        "application/json",
                        "{\"jsonrpc\":\"2.0\",\"id\":\"x\",\"result\":{\"resultType\":\"complete\",\"content\":[]}}")),
        arguments(
            "failed",
            "repeated key",
            (Function<Call, Answer>)
                call ->
                    Answer.text(
                        200,
                        "application/json",
                        "{\"jsonrpc\":\"2.0\",\"id\":"
                            + call.message().path("id")
                            + ",\"result\":{\"isError\":true,\"isError\":false}}")),
        arguments(
            "failed",
            "content type",
            (Function<Call, Answer>)
                call ->
                    Answer.result(call, Json.object().put("resultType", "complete"))
                        .header("Content-Type", "text/plain")));
  }

  @ParameterizedTest(name = "{1}")
  @MethodSource("hostile")
  void aHostileAnswerToTheCanaryIsNamed(
      String outcome, String named, Function<Call, Answer> answer) {
    server.fault(
        Hop.instead(call -> call.params().path("name").asString("").equals("get_status"), answer));

    Operator.Result result = probe("--timeout=2s").exits(outcome.equals("failed") ? 1 : 3);

    assertThat(result.tests().subList(0, 2)).containsOnly(outcome);
    assertThat(result.summary("modern.call")).contains(named);
    assertThat(result.outcome("catalog.lists"))
        .as("a tool's trouble is not discovery's")
        .isEqualTo("passed");
    assertThat(server.openSessions()).isZero();
  }

  @Test
  void endlessPagesStopAtTheLimit() {
    var page = new AtomicInteger();
    server.fault(
        Hop.outbound(
            call -> call.modern() && call.rpc().equals("prompts/list"),
            answer -> answer.result().put("nextCursor", "page " + page.incrementAndGet())));

    assertThat(probe().exits(3).summary("catalog.lists")).contains("1,000 pages");
    assertThat(page).hasValue(1000);
  }

  @Test
  void aRateLimitIsWaitedOut() {
    Set<JsonNode> limited = ConcurrentHashMap.newKeySet();
    server.fault(
        Hop.instead(
            call -> call.rpc().equals("tools/call") && limited.add(call.message().path("id")),
            _ -> Answer.empty(429)));

    probe().exits(0);

    assertThat(limited).isNotEmpty();
  }

  @Test
  void aRefusedConnectionCannotTell() {
    server.close();

    Operator.Result result = probe().exits(3);

    assertThat(result.json().path("topology").asString()).isEqualTo("unknown");
    assertThat(result.tests()).containsOnly("inconclusive");
    assertThat(result.summary("modern.call")).contains("connection was refused");
  }

  @Test
  void refusingEveryOriginPassesNeitherTest() {
    server.fault(Hop.instead(call -> call.headers().containsKey("Origin"), _ -> Answer.empty(403)));

    assertThat(probe().exits(1).tests().subList(3, 5)).containsExactly("failed", "inconclusive");
  }

  @Test
  void aChosenVersionIsUnconfirmedUntilAReplyShowsIt() {
    String option = "--worker-version=orders=0a1b2c3d-4e5f";
    server.fault((call, onward) ->
        onward
            .apply(call)
            .header(
                "Cloudflare-Workers-Version-Overrides",
                call.header("Cloudflare-Workers-Version-Overrides")));
    assertThat(probe(option).exits(3).summary("modern.version-reached")).contains("unconfirmed");

    server.fault(
        Hop.outbound(
            call ->
                call.header("Cloudflare-Workers-Version-Overrides")
                    .equals("orders=\"0a1b2c3d-4e5f\""),
            answer -> answer.header("X-Version", "0a1b2c3d-4e5f")));
    assertThat(probe(option).exits(0).outcome("modern.version-reached")).isEqualTo("passed");
  }
}
