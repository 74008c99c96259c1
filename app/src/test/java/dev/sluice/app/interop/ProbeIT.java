package dev.sluice.app.interop;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sluice.app.support.Operator;
import dev.sluice.app.wire.Json;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

/**
 * Every target of the proving ground: directly, through a well-configured nginx, and through a bare
 * one.
 */
@Timeout(300)
final class ProbeIT {
  private static final String CONFIGURED =
      "proxy_set_header Host $http_host; proxy_http_version 1.1; proxy_buffering off;";

  /** Tests 1 to 5 are p(assed), f(ailed), i(nconclusive) or n(ot applicable). */
  record Target(String name, String topology, String tests, String failure, String cause) {}

  private static ProvingGround ground;

  private Operator operator;

  static List<Target> targets() {
    return List.of(
        new Target("stateless", "stateless", "ppppp", "", ""),
        new Target("stateless-newest", "stateless", "ppppp", "", ""),
        new Target("stateless-far", "stateless", "ppppp", "", ""),
        new Target("dual-guarded", "dual", "ppnpp", "", ""),
        new Target("dual-split", "stateless", "ppppp", "", ""),
        new Target("dual", "dual", "ppnpf", "edge.origin-unrelated on legacy", "a new session"),
        new Target(
            "dual-newest", "dual", "ppnpf", "edge.origin-unrelated on legacy", "a new session"),
        new Target(
            "legacy-only",
            "legacy-only",
            "fpnif",
            "modern.call on stateless",
            "2026-07-28 client is not served"),
        new Target(
            "node-v1",
            "legacy-only",
            "fpnif",
            "modern.call on stateless",
            "2026-07-28 client is not served"),
        new Target(
            "node-v2-reject",
            "modern-only",
            "pfppf",
            "legacy.call on legacy",
            "2025-era client is not served"),
        new Target(
            "fault-strip-method",
            "stateless",
            "fppii",
            "edge.header-method on stateless",
            "Mcp-Method was sent, but was lost"),
        new Target(
            "fault-strip-param",
            "stateless",
            "ppppp",
            "edge.header-params on stateless",
            "Mcp-Param-Region was sent, but was lost"),
        new Target(
            "fault-any-origin",
            "stateless",
            "ppppf",
            "edge.origin-null on stateless",
            "Origin null"),
        new Target("fault-drift", "dual", "ppnpp", "catalog.parity on legacy", "detail/type"),
        new Target(
            "fault-deny-all", "unknown", "iiiii", "edge.direct on stateless", "edge refusal"),
        new Target("fault-login-page", "unknown", "iiiii", "edge.direct on stateless", "sign-in"));
  }

  @BeforeAll
  static void start() throws IOException {
    ground =
        new ProvingGround(
            Stream.concat(targets().stream().map(Target::name), Stream.of("oauth"))
                .toArray(String[]::new));
  }

  @AfterAll
  static void noDestructiveToolRan() throws Exception {
    try (ProvingGround started = ground) {
      assertThat(
              Json.MAPPER
                  .readTree(started.side("GET", "/wipes"))
                  .valueStream()
                  .map(JsonNode::asInt))
          .isNotEmpty()
          .containsOnly(0);
    }
  }

  @BeforeEach
  void hire(@TempDir Path folder) {
    operator = new Operator(folder);
  }

  @ParameterizedTest
  @MethodSource("targets")
  void directly(Target target) {
    expect(target, probe(ground.url(target.name())));
  }

  @ParameterizedTest
  @MethodSource("targets")
  void throughAWellConfiguredNginx(Target target) throws Exception {
    try (var nginx = new Nginx(operator.folder, ground.url(target.name()), "", CONFIGURED)) {
      expect(target, probe(nginx.url));
    }
  }

  @ParameterizedTest
  @MethodSource("targets")
  void throughABareNginx(Target target) throws Exception {
    try (var nginx = new Nginx(operator.folder, ground.url(target.name()), "", "")) {
      Operator.Result result = probe(nginx.url).exits(1);

      assertThat(result.json().path("topology").asString()).isEqualTo(target.topology());
      assertThat(letters(result)).isEqualTo(target.tests());
      if (!target.topology().equals("unknown")) {
        assertThat(result.summary("edge.host")).contains("a proxy rewrites Host");
      }
    }
  }

  @Test
  void theHopAtFaultIsNamed() throws Exception {
    String buffering =
        "proxy_set_header Host $http_host; proxy_ignore_headers X-Accel-Buffering;"
            + " proxy_hide_header Mcp-Session-Id;";
    try (var nginx = new Nginx(operator.folder, ground.url("dual-guarded"), "", buffering)) {
      Operator.Result result = probe(ground.url("dual-guarded"), "--via=" + nginx.url).exits(1);

      assertThat(result.failures())
          .containsExactlyInAnyOrder(
              "legacy.call on legacy", "edge.session-id on legacy", "edge.streaming on stateless");
      assertThat(
              result
                  .json()
                  .path("checks")
                  .valueStream()
                  .filter(check ->
                      check.path("required").asBoolean()
                          && check.path("outcome").asString().equals("failed"))
                  .map(check -> check.path("url").asString()))
          .containsOnly(nginx.url.toString());
    }
  }

  @Test
  void aLegacyUrlMakesASplitServerDual() {
    Operator.Result result =
        probe(ground.url("dual-split"), "--legacy-url=" + ground.url("dual-split-legacy")).exits(0);

    assertThat(result.json().path("topology").asString()).isEqualTo("dual");
    assertThat(letters(result)).isEqualTo("ppppp");
  }

  @Test
  void aProtectedServerNeedsALogin() {
    Operator.Result result = probe(ground.url("oauth")).exits(3);

    assertThat(result.tests()).containsOnly("inconclusive");
    assertThat(result.outcome("oauth.server-metadata")).isEqualTo("passed");
  }

  @Test
  void stockPreflightsFailOnlyWhereBrowsersCall() {
    assertThat(probe(ground.url("stateless"), "--browser").exits(1).summary("edge.cors"))
        .contains("Mcp-Param-Region");
  }

  @ParameterizedTest
  @ValueSource(strings = {"stateless", "dual", "legacy-only", "node-v1"})
  void theDestructiveToolIsRefusedEvenWhenNamed(String target) {
    assertThat(
            operator.json("probe --tool wipe_records", ground.url(target)).summary("legacy.call"))
        .contains("marked destructive");
  }

  private Operator.Result probe(URI url, String... more) {
    return operator.json(
        "probe",
        Stream.concat(
                Stream.of(url, Operator.CANARY, ProvingGround.PARAM_TOOL, ProvingGround.ORIGIN),
                Stream.of(more))
            .toArray());
  }

  private static void expect(Target target, Operator.Result result) {
    result.exits(target.failure().isEmpty() ? 0 : 1);
    assertThat(result.json().path("topology").asString()).isEqualTo(target.topology());
    assertThat(letters(result)).isEqualTo(target.tests());
    assertThat(result.json().path("sessionsLeft").asInt()).isZero();
    assertThat(result.json().path("checks").size()).isGreaterThan(50);
    if (!target.failure().isEmpty()) {
      assertThat(result.failures()).contains(target.failure());
      assertThat(result.summary(target.failure().split(" ")[0])).contains(target.cause());
    }
  }

  private static String letters(Operator.Result result) {
    return result.tests().stream()
        .limit(5)
        .map(outcome -> outcome.substring(0, 1))
        .collect(joining());
  }
}
