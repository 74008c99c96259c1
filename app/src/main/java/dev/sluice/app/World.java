package dev.sluice.app;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.InputStream;
import java.io.PrintWriter;
import java.time.InstantSource;
import java.util.Map;

/** What a process is given, so that tests and the demo can give it something else. */
public record World(
    Map<String, String> environment,
    InstantSource clock,
    InputStream in,
    PrintWriter out,
    PrintWriter err) {
  public static World system() {
    return new World(
        System.getenv(),
        InstantSource.system(),
        System.in,
        new PrintWriter(System.out, false, UTF_8),
        new PrintWriter(System.err, true, UTF_8));
  }

  public World with(InstantSource other) {
    return new World(environment, other, in, out, err);
  }
}
