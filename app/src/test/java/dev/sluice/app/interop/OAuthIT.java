package dev.sluice.app.interop;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sluice.app.support.Operator;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Test 6, on Cloudflare's own OAuth provider. */
@Timeout(120)
final class OAuthIT {
  private static final String EXPECTED =
      " --tool get_status --identity-tool whoami --scope mcp:read --identity ";

  private static ProvingGround ground;

  @TempDir private Path folder;
  @TempDir private Path elsewhere;

  @BeforeAll
  static void start() throws IOException {
    ground =
        new ProvingGround("oauth", "oauth-newest", "fault-logs-token", "fault-oauth-other-address");
  }

  @AfterAll
  static void stop() {
    ground.close();
  }

  @ParameterizedTest
  @ValueSource(strings = {"oauth", "oauth-newest"})
  void theStockProviderPasses(String target) throws Exception {
    Operator operator = tracking(target, "operator --login headless");

    Operator.Result logins = operator.json("login-test orders").exits(0);

    assertThat(
            List.of(logins.outcome("oauth.clean-login"), logins.outcome("oauth.reauthorization")))
        .containsOnly("passed");
    operator.ok("search-logs orders", logs(target));
  }

  @Test
  void theIssuedAndTheRefreshedTokenWork() {
    Operator.Result probed =
        new Operator(folder).json("probe --login headless", ground.url("oauth"), Operator.CANARY);

    assertThat(List.of(probed.outcome("oauth.login"), probed.outcome("oauth.refresh")))
        .containsOnly("passed");
  }

  @Test
  void aRouteWithoutMetadataFailsTheLogin() {
    Operator.Result probed =
        new Operator(folder)
            .json(
                "probe --login headless", ground.url("fault-oauth-other-address"), Operator.CANARY);

    assertThat(probed.outcome("oauth.login")).as(probed.summary("oauth.login")).isEqualTo("failed");
    assertThat(probed.summary("oauth.login")).contains("no protected-resource metadata");
  }

  @Test
  void anotherIdentityFails() {
    Operator operator = tracking("oauth", "auditor --login headless");

    assertThat(operator.json("login-test orders").exits(1).outcome("oauth.clean-login"))
        .isEqualTo("failed");
  }

  @Test
  void logsOfAnotherPeriodProveNothing() throws Exception {
    Path before = logs("oauth");
    Operator operator = tracking("oauth", "operator --login headless");
    operator.ok("login-test orders");

    operator
        .run("search-logs orders", Files.writeString(before, "{}\n", StandardOpenOption.APPEND))
        .exits(3);
  }

  @Test
  void aLoggedTokenIsFoundButNeverShownOrStored() throws Exception {
    Operator operator = tracking("fault-logs-token", "operator --login headless");
    operator.run("run orders");
    operator.ok("login-test orders");
    Path log = logs("fault-logs-token");

    assertThat(operator.run("search-logs orders", log).exits(1).out())
        .contains("access token", "line");

    operator.export("orders");
    List<String> tokens =
        Pattern.compile("operator:[\\w-]+:[\\w-]+")
            .matcher(Files.readString(log))
            .results()
            .map(MatchResult::group)
            .distinct()
            .toList();
    assertThat(tokens).hasSizeGreaterThan(2);
    assertThat(operator.everything()).doesNotContain(tokens);
  }

  @Test
  void aRealBrowserCompletesTheLogin() throws IOException {
    Operator operator = new Operator(folder);
    Path browser =
        Files.writeString(
            elsewhere.resolve("browser"),
            """
            #!/bin/sh
            profile=$(mktemp -d)
            timeout 60 chromium --headless --no-sandbox --no-proxy-server --disable-background-networking \\
              --disable-component-update --user-data-dir="$profile" --dump-dom "$1"
            rm -rf "$profile"
            """);
    assertThat(browser.toFile().setExecutable(true)).isTrue();
    operator.environment.put("BROWSER", browser.toString());

    assertThat(
            operator
                .json("probe --login browser", ground.url("oauth"), Operator.CANARY)
                .outcome("oauth.login"))
        .isEqualTo("passed");
  }

  private Operator tracking(String target, String identity) {
    var operator = new Operator(folder);
    operator.ok("add orders " + ground.url(target) + EXPECTED + identity);
    return operator;
  }

  private Path logs(String target) throws Exception {
    // Trace events follow their replies.
    Thread.sleep(1500);
    return Files.writeString(
        elsewhere.resolve("server.log"),
        ground.side("GET", "/tail/" + target) + ground.side("GET", "/logs/" + target));
  }
}
