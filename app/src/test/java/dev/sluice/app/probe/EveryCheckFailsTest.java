package dev.sluice.app.probe;

import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sluice.app.demo.server.Answer;
import dev.sluice.app.demo.server.Call;
import dev.sluice.app.demo.server.DemoServer;
import dev.sluice.app.demo.server.DemoServer.Artifact;
import dev.sluice.app.demo.server.Fault;
import dev.sluice.app.demo.server.Hop;
import dev.sluice.app.support.Faults;
import dev.sluice.app.support.Operator;
import dev.sluice.app.support.WithServer;
import dev.sluice.app.wire.Json;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Each probed check, against a server that is broken in just that way. */
final class EveryCheckFailsTest extends WithServer {
  record Broken(String check, String named, Hop hop, Artifact artifact) {
    Broken(String check, String named, Hop hop) {
      this(check, named, hop, Artifact.DUAL);
    }

    @Override
    public String toString() {
      return check + ": " + named;
    }
  }

  /** These need credentials or other settings, and fail in the tests of those. */
  private static final Set<String> ELSEWHERE =
      Set.of(
          "edge.authentication",
          "oauth.resource-metadata",
          "oauth.server-metadata",
          "modern.version-reached",
          "oauth.login",
          "oauth.refresh");

  static List<Broken> broken() {
    return List.of(
        new Broken(
            "modern.call",
            "reported an error",
            result("tools/call", result -> result.put("isError", true))),
        new Broken(
            "modern.call",
            "input_required",
            result("tools/call", result -> result.put("resultType", "input_required"))),
        new Broken(
            "modern.call",
            "no content list",
            result("tools/call", result -> result.remove("content"))),
        new Broken("modern.call", "not served", Fault.NONE, Artifact.LEGACY_ONLY),
        new Broken(
            "modern.discover",
            "-32601",
            Hop.instead(rpc("server/discover"), call -> Answer.error(404, call, -32601, "No"))),
        new Broken(
            "modern.server-info",
            "a name and a version",
            result("server/discover", result -> result.remove("_meta"))),
        new Broken(
            "modern.capabilities",
            "does not advertise prompts",
            result(
                "server/discover",
                result -> result.withObjectProperty("capabilities").remove("prompts"))),
        new Broken(
            "modern.capabilities",
            "advertises prompts",
            Hop.instead(rpc("prompts/list"), call -> Answer.error(404, call, -32601, "No"))),
        new Broken(
            "modern.result-type",
            "prompts/list has no resultType",
            result("prompts/list", result -> result.remove("resultType"))),
        new Broken(
            "modern.cache-hints",
            "resources/list has no ttlMs",
            result("resources/list", result -> result.put("ttlMs", -1))),
        new Broken(
            "modern.cache-hints",
            "tools/list has no cacheScope",
            result("tools/list", result -> result.remove("cacheScope"))),
        new Broken("modern.meta", "without _meta", restatus(-32602, 200)),
        new Broken(
            "modern.client-info",
            "without clientInfo",
            Hop.instead(
                call -> call.modern() && !call.params().toString().contains("clientInfo"),
                call -> Answer.error(400, call, -32602, "Who?"))),
        new Broken(
            "modern.unsupported-version",
            "does not list",
            Hop.outbound(
                Call::modern,
                answer ->
                    Optional.ofNullable(answer.message)
                        .map(message -> message.path("error"))
                        .filter(JsonNode::isObject)
                        .ifPresent(error -> ((ObjectNode) error).remove("data")))),
        new Broken(
            "modern.headers-required",
            "without Mcp-Method",
            Hop.inbound(call -> call.headers().putIfAbsent("Mcp-Method", call.rpc()))),
        new Broken(
            "modern.version-required",
            "without MCP-Protocol-Version",
            Hop.inbound(call ->
                call.headers()
                    .putIfAbsent("MCP-Protocol-Version", call.modern() ? "2026-07-28" : ""))),
        new Broken(
            "modern.header-case",
            "upper case",
            Hop.inbound(call ->
                call.headers()
                    .computeIfPresent("Mcp-Method", (_, value) -> value.toLowerCase(Locale.ROOT)))),
        new Broken(
            "modern.base64",
            "A name in base64",
            Hop.instead(
                call -> call.header("Mcp-Name").startsWith("=?"),
                call -> Answer.error(400, call, -32020, "Mismatch"))),
        new Broken("modern.unknown-method", "expected 404", restatus(-32601, 200)),
        new Broken(
            "modern.unknown-method",
            "the request's id",
            Hop.outbound(rpc("sluice/made-up"), answer -> answer.message.putNull("id"))),
        new Broken(
            "modern.removed-methods", "ping", Hop.instead(rpc("ping"), EveryCheckFailsTest::empty)),
        new Broken(
            "modern.unknown-names",
            "made-up resource",
            Hop.instead(rpc("resources/read"), EveryCheckFailsTest::empty)),
        new Broken(
            "modern.no-session",
            "carries Mcp-Session-Id",
            Hop.outbound(Call::modern, answer -> answer.header("Mcp-Session-Id", "minted-id"))),
        new Broken(
            "modern.listen",
            "acknowledgement first",
            Hop.instead(
                rpc("subscriptions/listen"),
                _ ->
                    Answer.stream(
                        "data:"
                            + " {\"jsonrpc\":\"2.0\",\"method\":\"notifications/tools/list_changed\"}\n\n"))),
        new Broken("modern.malformed", "expected 400", restatus(-32600, 500)),
        new Broken("modern.batch", "expected 400", restatus(-32600, 200)),
        new Broken(
            "modern.well-known",
            "a JSON object",
            Hop.instead(
                call -> call.path().endsWith("mcp.json"),
                _ -> Answer.text(200, "text/html", "<title>App</title>"))),
        new Broken(
            "legacy.call",
            "not served",
            Hop.instead(
                call -> !call.modern() && call.rpc().equals("initialize"),
                call -> Answer.error(400, call, -32022, "No"))),
        new Broken(
            "legacy.no-sessions",
            "GET: expected 405",
            Hop.instead(call -> call.method().equals("GET"), _ -> Answer.empty(404)),
            Artifact.STATELESS),
        new Broken(
            "legacy.no-sessions",
            "DELETE: expected 405",
            Hop.instead(call -> call.method().equals("DELETE"), _ -> Answer.empty(204)),
            Artifact.STATELESS),
        new Broken(
            "legacy.handshake",
            "serverInfo",
            result("initialize", result -> result.remove("serverInfo"))),
        new Broken(
            "legacy.counter-offer",
            "unknown version",
            Hop.outbound(
                call -> call.params().path("protocolVersion").asString("").startsWith("2023"),
                answer -> answer.result().put("protocolVersion", "2023-01-01"))),
        new Broken(
            "legacy.initialized",
            "expected 202",
            Hop.outbound(rpc("notifications/initialized"), answer -> answer.status = 200)),
        new Broken(
            "legacy.ping",
            "-32601",
            Hop.instead(rpc("ping"), call -> Answer.error(404, call, -32601, "No"))),
        new Broken(
            "legacy.bad-version",
            "expected 400",
            Hop.inbound(call -> call.headers().remove("MCP-Protocol-Version", "2023-01-01"))),
        new Broken(
            "legacy.get",
            "an event stream or 405",
            Hop.instead(
                call -> call.method().equals("GET"),
                _ -> Answer.text(200, "application/json", "{}"))),
        new Broken("legacy.session-required", "expected 400", restatus(-32000, 500)),
        new Broken("legacy.unknown-session", "expected 404, got 400", restatus(-32001, 400)),
        new Broken(
            "legacy.delete",
            "DELETE",
            Hop.outbound(call -> call.method().equals("DELETE"), answer -> answer.status = 500)),
        new Broken(
            "catalog.lists",
            "repeats a cursor",
            result("prompts/list", result -> result.put("nextCursor", "again"))),
        new Broken(
            "catalog.schemas",
            "not of type object",
            result(
                "tools/list",
                result -> result.withObject("/tools/0/inputSchema").put("type", "array"))),
        new Broken(
            "catalog.schemas",
            "/properties/detail/type",
            result(
                "tools/list",
                result ->
                    result
                        .withObject("/tools/0/inputSchema/properties/detail")
                        .put("type", "text"))),
        new Broken(
            "catalog.header-declarations",
            "not on a string",
            result(
                "tools/list",
                result ->
                    result
                        .withObject("/tools/1/inputSchema/properties/region")
                        .put("type", "number"))),
        new Broken(
            "catalog.header-declarations",
            "properties alone",
            result(
                "tools/list",
                result ->
                    result
                        .withObject("/tools/0/inputSchema/properties/list/items")
                        .put("type", "string")
                        .put("x-mcp-header", "Item"))),
        new Broken(
            "catalog.names",
            "other characters",
            result(
                "tools/list",
                result -> result.withObject("/tools/2").put("name", "delete orders"))),
        new Broken(
            "catalog.parity",
            "additionalProperties: false → absent",
            Hop.outbound(
                rpc("tools/list").and(Call::modern),
                answer ->
                    answer
                        .result()
                        .withObject("/tools/0/inputSchema")
                        .remove("additionalProperties"))),
        new Broken(
            "edge.direct",
            "A redirect",
            Hop.instead(_ -> true, _ -> Answer.empty(307).header("Location", "/mcp/"))),
        new Broken("edge.direct", "sign-in", Faults.SIGN_IN_PAGE),
        new Broken("edge.direct", "edge refusal", Faults.DENY_ALL),
        new Broken(
            "edge.approved",
            "Origin https://app.example.com",
            Hop.inbound(call -> call.headers().computeIfPresent("Origin", (_, _) -> "null"))),
        new Broken("edge.origin-unrelated", "a new session", Fault.UNGUARDED_LEGACY_LANE),
        new Broken(
            "edge.origin-unrelated",
            "after the handshake",
            Hop.inbound(call ->
                call.headers()
                    .computeIfPresent(
                        "Origin",
                        (_, origin) ->
                            call.headers().containsKey("Mcp-Session-Id") ? null : origin))),
        new Broken("edge.origin-null", "Origin null", admitting("null"::equals)),
        new Broken("edge.origin-malformed", "not a url", admitting(origin -> origin.contains(" "))),
        new Broken(
            "edge.origin-lookalike",
            "sluice-probeapp",
            admitting(origin -> origin.endsWith("app.example.com"))),
        new Broken(
            "edge.origin-lookalike",
            "com.sluice-probe.invalid",
            admitting(origin -> origin.startsWith(DemoServer.APPROVED_ORIGIN))),
        new Broken("edge.origin-exact", ":1", admitting(origin -> origin.endsWith(":1"))),
        new Broken("edge.host", "was served", Fault.losing("Host")),
        new Broken("edge.host-list", "was served", Fault.losing("Host")),
        new Broken(
            "edge.header-version",
            "MCP-Protocol-Version was sent, but was lost",
            Fault.losing("MCP-Protocol-Version")),
        new Broken(
            "edge.header-version",
            "never compared",
            Hop.inbound(call ->
                call.headers()
                    .computeIfPresent(
                        "MCP-Protocol-Version",
                        (_, version) -> call.modern() ? "2026-07-28" : version))),
        new Broken(
            "edge.header-method", "Mcp-Method was sent, but was lost", Fault.losing("Mcp-Method")),
        new Broken("edge.header-name", "Mcp-Name was sent, but was lost", Fault.losing("Mcp-Name")),
        new Broken(
            "edge.header-params",
            "Mcp-Param-Region was sent, but was lost",
            Fault.losing("Mcp-Param-Region")),
        new Broken(
            "edge.session-id",
            "on the way back",
            Hop.outbound(_ -> true, answer -> answer.headers.remove("Mcp-Session-Id"))),
        new Broken("edge.session-id", "on the way to the server", Fault.losing("Mcp-Session-Id")),
        new Broken(
            "edge.streaming",
            "buffers streams",
            Hop.instead(rpc("subscriptions/listen"), _ -> Answer.stream(""))),
        new Broken(
            "edge.cors",
            "carries no credentials, got 401",
            Hop.instead(call -> call.method().equals("OPTIONS"), _ -> Answer.empty(401))),
        new Broken(
            "edge.cors",
            "Mcp-Param-Region",
            Hop.outbound(
                _ -> true,
                answer ->
                    answer.headers.computeIfPresent(
                        "Access-Control-Allow-Headers",
                        (_, allowed) -> allowed.replace("mcp-param-region", "")))),
        new Broken(
            "edge.cors",
            "does not expose",
            Hop.outbound(
                _ -> true, answer -> answer.headers.remove("Access-Control-Expose-Headers"))),
        new Broken(
            "edge.cors-foreign",
            "allows",
            Hop.instead(
                call -> call.method().equals("OPTIONS"),
                call ->
                    Answer.empty(204)
                        .header("Access-Control-Allow-Origin", call.header("Origin")))));
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("broken")
  void failsAndNamesTheCause(Broken broken) {
    server.deploy(broken.artifact());
    server.fault(broken.hop());

    Operator.Result result = probe();

    assertThat(result.outcome(broken.check()))
        .as(result.summary(broken.check()))
        .isEqualTo("failed");
    assertThat(result.summary(broken.check())).contains(broken.named());
    assertThat(result.check(broken.check()).path("fix").asString()).isNotBlank();
    if (result.check(broken.check()).path("required").asBoolean()) {
      result.exits(1);
    }
  }

  @ParameterizedTest
  @EnumSource(names = {"DUAL", "INFLOW_CLOSED", "STATELESS"})
  void aHealthyServerFailsNone(Artifact artifact) {
    server.deploy(artifact);

    JsonNode checks = probe("--browser").exits(0).json().path("checks");

    assertThat(checks.findValuesAsString("outcome"))
        .hasSizeGreaterThan(50)
        .isSubsetOf("passed", "not-applicable");
    assertThat(server.openSessions()).isZero();
  }

  @Test
  void aLaneThatStrandsAnOldSessionIdFailsTest7() {
    server.deploy(Artifact.DUAL);
    server.fault(restatus(-32001, 400));
    operator.ok("add orders " + server.url(), Operator.CANARY);

    operator.run("run orders");

    assertThat(operator.run("evidence orders client.old-session").out())
        .contains("failed", "expected 404, got 400");
  }

  @Test
  void everyProbedCheckHasACase() {
    Set<String> covered =
        Stream.concat(broken().stream().map(Broken::check), ELSEWHERE.stream()).collect(toSet());

    assertThat(probe().json().path("checks").findValuesAsString("id"))
        .isSubsetOf(covered)
        .containsAll(covered);
  }

  private static Predicate<Call> rpc(String method) {
    return call -> call.rpc().equals(method);
  }

  private static Hop result(String method, Consumer<ObjectNode> change) {
    return Hop.outbound(rpc(method), answer -> change.accept(answer.result()));
  }

  private static Answer empty(Call call) {
    return Answer.result(call, Json.object());
  }

  private static Hop restatus(int code, int status) {
    return Hop.outbound(
        _ -> true,
        answer ->
            answer.status =
                answer.message != null && answer.message.at("/error/code").asInt(0) == code
                    ? status
                    : answer.status);
  }

  private static Hop admitting(Predicate<String> origin) {
    return Hop.inbound(call ->
        call.headers().computeIfPresent("Origin", (_, sent) -> origin.test(sent) ? null : sent));
  }
}
