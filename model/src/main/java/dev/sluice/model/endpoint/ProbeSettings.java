package dev.sluice.model.endpoint;

import static java.util.function.Predicate.not;

import dev.sluice.model.BadInput;
import dev.sluice.model.evidence.Digest;
import dev.sluice.model.evidence.Lane;
import dev.sluice.model.evidence.Route;
import java.net.URI;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Everything that decides what a run sends.
 *
 * @param via other hops to the same server
 * @param tools the only tools that may run; the first is the canary
 * @param browser whether browsers call it, which makes CORS required
 * @param workerVersion {@code WORKER=ID}, to reach one version through Cloudflare's override header
 * @param caFile a PEM file to trust besides the operating system's roots
 */
public record ProbeSettings(
    URI url,
    @Nullable URI legacyUrl,
    List<URI> via,
    List<ToolCall> tools,
    List<String> origins,
    boolean browser,
    Credentials credentials,
    @Nullable String workerVersion,
    @Nullable String caFile,
    Duration timeout) {
  public static final Duration DEFAULT_TIMEOUT = Duration.ofSeconds(10);

  public ProbeSettings {
    legacyUrl = url.equals(legacyUrl) ? null : legacyUrl;
    via = via.stream().distinct().filter(not(url::equals)).toList();
    tools = List.copyOf(tools);
    origins = origins.stream().map(Urls::origin).distinct().toList();
    if (workerVersion != null && !workerVersion.matches("[\\w-]+=[\\w-]{8,}")) {
      throw new BadInput("A Worker version is written WORKER=VERSION-ID.");
    }
    for (URI hop : urls(url, legacyUrl, via)) {
      if (credentials.any() && !Urls.isHttps(hop) && !Urls.isLoopback(hop)) {
        throw new BadInput(
            "Credentials are never sent over plain HTTP beyond loopback. Use https for "
                + hop
                + ".");
      }
    }
  }

  /** A public endpoint with nothing else said. */
  public static ProbeSettings of(URI url, List<ToolCall> tools, List<String> origins) {
    return new ProbeSettings(
        url, null, List.of(), tools, origins, false, Credentials.NONE, null, null, DEFAULT_TIMEOUT);
  }

  public ProbeSettings withTools(List<ToolCall> approved) {
    return new ProbeSettings(
        url,
        legacyUrl,
        via,
        approved,
        origins,
        browser,
        credentials,
        workerVersion,
        caFile,
        timeout);
  }

  public ProbeSettings with(Login login) {
    return new ProbeSettings(
        url,
        legacyUrl,
        via,
        tools,
        origins,
        browser,
        new Credentials(Access.OAUTH, null, credentials.headerVariables(), login),
        workerVersion,
        caFile,
        timeout);
  }

  public List<URI> urls() {
    return urls(url, legacyUrl, via);
  }

  private static List<URI> urls(URI url, @Nullable URI legacyUrl, List<URI> via) {
    return Stream.of(Stream.of(url), Stream.ofNullable(legacyUrl), via.stream())
        .flatMap(hops -> hops)
        .distinct()
        .toList();
  }

  /** Both eras at the URL, the legacy URL if there is one, then both eras through each hop. */
  public List<Route> routes() {
    return urls().stream()
        .flatMap(hop -> Stream.of(Lane.values()).map(lane -> new Route(lane, hop)))
        .filter(route -> route.lane() == Lane.LEGACY || !route.url().equals(legacyUrl))
        .toList();
  }

  /** The timeout is left out: it changes how long Sluice waits, not what a result means. */
  public Digest digest() {
    return Digest.ofParts(
        Arrays.asList(
            url,
            legacyUrl,
            via,
            tools.stream().map(ToolCall::typed).toList(),
            origins,
            browser,
            credentials.digest().hex(),
            workerVersion,
            caFile));
  }

  public Digest authDigest() {
    return Digest.ofParts(List.of(url, credentials.digest().hex()));
  }
}
