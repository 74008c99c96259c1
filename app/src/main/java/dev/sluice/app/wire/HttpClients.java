package dev.sluice.app.wire;

import dev.sluice.model.endpoint.Access;
import dev.sluice.model.endpoint.ProbeSettings;
import dev.sluice.model.endpoint.Urls;
import java.net.http.HttpClient;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** HTTP clients as probes need them, one for each set of trusted roots. */
public final class HttpClients implements AutoCloseable {

  private record Trusted(boolean system, @Nullable String caFile) {}

  private final Map<String, String> environment;
  private final Map<Trusted, HttpClient> clients = new ConcurrentHashMap<>();

  public HttpClients(Map<String, String> environment) {
    this.environment = environment;
  }

  public HttpClient of(ProbeSettings settings) {
    // Loading the system's roots takes longer than a whole run on loopback.
    boolean tls =
        settings.urls().stream().anyMatch(Urls::isHttps)
            || settings.credentials().access() != Access.PUBLIC;
    return clients.computeIfAbsent(
        new Trusted(tls, settings.caFile()),
        trusted ->
            HttpClient.newBuilder()
                // The default's Upgrade: h2c makes McpAgent answer 500, and HTTP/2 ignores a chosen
                // Host.
                .version(HttpClient.Version.HTTP_1_1)
                .followRedirects(HttpClient.Redirect.NEVER)
                .proxy(new Proxies(environment))
                .sslContext(Trust.context(trusted.system(), trusted.caFile(), environment))
                .build());
  }

  @Override
  public void close() {
    clients.values().forEach(HttpClient::shutdownNow);
  }
}
