package dev.sluice.app;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.InputStream;
import java.io.PrintWriter;
import java.time.InstantSource;
import java.util.Locale;
import java.util.Map;

/** What a process is given, so that tests and the demo can give it something else. */
public record World(
    Map<String, String> environment,
    InstantSource clock,
    InputStream in,
    PrintWriter out,
    PrintWriter err) {
  /** The real one. A process starts with this, since the JDK reads these settings only once. */
  public static World system() {
    System.setProperty("jdk.httpclient.allowRestrictedHeaders", "host");
    System.setProperty("java.net.useSystemProxies", "true");
    // Sluice writes English, and a record's digits must not depend on whose machine wrote it.
    Locale.setDefault(Locale.ENGLISH);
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
