package dev.sluice.app.demo;

import dev.sluice.app.demo.server.DemoServer;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;

/** Simulated clients, over real HTTP. The legacy ones upgrade, a few at a time, once they can. */
public final class Clients implements AutoCloseable {
  private static final Duration TICK = Duration.ofMinutes(12);
  private static final int LEGACY_CLIENTS = 12;
  private static final Duration ALL_UPGRADED = Duration.ofHours(30);
  private static final String CALL =
      """
      {"jsonrpc":"2.0","id":1,"method":"tools/call","params":{"name":"get_status","arguments":{}%s}}\
      """;
  private static final String META =
      """
      ,"_meta":{"io.modelcontextprotocol/protocolVersion":"2026-07-28","io.modelcontextprotocol/clientCapabilities":{}}\
      """;

  private final HttpClient http =
      HttpClient.newBuilder()
          .version(HttpClient.Version.HTTP_1_1)
          .proxy(HttpClient.Builder.NO_PROXY)
          .executor(Runnable::run)
          .build();
  private final DemoServer server;
  private final Map<Integer, String> sessions = new HashMap<>();
  private Duration upgrading = Duration.ZERO;

  public Clients(DemoServer server) {
    this.server = server;
  }

  /** Moves the clock on, with every one of these making its requests along the way. */
  public static void live(Duration period, DemoClock clock, List<Clients> everyone) {
    for (long tick = 0; tick < period.dividedBy(TICK); tick++) {
      clock.advance(TICK);
      everyone.forEach(Clients::tick);
    }
  }

  private void tick() {
    if (server.artifact() != DemoServer.Artifact.LEGACY_ONLY) {
      upgrading = upgrading.plus(TICK);
      post(
          "assistant/4.0",
          CALL.formatted(META),
          "MCP-Protocol-Version",
          "2026-07-28",
          "Mcp-Method",
          "tools/call",
          "Mcp-Name",
          "get_status");
    }
    double left = Math.max(0, 1 - (double) upgrading.toMinutes() / ALL_UPGRADED.toMinutes());
    int turn = (int) (upgrading.dividedBy(TICK) % 2);
    // Every other tick is often enough to stay within the idle window.
    for (int client = turn; client < Math.ceil(LEGACY_CLIENTS * left * left); client += 2) {
      String agent = client % 3 == 0 ? "nightly-indexer/2.3" : "desktop-chat/1.8";
      String session =
          sessions.computeIfAbsent(
              client,
              _ ->
                  post(
                      agent,
                      "{\"jsonrpc\":\"2.0\",\"id\":1,\"method\":\"initialize\"}",
                      "Accept",
                      "text/event-stream"));
      post(
          agent,
          CALL.formatted(""),
          session.isEmpty() ? "Accept" : "Mcp-Session-Id",
          session.isEmpty() ? "text/event-stream" : session);
    }
  }

  /** Returns the reply's session id, or nothing. */
  private String post(String agent, String body, String... headers) {
    try {
      HttpRequest request =
          HttpRequest.newBuilder(server.url())
              .header("User-Agent", agent)
              .headers(headers)
              .POST(HttpRequest.BodyPublishers.ofString(body))
              .build();
      return http.send(request, HttpResponse.BodyHandlers.discarding())
          .headers()
          .firstValue("Mcp-Session-Id")
          .orElse("");
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } catch (InterruptedException e) {
      throw new CancellationException("The demo was cancelled.");
    }
  }

  @Override
  public void close() {
    http.shutdownNow();
  }
}
