package dev.sluice.app.oauth;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.util.List;
import java.util.concurrent.CompletableFuture;

/** The loopback address that the browser is sent back to. */
final class Callback implements AutoCloseable {
  private final HttpServer server;

  /** Prefers the port that a client was registered with, if that is still free. */
  Callback(int port, boolean anyWillDo) {
    HttpServer bound;
    try {
      bound = bind(port);
    } catch (IOException taken) {
      try {
        if (!anyWillDo) {
          throw taken;
        }
        bound = bind(0);
      } catch (IOException e) {
        throw OAuthProblem.notTheServers(
            "Port %d on this machine cannot take the login's answer: %s."
                .formatted(port, e.getMessage()));
      }
    }
    server = bound;
    server.start();
  }

  private static HttpServer bind(int port) throws IOException {
    return HttpServer.create(new InetSocketAddress(InetAddress.ofLiteral("127.0.0.1"), port), 0);
  }

  int port() {
    return server.getAddress().getPort();
  }

  URI url() {
    return URI.create("http://127.0.0.1:" + port() + "/callback");
  }

  /** Any page may knock on a local port, so only an answer with this state ends the wait. */
  CompletableFuture<URI> answer(String state) {
    var answer = new CompletableFuture<URI>();
    server.createContext(
        "/callback",
        exchange -> {
          boolean ours =
              List.of(String.valueOf(exchange.getRequestURI().getRawQuery()).split("&"))
                  .contains("state=" + state);
          byte[] page =
              (ours
                      ? "Sluice has the answer. You can close this tab."
                      : "This is not the login that Sluice is waiting for.")
                  .getBytes(UTF_8);
          try (exchange) {
            exchange.getResponseHeaders().set("Content-Type", "text/plain; charset=utf-8");
            exchange.sendResponseHeaders(ours ? 200 : 400, page.length);
            exchange.getResponseBody().write(page);
          }
          if (ours) {
            answer.complete(url().resolve(exchange.getRequestURI()));
          }
        });
    return answer;
  }

  @Override
  public void close() {
    server.stop(0);
  }
}
