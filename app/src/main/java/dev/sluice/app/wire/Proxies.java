package dev.sluice.app.wire;

import dev.sluice.model.endpoint.Urls;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.Proxy;
import java.net.ProxySelector;
import java.net.SocketAddress;
import java.net.URI;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;

/** The proxy variables that curl reads, which the JDK ignores; then the desktop's own settings. */
final class Proxies extends ProxySelector {
  private final Map<String, String> environment;

  Proxies(Map<String, String> environment) {
    this.environment = environment;
  }

  @Override
  public List<Proxy> select(URI url) {
    String host = url.getHost().toLowerCase(Locale.ROOT);
    boolean exempt =
        Stream.of(variable("no_proxy").toLowerCase(Locale.ROOT).split("[,\\s]+"))
            .map(name -> name.replaceFirst("^\\*?\\.", ""))
            .anyMatch(name -> name.equals("*") || host.equals(name) || host.endsWith("." + name));
    if (exempt || Urls.isLoopback(url)) {
      return List.of(Proxy.NO_PROXY);
    }
    String proxy = variable(Urls.isHttps(url) ? "https_proxy" : "http_proxy");
    if (proxy.isEmpty()) {
      return ProxySelector.getDefault().select(url);
    }
    URI address =
        URI.create((proxy.contains("://") ? proxy : "http://" + proxy).replaceFirst("//.*@", "//"));
    return List.of(
        new Proxy(
            Proxy.Type.HTTP,
            new InetSocketAddress(
                address.getHost(), address.getPort() < 0 ? 80 : address.getPort())));
  }

  @Override
  public void connectFailed(URI url, SocketAddress proxy, IOException failure) {
    // The exchange reports it, and there is no second proxy to try.
  }

  private String variable(String name) {
    return environment
        .getOrDefault(name, environment.getOrDefault(name.toUpperCase(Locale.ROOT), ""))
        .strip();
  }
}
