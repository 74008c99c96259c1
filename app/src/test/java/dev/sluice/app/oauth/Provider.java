package dev.sluice.app.oauth;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.nimbusds.oauth2.sdk.util.URLUtils;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/**
 * A protected route and its authorization server, which remember every secret that passed between
 * them and a client.
 */
final class Provider implements AutoCloseable {
  /** The one thing that it does wrong. */
  enum Fault {
    NONE,
    REFUSES_ITS_TOKENS,
    REFUSES_TO_REFRESH
  }

  final Set<String> secrets = ConcurrentHashMap.newKeySet();
  final String base;
  private final HttpServer server;
  private final Fault fault;

  Provider(Fault fault) throws IOException {
    this.fault = fault;
    server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    base = "http://127.0.0.1:" + server.getAddress().getPort();
    server.createContext("/mcp", this::route);
    server.createContext("/authorize", this::authorize);
    server.createContext("/token", this::token);
    server.createContext(
        "/.well-known/oauth-protected-resource",
        exchange ->
            answer(
                exchange,
                200,
                """
                {"resource": "%1$s/mcp", "authorization_servers": ["%1$s"]}\
                """
                    .formatted(base)));
    server.createContext(
        "/.well-known/oauth-authorization-server",
        exchange ->
            answer(
                exchange,
                200,
                """
                {"issuer": "%1$s", "authorization_endpoint": "%1$s/authorize", "token_endpoint": "%1$s/token",
                 "response_types_supported": ["code"], "code_challenge_methods_supported": ["S256"],
                 "token_endpoint_auth_methods_supported": ["client_secret_post"]}\
                """
                    .formatted(base)));
    server.start();
  }

  /** It echoes the token, as a careless server might. */
  private void route(HttpExchange exchange) throws IOException {
    String token =
        Objects.toString(exchange.getRequestHeaders().getFirst("Authorization"), "")
            .replace("Bearer ", "");
    boolean accepted = secrets.contains(token) && fault != Fault.REFUSES_ITS_TOKENS;
    if (!accepted) {
      exchange
          .getResponseHeaders()
          .add(
              "WWW-Authenticate",
              "Bearer resource_metadata=\"" + base + "/.well-known/oauth-protected-resource\"");
    }
    answer(exchange, accepted ? 200 : 401, "{\"echo\": \"" + token + "\"}");
  }

  private void authorize(HttpExchange exchange) throws IOException {
    Map<String, List<String>> asked =
        URLUtils.parseParameters(exchange.getRequestURI().getRawQuery());
    exchange
        .getResponseHeaders()
        .add(
            "Location",
            asked.get("redirect_uri").getFirst()
                + "?code="
                + issue()
                + "&state="
                + asked.get("state").getFirst());
    answer(exchange, 302, "");
  }

  private void token(HttpExchange exchange) throws IOException {
    Map<String, List<String>> asked =
        URLUtils.parseParameters(new String(exchange.getRequestBody().readAllBytes(), UTF_8));
    Stream.of("code_verifier", "client_secret")
        .forEach(name -> secrets.addAll(asked.getOrDefault(name, List.of())));
    if (fault == Fault.REFUSES_TO_REFRESH && asked.containsKey("refresh_token")) {
      answer(exchange, 400, "{\"error\": \"invalid_grant\"}");
    } else {
      answer(
          exchange,
          200,
          """
          {"token_type": "Bearer", "access_token": "%s", "refresh_token": "%s"}\
          """
              .formatted(issue(), issue()));
    }
  }

  private String issue() {
    String secret = UUID.randomUUID().toString();
    secrets.add(secret);
    return secret;
  }

  private static void answer(HttpExchange exchange, int status, String body) throws IOException {
    exchange.getResponseHeaders().add("Content-Type", "application/json");
    exchange.sendResponseHeaders(status, 0);
    try (OutputStream out = exchange.getResponseBody()) {
      out.write(body.getBytes(UTF_8));
    }
  }

  @Override
  public void close() {
    server.stop(0);
  }
}
