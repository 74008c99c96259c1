package dev.sluice.app.interop;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sluice.app.wire.Json;
import dev.sluice.app.wire.Mcp;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The suite can exit 0 having checked nothing, so its successes are counted. */
@Timeout(120)
final class ConformanceIT {
  @ParameterizedTest
  @CsvSource({
    "initialize, 2025-11-25, 1",
    "tools_call, 2025-11-25, 2",
    "tools_call, 2026-07-28, 2",
    "request-metadata, 2026-07-28, 5",
    "http-standard-headers, 2026-07-28, 9",
    "http-custom-headers, 2026-07-28, 18",
    "http-invalid-tool-headers, 2026-07-28, 12"
  })
  void theWireClientPasses(String scenario, String version, int successes, @TempDir Path folder)
      throws Exception {
    List<String> statuses = statuses(ConformanceClient.class, scenario, version, folder);

    assertThat(statuses).doesNotContain("FAILURE", "WARNING");
    assertThat(Collections.frequency(statuses, "SUCCESS")).isGreaterThanOrEqualTo(successes);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "metadata-default",
        "metadata-var1",
        "metadata-var2",
        "metadata-var3",
        "basic-cimd",
        "scope-from-www-authenticate",
        "scope-from-scopes-supported",
        "scope-omitted-when-undefined",
        "scope-step-up",
        "scope-retry-limit",
        "token-endpoint-auth-basic",
        "token-endpoint-auth-post",
        "token-endpoint-auth-none",
        "pre-registration",
        "resource-mismatch",
        "offline-access-scope",
        "offline-access-not-supported",
        "authorization-server-migration",
        "iss-supported",
        "iss-not-advertised",
        "iss-supported-missing",
        "iss-wrong-issuer",
        "iss-unexpected",
        "iss-normalized",
        "metadata-issuer-mismatch"
      })
  void theLoginPasses(String scenario, @TempDir Path folder) throws Exception {
    assertThat(statuses(ConformanceLogin.class, "auth/" + scenario, Mcp.MODERN, folder))
        .doesNotContain("FAILURE", "WARNING")
        .contains("SUCCESS");
  }

  private static List<String> statuses(
      Class<?> client, String scenario, String version, Path folder) throws Exception {
    Path options =
        Files.writeString(
            folder.resolve("options"),
            "-XX:TieredStopAtLevel=1 -cp \""
                + System.getProperty("java.class.path")
                + "\" "
                + client.getName());
    ProvingGround.exec(
        folder,
        "node",
        ProvingGround.ROOT.resolve("node_modules/.bin/conformance").toString(),
        "client",
        "--scenario",
        scenario,
        "--spec-version",
        version,
        "-o",
        "results",
        "--command",
        Path.of(System.getProperty("java.home"), "bin", "java") + " @" + options);
    try (Stream<Path> files = Files.walk(folder)) {
      return Json.MAPPER
          .readTree(files.filter(file -> file.endsWith("checks.json")).findFirst().orElseThrow())
          .valueStream()
          .map(check -> check.path("status").asString())
          .toList();
    }
  }
}
