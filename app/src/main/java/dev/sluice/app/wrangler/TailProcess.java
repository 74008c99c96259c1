package dev.sluice.app.wrangler;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.Consumer;

/** One life of a tail command. Its events wait in memory until they are taken. */
final class TailProcess implements AutoCloseable {
  private static final int COMPLAINT_LINES = 8;
  private static final int EVENT_CHARACTERS = 4 << 20;

  private final Process process;
  private final Thread reader;
  private final Deque<String> complaints = new ArrayDeque<>();
  private final StringBuilder whole = new StringBuilder();
  private long lastEvent = System.nanoTime();
  private boolean sawSession;
  private boolean sampling;

  TailProcess(ProcessBuilder command) {
    process = Wrangler.start(command);
    reader = Thread.ofPlatform().daemon().start(this::read);
    Thread.ofPlatform().daemon().start(() -> lines(process.errorReader(UTF_8), this::complain));
  }

  private void read() {
    var event = new StringBuilder();
    lines(
        process.inputReader(UTF_8),
        line -> {
          if (line.startsWith("{") || (!event.isEmpty() && event.length() < EVENT_CHARACTERS)) {
            event.append(line).append('\n');
          }
          if (!event.isEmpty() && line.stripTrailing().endsWith("}") && !line.startsWith(" ")) {
            // An event over the limit is passed on as damage, so that it spoils the coverage there.
            add(event.length() < EVENT_CHARACTERS ? event.toString() : "{damaged\n");
            event.setLength(0);
          }
        });
  }

  private static void lines(BufferedReader output, Consumer<String> each) {
    try (output) {
      output.lines().forEach(each);
    } catch (IOException | UncheckedIOException _) {
      // The pipe closes when the process is ended, which the watch sees for itself.
    }
  }

  private synchronized void add(String event) {
    whole.append(event);
    lastEvent = System.nanoTime();
    sawSession |=
        event.contains("ession-id\"")
            || event.contains("essionId=")
            || event.contains("lane\":\"legacy")
            || event.contains("lane\\\":\\\"legacy");
    sampling = event.contains("\"overload\"") || (sampling && !event.contains("\"overload-stop\""));
  }

  synchronized String take() {
    String taken = whole.toString();
    whole.setLength(0);
    sawSession = false;
    return taken;
  }

  synchronized int waiting() {
    return whole.length();
  }

  /** A hint that what waits holds a session. The import decides whether it does. */
  synchronized boolean sawSession() {
    return sawSession;
  }

  /** Whether its last notice said that it had begun to drop events. */
  synchronized boolean sampling() {
    return sampling;
  }

  synchronized Duration silence() {
    return Duration.ofNanos(System.nanoTime() - lastEvent);
  }

  boolean ended() {
    return !reader.isAlive();
  }

  synchronized String complaint() {
    return Wrangler.complaint(String.join(" ", complaints));
  }

  private synchronized void complain(String line) {
    complaints.add(line);
    if (complaints.size() > COMPLAINT_LINES) {
      complaints.remove();
    }
  }

  @Override
  public void close() {
    Wrangler.end(process);
  }
}
