package dev.sluice.app.interop;

import dev.sluice.app.oauth.Account;
import dev.sluice.app.oauth.OAuthProblem;
import dev.sluice.app.wire.HttpClients;
import dev.sluice.app.wire.Json;
import dev.sluice.app.wire.Keyring;
import dev.sluice.app.wire.Mcp;
import dev.sluice.app.wire.Wire;
import dev.sluice.model.endpoint.Login;
import dev.sluice.model.endpoint.ProbeSettings;
import dev.sluice.model.usecase.Prober;
import java.net.URI;
import java.util.List;
import java.util.Map;
import tools.jackson.databind.JsonNode;

/** Sluice's login, as the official conformance suite drives a client. */
public final class ConformanceLogin {
  private ConformanceLogin() {}

  public static void main(String[] arguments) {
    URI url = URI.create(arguments[arguments.length - 1]);
    JsonNode context =
        Json.MAPPER.readTree(System.getenv().getOrDefault("MCP_CONFORMANCE_CONTEXT", "{}"));
    String clientId =
        System.getenv("MCP_CONFORMANCE_SCENARIO").endsWith("cimd")
            ? "https://conformance-test.local/client-metadata.json"
            : context.path("client_id").asString(null);
    var login =
        new Login(
            Login.Mode.HEADLESS,
            clientId,
            context.has("client_secret") ? "SECRET" : null,
            0,
            null,
            new Login.Expected("", List.of()),
            null);
    var account =
        new Account(url, login, Map.of("SECRET", context.path("client_secret").asString("")));
    ProbeSettings settings = ProbeSettings.of(url, List.of(), List.of());
    try (var clients = new HttpClients(Map.of())) {
      var wire = new Wire(clients.of(settings), settings, Keyring.of(settings, Map.of()));
      account.send(wire, () -> Mcp.modern(url, "tools/list"), Prober.Listener.NONE);
      account.send(
          wire,
          () -> Mcp.modern(url, "tools/call", Mcp.call("test-tool", Json.object())),
          Prober.Listener.NONE);
    } catch (OAuthProblem refusal) {
      // Several scenarios pass only when the client refuses to go on.
      System.err.println(refusal.getMessage());
    }
  }
}
