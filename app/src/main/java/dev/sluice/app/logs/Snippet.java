package dev.sluice.app.logs;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;

/** Configuration that makes a server write Sluice's one-line event. */
public enum Snippet {
  WORKER("worker.js"),
  NGINX("nginx.conf");

  private final String resource;

  Snippet(String resource) {
    this.resource = resource;
  }

  public String text() {
    try (InputStream in = requireNonNull(Snippet.class.getResourceAsStream(resource))) {
      return new String(in.readAllBytes(), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
