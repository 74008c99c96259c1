package dev.sluice.app.wrangler;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sluice.app.logs.LogFiles;
import dev.sluice.app.wire.Parallel;
import dev.sluice.model.endpoint.Endpoint;
import dev.sluice.model.endpoint.ProbeSettings;
import dev.sluice.model.playbook.Rule;
import dev.sluice.model.rollout.Assessment;
import dev.sluice.model.text.Times;
import dev.sluice.model.traffic.Drain;
import dev.sluice.model.usecase.Workbench;
import java.io.ByteArrayInputStream;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;

/** Keeps a tail running and imports what it prints, until the thread is interrupted. */
public final class Watch {
  private static final Duration LONGEST_BEAT = Duration.ofMinutes(1);
  private static final int BEATS_OF_SILENCE = 3;
  private static final int BEATS_BETWEEN_IMPORTS = 3;
  private static final int WAITING_CHARACTERS = 16 << 20;

  private final Workbench workbench;
  private final String name;
  private final ProcessBuilder command;
  private final Runnable heartbeat;
  private final Consumer<String> notify;
  private final Duration beat;
  private final List<String> notes = new ArrayList<>();
  private Assessment last;

  /**
   * The heartbeat is one request of Sluice's own, which shows in the log that the tail is alive.
   */
  public Watch(
      Workbench workbench,
      String name,
      String typedCommand,
      Map<String, String> environment,
      Consumer<ProbeSettings> heartbeat,
      Consumer<String> notify) {
    this.workbench = workbench;
    this.name = name;
    this.notify = notify;
    last = workbench.rollouts().assess(name);
    last.rollout().playbook().require(Rule.Basis.DRAIN);
    Endpoint endpoint = last.endpoint();
    command = Wrangler.command(endpoint, environment, typedCommand, "tail", "--format", "json");
    beat = Collections.min(List.of(LONGEST_BEAT, endpoint.drain().gap().dividedBy(10)));
    this.heartbeat = () -> heartbeat.accept(endpoint.probe());
  }

  public void run() {
    Duration pause = Duration.ZERO;
    while (last.rollout().gate().isPresent() && rest(pause)) {
      var tail = new TailProcess(command);
      long started = System.nanoTime();
      String ending;
      try {
        ending = follow(tail);
      } finally {
        tail.close();
      }
      boolean stopped = Thread.interrupted();
      // Sampling ends with the tail that did it, and no notice says so.
      store(
          tail.take()
              + (tail.sampling()
                  ? "{\"event\":{\"type\":\"overload-stop\"},\"eventTimestamp\":"
                      + workbench.rollouts().now().toEpochMilli()
                      + "}\n"
                  : ""));
      if (stopped) {
        return;
      }
      String gap =
          "The tail %s at %s, with no event for %s, and was restarted."
              .formatted(
                  ending, Times.minute(workbench.rollouts().now()), Times.about(tail.silence()));
      if (notes.size() < 20) {
        notes.add(gap);
      }
      notify.accept((gap + " " + tail.complaint()).strip());
      boolean brief = Duration.ofNanos(System.nanoTime() - started).compareTo(beat) < 0;
      pause =
          brief
              ? Collections.min(List.of(beat, pause.multipliedBy(2).plus(beat.dividedBy(30))))
              : Duration.ZERO;
    }
  }

  private String follow(TailProcess tail) {
    Duration tick = Collections.min(List.of(Duration.ofMillis(500), beat.dividedBy(2)));
    // The first beat waits for the tail to attach, and the first import shows that it has.
    long nextBeat = System.nanoTime() + beat.dividedBy(10).toNanos();
    long nextImport = System.nanoTime();
    while (rest(tick) && !tail.ended() && last.rollout().gate().isPresent()) {
      if (tail.silence().compareTo(beat.multipliedBy(BEATS_OF_SILENCE)) > 0) {
        return "went silent";
      }
      if (System.nanoTime() >= nextBeat) {
        heartbeat.run();
        nextBeat = System.nanoTime() + beat.toNanos();
      }
      // A gate must not stand open while a session waits here to be imported.
      boolean urgent =
          (tail.sawSession() && last.drain().state() != Drain.State.DRAINING)
              || tail.waiting() > WAITING_CHARACTERS;
      if (tail.waiting() > 0
          && (urgent || System.nanoTime() >= nextImport)
          && !Thread.currentThread().isInterrupted()) {
        store(tail.take());
        nextImport = System.nanoTime() + beat.multipliedBy(BEATS_BETWEEN_IMPORTS).toNanos();
      }
    }
    return "ended";
  }

  /** On a thread of its own, so that stopping the watch cannot cancel it and lose these events. */
  private void store(String events) {
    Assessment before = last;
    last =
        Parallel.result(
            Parallel.start(() -> {
              if (workbench.rollouts().assess(name).rollout().gate().isPresent()
                  && workbench
                      .ingestion()
                      .watched(
                          name,
                          scope ->
                              new LogFiles(new ByteArrayInputStream(events.getBytes(UTF_8)))
                                  .read(List.of(Path.of("-")), scope, _ -> {}),
                          notes)) {
                notes.clear();
              }
              return workbench.rollouts().assess(name);
            }));
    if (last.open() && !before.open()) {
      notify.accept(name + ": " + last.headline());
    }
    Instant earlier = before.drain().lastActivity();
    if (!Objects.equals(earlier, last.drain().lastActivity())
        && before.drain().census().active() == 0) {
      notify.accept(name + ": a legacy session is back. " + last.drain().reason());
    }
  }

  /** False once the thread is interrupted, which it then stays. */
  private static boolean rest(Duration length) {
    try {
      Thread.sleep(length);
      return true;
    } catch (InterruptedException _) {
      Thread.currentThread().interrupt();
      return false;
    }
  }
}
