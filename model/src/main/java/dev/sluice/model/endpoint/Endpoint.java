package dev.sluice.model.endpoint;

import dev.sluice.model.BadInput;
import dev.sluice.model.traffic.DrainSettings;
import java.net.URI;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One endpoint or project under migration.
 *
 * @param environment a label such as production or staging
 * @param server how its MCP server is probed; a chat agent may have none
 * @param logUrls other addresses under which its logs show it
 * @param after the staging endpoint that must be promoted first
 * @param source the folder of its source tree
 * @param independentSigner whether the signer must be someone who neither attested nor waived
 */
public record Endpoint(
    String name,
    String environment,
    @Nullable ProbeSettings server,
    DrainSettings drain,
    List<URI> logUrls,
    @Nullable String after,
    @Nullable Source source,
    boolean independentSigner) {
  private static final int LONGEST_NAME = 100;

  /** A source tree, and in a monorepo the Worker's manifest, relative to it. */
  public record Source(String folder, @Nullable String manifest) {}

  public Endpoint {
    name = BadInput.requireText(name, "A name");
    environment = BadInput.requireText(environment, "An environment");
    logUrls = List.copyOf(logUrls);
    if (name.length() > LONGEST_NAME || name.chars().anyMatch(Character::isISOControl)) {
      throw new BadInput("A name is one line of at most %d characters.".formatted(LONGEST_NAME));
    }
    if (name.equals(after)) {
      throw new BadInput("An endpoint cannot follow itself.");
    }
  }

  public static Endpoint of(String name, String environment, @Nullable ProbeSettings probe) {
    return new Endpoint(
        name, environment, probe, DrainSettings.DEFAULT, List.of(), null, null, false);
  }

  /** For what cannot be done without a server. */
  public ProbeSettings probe() {
    if (server == null) {
      throw new BadInput(name + " has no MCP URL.");
    }
    return server;
  }

  public boolean browsers() {
    return server != null && server.browser();
  }

  /** Its URL, or else its folder. */
  public String place() {
    return server != null ? server.url().toString() : source != null ? source.folder() : name;
  }

  public Endpoint with(ProbeSettings settings) {
    return new Endpoint(
        name, environment, settings, drain, logUrls, after, source, independentSigner);
  }

  public Endpoint named(String newName) {
    return new Endpoint(
        newName, environment, server, drain, logUrls, after, source, independentSigner);
  }

  public Endpoint with(Source tree) {
    return new Endpoint(name, environment, server, drain, logUrls, after, tree, independentSigner);
  }

  /** Every address whose traffic is this endpoint's own. */
  public List<URI> trafficUrls() {
    return Stream.concat(probe().urls().stream(), logUrls.stream()).toList();
  }
}
