package dev.sluice.app.demo.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.time.InstantSource;
import java.util.List;
import java.util.Set;
import java.util.TreeMap;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.MissingNode;

/** An MCP server that can be deployed from legacy-only, through a dual lane, to stateless. */
public final class DemoServer implements AutoCloseable {
  public static final String APPROVED_ORIGIN = "https://app.example.com";

  static {
    // Otherwise Nagle's algorithm adds 40 ms to every reply.
    System.setProperty("sun.net.httpserver.nodelay", "true");
  }

  /** What is deployed. */
  public enum Artifact {
    LEGACY_ONLY,
    DUAL,
    /** The sessionful lane keeps its sessions, and takes no new ones. */
    INFLOW_CLOSED,
    STATELESS
  }

  private final HttpServer server;
  private final ExecutorService threads = Executors.newVirtualThreadPerTaskExecutor();
  private final Offering offering = new Offering();
  private final Set<String> sessions = ConcurrentHashMap.newKeySet();
  private final StatelessLane stateless = new StatelessLane(offering);
  private final LegacyLane legacy = new LegacyLane(offering, sessions);
  private final Tail tail;
  private volatile Artifact artifact;
  private volatile Hop hop = Fault.NONE;

  public DemoServer(Artifact artifact, InstantSource clock) {
    this.artifact = artifact;
    tail = new Tail(clock);
    try {
      server = HttpServer.create(new InetSocketAddress(InetAddress.ofLiteral("127.0.0.1"), 0), 128);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    server.createContext("/", this::handle);
    server.setExecutor(threads);
    server.start();
  }

  public URI url() {
    return URI.create("http://127.0.0.1:" + server.getAddress().getPort() + "/mcp");
  }

  public Artifact artifact() {
    return artifact;
  }

  /** The version id of what is deployed. */
  public String version() {
    return UUID.nameUUIDFromBytes(artifact.name().getBytes(UTF_8)).toString();
  }

  public void deploy(Artifact next) {
    artifact = next;
  }

  public void fault(Hop next) {
    hop = next;
  }

  public int openSessions() {
    return sessions.size();
  }

  public List<String> toolsRun() {
    return List.copyOf(offering.toolsRun);
  }

  /** What {@code wrangler tail --format json} would have printed since this was last called. */
  public String takeTail() {
    return tail.take();
  }

  private void handle(HttpExchange exchange) throws IOException {
    try (exchange) {
      var headers = new TreeMap<String, String>(String.CASE_INSENSITIVE_ORDER);
      exchange.getRequestHeaders().forEach((name, values) -> headers.put(name, values.getFirst()));
      var call =
          new Call(
              exchange.getRequestMethod(),
              exchange.getRequestURI().getPath(),
              headers,
              parse(exchange.getRequestBody().readAllBytes()));
      Answer answer = hop.pass(call, this::route);
      tail.add(url(), version(), call, answer);
      answer.headers.forEach(exchange.getResponseHeaders()::set);
      byte[] body = answer.body().getBytes(UTF_8);
      exchange.sendResponseHeaders(
          answer.status, answer.endless ? 0 : body.length == 0 ? -1 : body.length);
      OutputStream out = exchange.getResponseBody();
      out.write(body);
      while (answer.endless) {
        out.write(": keep-alive\n\n".getBytes(UTF_8));
        out.flush();
        Thread.sleep(200);
      }
    } catch (InterruptedException _) {
      Thread.currentThread().interrupt();
    }
  }

  private static JsonNode parse(byte[] body) {
    try {
      return Call.JSON.readTree(body);
    } catch (JacksonException _) {
      return MissingNode.getInstance();
    }
  }

  private Answer route(Call call) {
    if (!call.path().equals("/mcp")) {
      return Answer.empty(404);
    }
    if (call.headers().containsKey("Host") && !call.header("Host").startsWith("127.0.0.1")) {
      return Answer.error(403, call, -32000, "Host is not allowed");
    }
    if (call.headers().containsKey("Origin") && !call.header("Origin").equals(APPROVED_ORIGIN)) {
      return Answer.error(403, call, -32000, "Origin is not allowed");
    }
    Answer answer =
        call.method().equals("OPTIONS")
            ? Answer.empty(204)
                .header(
                    "Access-Control-Allow-Headers", call.header("Access-Control-Request-Headers"))
            : lane(call);
    return answer
        .header("Access-Control-Allow-Origin", APPROVED_ORIGIN)
        .header("Access-Control-Expose-Headers", "Mcp-Session-Id");
  }

  private Answer lane(Call call) {
    if (call.method().equals("POST") && !call.message().isObject()) {
      return Answer.error(400, call, -32600, "The body is not one JSON-RPC message");
    }
    if (artifact != Artifact.LEGACY_ONLY && call.modern()) {
      return stateless.answer(call);
    }
    boolean keepsSessions =
        switch (artifact) {
          case LEGACY_ONLY, DUAL -> true;
          case INFLOW_CLOSED -> call.headers().containsKey("Mcp-Session-Id");
          case STATELESS -> false;
        };
    return keepsSessions ? legacy.sessionful(call) : legacy.sessionless(call);
  }

  @Override
  public void close() {
    server.stop(0);
    threads.shutdownNow();
  }
}
