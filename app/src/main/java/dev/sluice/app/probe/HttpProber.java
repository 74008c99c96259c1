package dev.sluice.app.probe;

import dev.sluice.app.files.SavedText;
import dev.sluice.app.wire.HttpClients;
import dev.sluice.app.wire.Json;
import dev.sluice.app.wire.Keyring;
import dev.sluice.app.wire.Mcp;
import dev.sluice.app.wire.Redactor;
import dev.sluice.app.wire.Wire;
import dev.sluice.model.BadInput;
import dev.sluice.model.catalog.Catalog;
import dev.sluice.model.endpoint.ProbeSettings;
import dev.sluice.model.usecase.Prober;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;

/** The prober that talks to real servers. */
public final class HttpProber implements Prober {
  private final HttpClients clients;
  private final Map<String, String> environment;
  private final Accounts accounts;

  public HttpProber(HttpClients clients, Map<String, String> environment) {
    this.clients = clients;
    this.environment = environment;
    accounts = new Accounts(environment);
  }

  @Override
  public Report probe(ProbeSettings settings, boolean laneRetired, Listener listener) {
    settings.tools().forEach(call -> Json.arguments(call.arguments()));
    return signingIn(settings, laneRetired, listener).run();
  }

  @Override
  public Report glance(ProbeSettings settings, Listener listener) {
    return signingIn(settings, false, listener).glance();
  }

  @Override
  public Report glanceAgain(ProbeSettings settings) {
    return new ProbeRun(wire(settings), settings, false, Listener.NONE, _ -> {}).glance();
  }

  @Override
  public Logins loginTest(ProbeSettings settings, Listener listener) {
    return over(settings, wire -> new LoginTest(wire, settings, environment, listener).run());
  }

  @Override
  public Trial syntheticCanary(ProbeSettings settings, Listener listener) {
    return over(
        settings,
        wire -> {
          accounts.signIn(wire, settings, listener, new Results(wire.redactor(), Listener.NONE));
          return new Trial(new SyntheticCanary(wire, settings).run(), wire.transcript());
        });
  }

  /**
   * One harmless request, which opens no session. Even a refusal of it shows in the server's log.
   */
  public void heartbeat(ProbeSettings settings) {
    over(settings, wire -> wire.send(Mcp.modern(settings.url(), "server/discover")));
  }

  @Override
  public List<String> argumentProblems(Catalog.Item tool, String arguments) {
    return Schemas.violations(
        Json.MAPPER.readTree(tool.definition()).path("inputSchema"), Json.arguments(arguments));
  }

  @Override
  public Catalog readCatalog(Path file) {
    try {
      JsonNode saved = Json.MAPPER.readTree(SavedText.read(file, 16));
      JsonNode result = saved.has("result") ? saved.path("result") : saved;
      JsonNode tools = result.isArray() ? result : result.path("tools");
      if (!tools.isArray() || !tools.valueStream().allMatch(tool -> tool.path("name").isString())) {
        throw new BadInput(file + " is not a tools/list reply: it has no list of named tools.");
      }
      if (result.hasNonNull("nextCursor")) {
        throw new BadInput(
            file + " is only one page of the list. Join the pages' tools into one file.");
      }
      return new Catalog(
          tools
              .valueStream()
              .map(tool -> CatalogItems.of(Catalog.Kind.TOOL, tool, new Redactor()::redact))
              .toList());

    } catch (JacksonException e) {
      throw new BadInput(file + " is not JSON: " + e.getOriginalMessage(), e);
    }
  }

  private ProbeRun signingIn(ProbeSettings settings, boolean laneRetired, Listener listener) {
    Wire wire = wire(settings);
    return new ProbeRun(
        wire,
        settings,
        laneRetired,
        listener,
        results -> accounts.signIn(wire, settings, listener, results));
  }

  private <T> T over(ProbeSettings settings, Function<Wire, T> work) {
    Wire wire = wire(settings);
    try {
      return wire.untilInterrupted(() -> work.apply(wire));
    } finally {
      wire.endSessions();
    }
  }

  private Wire wire(ProbeSettings settings) {
    var wire = new Wire(clients.of(settings), settings, Keyring.of(settings, environment));
    accounts.equip(wire, settings);
    return wire;
  }
}
