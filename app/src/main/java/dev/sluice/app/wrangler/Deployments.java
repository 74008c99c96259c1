package dev.sluice.app.wrangler;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.sluice.app.wire.Json;
import dev.sluice.app.wire.Parallel;
import dev.sluice.model.BadInput;
import dev.sluice.model.endpoint.Endpoint;
import dev.sluice.model.text.Times;
import java.time.Duration;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;

/** What is live, as {@code wrangler deployments status --json} says. */
public final class Deployments {
  private static final Duration PATIENCE = Duration.ofMinutes(1);

  private Deployments() {}

  /** Each live version's id, with its percentage of the traffic. */
  public static Map<String, Double> read(
      Endpoint endpoint, Map<String, String> environment, String typedCommand) {
    Process process =
        Wrangler.start(
            Wrangler.command(
                endpoint, environment, typedCommand, "deployments", "status", "--json"));
    CompletableFuture<String> printed =
        Parallel.start(() -> process.inputReader(UTF_8).lines().collect(joining("\n")));
    CompletableFuture<String> complained =
        Parallel.start(() -> process.errorReader(UTF_8).lines().collect(joining("\n")));
    try {
      if (!process.waitFor(PATIENCE)) {
        throw new BadInput("Wrangler did not answer within " + Times.about(PATIENCE) + ".");
      }
      if (process.exitValue() != 0) {
        throw new BadInput("Wrangler failed: " + Wrangler.complaint(complained.join()));
      }
      return versions(printed.join());
    } catch (InterruptedException e) {
      throw new CancellationException("It was cancelled, and nothing was stored.");
    } finally {
      Wrangler.end(process);
    }
  }

  private static Map<String, Double> versions(String printed) {
    var versions = new TreeMap<String, Double>();
    try {
      for (JsonNode version :
          Json.MAPPER
              .readTree(printed.substring(Math.max(0, printed.indexOf('{'))))
              .path("versions")) {
        versions.put(Json.text(version.path("version_id")), version.path("percentage").asDouble(0));
      }
    } catch (JacksonException e) {
      throw new BadInput(
          "The command did not print JSON, as 'wrangler deployments status --json' does.", e);
    }
    if (versions.isEmpty() || versions.containsKey("")) {
      throw new BadInput("The command's JSON names no version.");
    }
    return versions;
  }
}
