package dev.sluice.app.interop;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpServer;
import dev.sluice.app.support.Operator;
import java.io.IOException;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** The real wrangler, against a loopback stand-in for Cloudflare's API. */
@Timeout(120)
final class WranglerIT {
  private static final String SPLIT =
      """
      {"success": true, "errors": [], "messages": [], "result": {"deployments": [{
        "id": "d1", "source": "wrangler", "strategy": "percentage", "created_on": "2027-01-01T00:00:00Z",
        "versions": [{"version_id": "old-version", "percentage": 90}, {"version_id": "new-version", "percentage": 10}]}]}}
      """;

  @Test
  void duringASplitTheOperatorPicksTheCandidate(@TempDir Path folder) throws IOException {
    HttpServer api =
        HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    api.createContext(
        "/accounts/account/workers/scripts/orders/deployments",
        exchange -> {
          exchange.sendResponseHeaders(200, 0);
          try (OutputStream body = exchange.getResponseBody()) {
            body.write(SPLIT.getBytes(UTF_8));
          }
        });
    api.start();
    try {
      var operator = new Operator(folder);
      String base = "http://127.0.0.1:" + api.getAddress().getPort();
      operator.environment.putAll(
          Map.of(
              "CLOUDFLARE_API_BASE_URL",
              base,
              "CLOUDFLARE_API_TOKEN",
              "made-up",
              "CLOUDFLARE_ACCOUNT_ID",
              "account",
              "XDG_CONFIG_HOME",
              folder.toString(),
              "NO_PROXY",
              "127.0.0.1"));
      Path source = operator.write("worker/wrangler.json", "{\"name\": \"orders\"}").getParent();
      Files.createSymbolicLink(
          Files.createDirectories(source.resolve("node_modules/.bin")).resolve("wrangler"),
          ProvingGround.ROOT.resolve("node_modules/.bin/wrangler").toAbsolutePath());
      operator.ok("add orders " + base + "/mcp --source", source);

      assertThat(operator.run("deployed orders --wrangler").exits(2).err())
          .contains("old-version", "90", "new-version");
      operator.ok("deployed orders new-version --wrangler");
      operator.run("deployed orders no-such-version --wrangler").exits(2);

      assertThat(operator.ok("history orders").out())
          .contains("new-version")
          .doesNotContain("no-such-version");
    } finally {
      api.stop(0);
    }
  }
}
