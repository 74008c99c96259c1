package dev.sluice.app.interop;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sluice.app.wire.Json;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import tools.jackson.databind.JsonNode;

/** Real MCP servers on workerd and Node, started from {@code src/test/proving-ground}. */
public final class ProvingGround implements AutoCloseable {
  public static final Path ROOT = Path.of("src/test/proving-ground").toAbsolutePath();
  public static final String ORIGIN = "--origin=https://app.example.test";
  public static final String PARAM_TOOL = "--tool=region_lookup={\"region\":\"eu\"}";

  private final HttpClient http =
      HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
  private final Process process;
  private final JsonNode urls;

  public ProvingGround(String... targets) throws IOException {
    assertThat(ROOT.resolve("node_modules")).as("run 'npm run setup' in %s first", ROOT).exists();
    process =
        new ProcessBuilder("node", "serve.mjs", "--only", String.join(",", targets))
            .directory(ROOT.toFile())
            .redirectError(ProcessBuilder.Redirect.INHERIT)
            .start();
    urls =
        Json.MAPPER.readTree(
            requireNonNull(
                process.inputReader(UTF_8).readLine(), "The proving ground did not start"));
  }

  public URI url(String target) {
    return URI.create(urls.path(target).stringValue());
  }

  public String side(String method, String path) throws IOException, InterruptedException {
    return http.send(
            HttpRequest.newBuilder(url("side").resolve(path))
                .method(method, HttpRequest.BodyPublishers.noBody())
                .build(),
            HttpResponse.BodyHandlers.ofString())
        .body();
  }

  /** What the Worker snippet has logged on a target. */
  public String snippetLines(String target) throws IOException, InterruptedException {
    return side("GET", "/logs/" + target)
        .lines()
        .filter(line -> line.contains("{\"sluice\""))
        .map(line -> line.substring(line.indexOf('{')))
        .collect(joining("\n"));
  }

  /** Runs a program to its end, and returns what it printed. */
  public static String exec(Path folder, String... command)
      throws IOException, InterruptedException {
    Process child =
        new ProcessBuilder(command).directory(folder.toFile()).redirectErrorStream(true).start();
    String printed = new String(child.getInputStream().readAllBytes(), UTF_8);
    assertThat(child.waitFor()).as("%s printed: %s", String.join(" ", command), printed).isZero();
    return printed;
  }

  @Override
  public void close() {
    http.shutdownNow();
    process.destroy();
    process.onExit().join();
  }
}
