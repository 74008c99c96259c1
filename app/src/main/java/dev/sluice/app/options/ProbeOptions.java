package dev.sluice.app.options;

import static java.util.Objects.requireNonNullElse;

import dev.sluice.app.wire.Json;
import dev.sluice.model.endpoint.Access;
import dev.sluice.model.endpoint.Credentials;
import dev.sluice.model.endpoint.Login;
import dev.sluice.model.endpoint.ProbeSettings;
import dev.sluice.model.endpoint.ToolCall;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options that say how to probe. One that is left out keeps its earlier value. */
public final class ProbeOptions {
  @Option(
      names = "--tool",
      paramLabel = "NAME[=JSON]",
      description =
          "A read-only tool that Sluice may run. The first is the canary; others carry Mcp-Param"
              + " headers.")
  private @Nullable List<ToolCall> tools;

  @Option(
      names = "--legacy-url",
      paramLabel = "URL",
      description = "The legacy lane, if it has a URL of its own.")
  private @Nullable URI legacyUrl;

  @Option(
      names = "--via",
      paramLabel = "URL",
      description = "Another hop to the same server, such as a proxy or custom domain.")
  private @Nullable List<URI> via;

  @Option(names = "--origin", paramLabel = "ORIGIN", description = "An approved Origin.")
  private @Nullable List<String> origins;

  @Option(names = "--browser", description = "Browsers call it, so CORS is required.")
  private boolean browser;

  @Option(
      names = "--token-env",
      paramLabel = "VAR",
      description = "The variable that holds a bearer token.")
  private @Nullable String tokenVariable;

  @Option(
      names = "--header-env",
      paramLabel = "HEADER=VAR",
      description = "A secret header, and the variable that holds it.")
  private @Nullable List<String> headers;

  @Option(
      names = "--auth",
      paramLabel = "KIND",
      description = "public, key or oauth. Default: what the credentials and the server show.")
  private @Nullable Access access;

  @Option(
      names = "--worker-version",
      paramLabel = "WORKER=ID",
      description = "Probe this Worker version through Cloudflare's override header.")
  private @Nullable String workerVersion;

  @Option(
      names = "--ca-file",
      paramLabel = "PEM",
      description = "Certificates to trust besides the system's.")
  private @Nullable Path caFile;

  @Option(
      names = "--timeout",
      paramLabel = "DURATION",
      description = "For one exchange, body included. Default: 10s.")
  private @Nullable Duration timeout;

  @Mixin private final LoginOptions login = new LoginOptions();

  public ProbeSettings at(URI url) {
    return over(ProbeSettings.of(url, List.of(), List.of()), url);
  }

  ProbeSettings over(ProbeSettings base, URI url) {
    Credentials before = base.credentials();
    Login logsIn = login.over(before.login());
    Access declared = access != null || before.access() != Access.OAUTH ? access : Access.OAUTH;
    Credentials credentials =
        access == null
                && tokenVariable == null
                && headers == null
                && Objects.equals(logsIn, before.login())
            ? before
            : Credentials.of(
                declared,
                tokenVariable != null ? tokenVariable : before.tokenVariable(),
                requireNonNullElse(headers, before.typedHeaders()),
                logsIn);
    List<ToolCall> calls = requireNonNullElse(tools, base.tools());
    calls.forEach(call -> Json.arguments(call.arguments()));
    return new ProbeSettings(
        url,
        legacyUrl != null ? legacyUrl : base.legacyUrl(),
        requireNonNullElse(via, base.via()),
        calls,
        requireNonNullElse(origins, base.origins()),
        browser || base.browser(),
        credentials,
        workerVersion != null ? workerVersion : base.workerVersion(),
        caFile != null ? caFile.toAbsolutePath().toString() : base.caFile(),
        requireNonNullElse(timeout, base.timeout()));
  }
}
