package dev.sluice.app.interop;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sluice.app.logs.LogFiles;
import dev.sluice.app.logs.Snippet;
import dev.sluice.app.support.Operator;
import dev.sluice.app.wire.Json;
import dev.sluice.model.evidence.Digest;
import dev.sluice.model.traffic.Tally;
import dev.sluice.model.traffic.Traffic;
import dev.sluice.model.usecase.LogReader;
import java.io.InputStream;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

/**
 * Real SDK clients at a real dual-lane Worker, and the logs that workerd and nginx really write.
 */
@Timeout(180)
final class DrainIT {
  @Test
  void workerdsTraceEventsGiveTheTrueCountDownToZero(@TempDir Path folder) throws Exception {
    var operator = new Operator(folder);
    try (var ground = new ProvingGround("dual-guarded")) {
      JsonNode made = clients(ground.url("dual-guarded"), "drain");
      JsonNode steps = made.path("steps");
      awaitTail(ground, "dual-guarded", made);
      operator.json("probe", ground.url("dual-guarded"), Operator.CANARY);
      Path log = operator.write("tail.json", ground.side("GET", "/tail/dual-guarded"));

      assertThat(steps.findValuesAsString("sessions")).containsExactly("3", "2", "1", "0", "0");
      for (JsonNode step : steps) {
        JsonNode seen =
            operator
                .json(
                    "traffic --idle 2s --quiet 4s --gap 2s",
                    log,
                    "--at=" + step.path("at").asString())
                .json();
        assertThat(seen.path("activeSessions")).as("at %s", step).isEqualTo(step.path("sessions"));
        assertThat(seen.path("drain").asString()).isEqualTo(step.path("drain").asString());
      }
    }
  }

  @Test
  void theWorkerSnippetSeesSessionsAndErrorsInsideA200(@TempDir Path folder) throws Exception {
    var operator = new Operator(folder);
    try (var ground = new ProvingGround("logged")) {
      JsonNode made = clients(ground.url("logged"), "mixed");
      awaitTail(ground, "logged", made);
      String lines = ground.snippetLines("logged");

      assertThat(lines)
          .doesNotContain(made.path("session").asString())
          .contains(Digest.of(made.path("session").asString()).brief());
      for (String log : List.of(lines, ground.side("GET", "/tail/logged"))) {
        Traffic traffic = read(operator.write("log.json", log));
        assertThat(traffic.sessions()).hasSize(1);
        assertThat(
                List.of(
                    traffic.total(Tally.Count.TOOL_CALL),
                    traffic.total(Tally.Count.TOOL_CALL_FAILED)))
            .containsExactly(4L, 2L);
      }
    }
  }

  @Test
  void theNginxFormatSeesSessions(@TempDir Path folder) throws Exception {
    try (var ground = new ProvingGround("dual-guarded");
        var nginx =
            new Nginx(
                folder,
                ground.url("dual-guarded"),
                Snippet.NGINX.text(),
                "access_log mcp.log sluice; proxy_http_version 1.1; proxy_buffering off;")) {
      JsonNode made = clients(nginx.url, "mixed");

      JsonNode seen =
          new Operator(folder)
              .json("traffic --url " + nginx.url, folder.resolve("mcp.log"))
              .exits(1)
              .json();

      assertThat(seen.path("activeSessions").asInt()).isEqualTo(1);
      // A discovery and two calls.
      assertThat(seen.at("/requests/modern").asInt()).isGreaterThanOrEqualTo(3);
      assertThat(seen.at("/read/damaged").asInt()).isZero();
      assertThat(folder.resolve("mcp.log"))
          .content()
          .doesNotContain(made.path("session").asString());
    }
  }

  private static Traffic read(Path log) {
    return new LogFiles(InputStream.nullInputStream())
        .read(
            List.of(log),
            new LogReader.Scope(List.of(), Duration.ofMinutes(1), null, _ -> new long[0]),
            _ -> {})
        .traffic();
  }

  private static JsonNode clients(URI url, String script) throws Exception {
    return Json.MAPPER.readTree(
        ProvingGround.exec(ProvingGround.ROOT, "node", "clients.mjs", url.toString(), script));
  }

  /**
   * workerd can hold back the event of a request that reached a Durable Object for many seconds.
   */
  private static void awaitTail(ProvingGround ground, String target, JsonNode made)
      throws Exception {
    while (ground
            .side("GET", "/tail/" + target)
            .lines()
            .map(Json.MAPPER::readTree)
            .filter(item -> item.path("executionModel").asString("").equals("stateless"))
            .map(item -> item.at("/event/request"))
            .filter(request ->
                request.path("method").asString("").equals("POST")
                    && !request.path("headers").has("mcp-method"))
            .count()
        < made.path("legacyPosts").asInt()) {
      Thread.sleep(500);
    }
  }
}
