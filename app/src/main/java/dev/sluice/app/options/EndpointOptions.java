package dev.sluice.app.options;

import static java.util.Objects.requireNonNullElse;

import dev.sluice.model.BadInput;
import dev.sluice.model.endpoint.Endpoint;
import dev.sluice.model.endpoint.ProbeSettings;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options of a tracked endpoint. One that is left out keeps its earlier value. */
public final class EndpointOptions {
  @Mixin private final ProbeOptions probe = new ProbeOptions();
  @Mixin private final DrainOptions drain = new DrainOptions();

  @Option(
      names = "--environment",
      paramLabel = "LABEL",
      description = "Such as staging. Default: production.")
  private @Nullable String environment;

  @Option(
      names = "--after",
      paramLabel = "STAGING-NAME",
      description = "The endpoint that must be promoted first.")
  private @Nullable String after;

  @Option(
      names = "--source",
      paramLabel = "DIR",
      description = "Its source tree, for the inventory and the pins.")
  private @Nullable Path source;

  @Option(
      names = "--manifest",
      paramLabel = "PATH",
      description = "In a monorepo, the Worker's package.json, relative to DIR.")
  private @Nullable String manifest;

  @Option(
      names = "--log-url",
      paramLabel = "URL",
      description = "Another address under which the logs show this endpoint.")
  private @Nullable List<URI> logUrls;

  @Option(
      names = "--independent-signer",
      description = "The signer must be someone who neither attested nor waived.")
  private boolean independentSigner;

  /** A new endpoint, with the defaults for all that is left out. */
  public Endpoint fresh(String name, @Nullable URI url) {
    return over(Endpoint.of(name, "production", null), url, "");
  }

  public Endpoint over(Endpoint base, @Nullable URI url, String reason) {
    ProbeSettings server =
        base.server() != null
            ? probe.over(base.probe(), requireNonNullElse(url, base.probe().url()))
            : url != null ? probe.at(url) : null;
    return new Endpoint(
        base.name(),
        requireNonNullElse(environment, base.environment()),
        server,
        drain.over(base.drain(), reason),
        requireNonNullElse(logUrls, base.logUrls()),
        after != null ? after : base.after(),
        source(base.source()),
        independentSigner || base.independentSigner());
  }

  private Endpoint.@Nullable Source source(Endpoint.@Nullable Source base) {
    if (source != null && !Files.isDirectory(source)) {
      throw new BadInput(source + " is not a folder.");
    }
    if (source != null) {
      return new Endpoint.Source(source.toAbsolutePath().normalize().toString(), manifest);
    }
    if (manifest != null && base == null) {
      throw new BadInput("--manifest goes with --source.");
    }
    return manifest == null || base == null ? base : new Endpoint.Source(base.folder(), manifest);
  }
}
