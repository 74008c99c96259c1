package dev.sluice.app.probe;

import dev.sluice.app.oauth.Challenge;
import dev.sluice.app.wire.Json;
import dev.sluice.app.wire.Mcp;
import dev.sluice.app.wire.Parallel;
import dev.sluice.app.wire.Reply;
import dev.sluice.app.wire.Request;
import dev.sluice.app.wire.Wire;
import dev.sluice.model.evidence.Connection;
import dev.sluice.model.evidence.Connection.State;
import dev.sluice.model.evidence.Lane;
import dev.sluice.model.evidence.Route;
import java.net.URI;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * A route after its first exchanges. A negative probe is sent only on one that is ready, so that a
 * wall which refuses everything passes nothing.
 *
 * @param opening the reply to {@code server/discover} or to the handshake
 * @param initialized on the legacy lane, the reply to {@code notifications/initialized}
 * @param tools the first page of {@code tools/list}, if the route got that far
 */
record Contact(
    Wire wire, Route route, Reply opening, @Nullable Reply initialized, @Nullable Reply tools) {
  private static final Duration DISCOVERY = Duration.ofSeconds(5);

  /** How far a route got. */
  enum Reach {
    READY,
    /** A server answered, and would not serve this era. */
    REFUSED,
    /** A redirect, a sign-in page or an edge rule answered in the server's place. */
    WALL,
    LOGIN,
    SILENT
  }

  static Contact open(Wire wire, Route route, Consumer<Connection> progress) {
    progress.accept(new Connection(route, State.CONNECTING, ""));
    // An operator who allows a slow server more time allows it here too.
    Duration wait = Collections.max(List.of(DISCOVERY, wire.timeout().dividedBy(2)));
    if (route.lane() == Lane.STATELESS) {
      CompletableFuture<Reply> tools =
          Parallel.start(() -> wire.send(Mcp.modern(route.url(), "tools/list").within(wait)));
      Reply discovery = wire.send(Mcp.modern(route.url(), "server/discover").within(wait));
      progress.accept(new Connection(route, State.DISCOVERING, ""));
      return new Contact(wire, route, discovery, null, tools.join());
    }
    var greeted =
        new Contact(
            wire,
            route,
            wire.send(Mcp.initialize(route.url(), Mcp.LEGACY).within(wait)),
            null,
            null);
    if (!greeted.opening.served()) {
      return greeted;
    }
    progress.accept(new Connection(route, State.DISCOVERING, ""));
    Reply initialized = wire.send(greeted.request("notifications/initialized").within(wait));
    return new Contact(
        wire,
        route,
        greeted.opening,
        initialized,
        wire.send(greeted.request("tools/list").within(wait)));
  }

  boolean modern() {
    return route.lane() == Lane.STATELESS;
  }

  URI url() {
    return route.url();
  }

  Reply send(Request request) {
    return wire.send(request);
  }

  /** A wait that is long enough for this route, judged by how slow it has been. */
  Duration slowEnough(Duration least) {
    return Collections.max(List.of(least, wire.took(control()).multipliedBy(8)));
  }

  /** The live session's id, or nothing. */
  String session() {
    return modern() ? "" : opening.headers().firstValue(Mcp.SESSION).orElse("");
  }

  JsonNode capabilities() {
    return opening.result().path("capabilities");
  }

  Request request(String method) {
    return request(method, Json.object());
  }

  Request request(String method, ObjectNode params) {
    return modern()
        ? Mcp.modern(url(), method, params)
        : inSession(Mcp.post(url(), method, params));
  }

  Request inSession(Request request) {
    String agreed = Json.text(opening.result().path("protocolVersion"));
    Request versioned = request.with(Mcp.VERSION, agreed.matches("[\\w.-]+") ? agreed : Mcp.LEGACY);
    return session().isEmpty() ? versioned : versioned.with(Mcp.SESSION, session());
  }

  /** A harmless request that is known to be served: the control for probes that bend it. */
  Request plain() {
    return request(
        tools != null && tools.served() ? "tools/list" : modern() ? "server/discover" : "ping");
  }

  /** As {@link #plain}, but as a client that has no session yet would send it. */
  Request fresh() {
    return modern() ? plain() : Mcp.initialize(url(), Mcp.LEGACY);
  }

  /** The reply that decides how far the route got. */
  Reply control() {
    return tools == null
            || tools.hasError(Mcp.METHOD_NOT_FOUND)
            || (modern() && !speaks() && !tools.unobserved())
        ? opening
        : tools;
  }

  /** Whether the server speaks this era, even if a hop then spoils the conversation. */
  boolean speaks() {
    if (!modern()) {
      return opening.served();
    }
    // A sessionless v1 server may list its tools for anyone, without knowing the new era.
    return opening.result().has("supportedVersions")
        || opening.hasError(Mcp.HEADER_MISMATCH)
        || (tools != null && tools.result().has("resultType"));
  }

  /** A sessionful lane whose id was lost on the way still asks for it. */
  boolean sessionful() {
    return !session().isEmpty() || lacksSession();
  }

  boolean lacksSession() {
    return !modern()
        && tools != null
        && tools.status() == 400
        && tools.body().matches("(?is).*(session|not initialized).*");
  }

  Reach reach() {
    Reply reply = control();
    if (speaks() && reply.served()) {
      return Reach.READY;
    }
    if (reply.unobserved()) {
      return Reach.SILENT;
    }
    if (reply.status() == 401 || (reply.status() == 403 && Challenge.of(reply).bearer())) {
      return Reach.LOGIN;
    }
    boolean page =
        reply.status() / 100 == 3
            || reply.status() == 403
            || (reply.mediaType().equals("text/html") && reply.successful());
    return page && !reply.jsonRpc() ? Reach.WALL : Reach.REFUSED;
  }

  /** The MCP header that the server says it did not get, although Sluice sent it. */
  Optional<String> lostHeader() {
    if (!modern() || !control().hasError(Mcp.HEADER_MISMATCH)) {
      return Optional.empty();
    }
    String said = control().error().toString().toLowerCase(Locale.ROOT);
    return Optional.of(
        said.contains("protocol-version") && !said.contains("mcp-method")
            ? Mcp.VERSION
            : Mcp.METHOD);
  }

  /** Why the route is not ready. */
  String trouble() {
    Reply reply = control();
    String got = reply.request().rpcMethod() + " got " + reply.describe() + ".";
    if (lostHeader().isPresent()) {
      return "%s was sent, but was lost on the way: %s".formatted(lostHeader().get(), got);
    }
    if (lacksSession()) {
      return "%s was lost on the way %s: %s"
          .formatted(
              Mcp.SESSION, session().isEmpty() ? "back from initialize" : "to the server", got);
    }
    return switch (reach()) {
      case READY -> "";
      case SILENT -> got;
      case LOGIN ->
          (wire.keyring().isEmpty()
                  ? "A login or a token is needed: "
                  : "The credentials were refused: ")
              + got;
      case WALL ->
          (reply.status() / 100 == 3
                  ? "A redirect"
                  : reply.successful() ? "A sign-in or other web page" : "An edge refusal")
              + " answers in the server's place: "
              + got;
      case REFUSED ->
          "A %s client is not served: %s".formatted(modern() ? Mcp.MODERN : "2025-era", got);
    };
  }

  Connection connection() {
    State state =
        switch (reach()) {
          case READY -> State.READY;
          case LOGIN -> State.NEEDS_LOGIN;
          case REFUSED, WALL, SILENT -> State.FAILED;
        };
    return new Connection(route, state, wire.redactor().redact(trouble()));
  }
}
