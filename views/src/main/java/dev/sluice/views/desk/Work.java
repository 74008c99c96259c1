package dev.sluice.views.desk;

import dev.sluice.model.BadInput;
import dev.sluice.model.usecase.GateShut;
import java.time.Duration;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.function.Function;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.BooleanBinding;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.ReadOnlyDoubleProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import javafx.scene.control.ProgressIndicator;

/** The one bridge to background work. Results and failures come back on the FX thread. */
public final class Work implements AutoCloseable {
  private static final Duration WIND_DOWN = Duration.ofSeconds(25);

  /** Something long that is under way. */
  public static final class Job {
    private final String title;
    private final DoubleProperty progress =
        new SimpleDoubleProperty(ProgressIndicator.INDETERMINATE_PROGRESS);
    private final Thread thread;
    private volatile long shownPercent = -1;

    private Job(String title, Consumer<Job> work) {
      this.title = title;
      thread = Thread.ofPlatform().name(title).unstarted(() -> work.accept(this));
    }

    public String title() {
      return title;
    }

    public ReadOnlyDoubleProperty progress() {
      return progress;
    }

    public void cancel() {
      thread.interrupt();
    }

    private void advance(double share) {
      if (Math.round(share * 100) != shownPercent) {
        shownPercent = Math.round(share * 100);
        Platform.runLater(() -> progress.set(share));
      }
    }
  }

  /** One thread, so that an older reading never lands on top of a newer one. */
  private final ExecutorService reader =
      Executors.newSingleThreadExecutor(Thread.ofPlatform().daemon().factory());

  private final ExecutorService backlog =
      Executors.newSingleThreadExecutor(Thread.ofPlatform().daemon().factory());

  private final ObservableList<Job> jobs = FXCollections.observableArrayList();
  private final Set<Thread> alive = ConcurrentHashMap.newKeySet();

  private final AtomicInteger pending = new AtomicInteger();

  /** Whether a reading has yet to be shown. */
  public boolean reading() {
    return pending.get() > 0;
  }

  public ObservableList<Job> jobs() {
    return jobs;
  }

  /** Whether a job of this title is under way. */
  public BooleanBinding busyWith(String title) {
    return Bindings.createBooleanBinding(
        () -> jobs.stream().anyMatch(job -> job.title.equals(title)), jobs);
  }

  public <T> void read(Supplier<T> reading, Consumer<T> then, Consumer<String> failed) {
    readOn(reader, reading, then, failed);
  }

  /** For readings that nobody asked for. The others do not wait behind them, and may overtake. */
  public <T> void readAside(Supplier<T> reading, Consumer<T> then, Consumer<String> failed) {
    readOn(backlog, reading, then, failed);
  }

  private <T> void readOn(
      ExecutorService thread, Supplier<T> reading, Consumer<T> then, Consumer<String> failed) {
    if (!thread.isShutdown()) {
      pending.incrementAndGet();
      thread.execute(() -> {
        Runnable ending = attempt(reading, then, failed);
        Platform.runLater(() -> {
          pending.decrementAndGet();
          ending.run();
        });
      });
    }
  }

  public <T> Job start(
      String title, Function<DoubleConsumer, T> task, Consumer<T> then, Consumer<String> failed) {
    var job =
        new Job(
            title,
            self -> {
              Runnable ending = attempt(() -> task.apply(self::advance), then, failed);
              alive.remove(self.thread);
              Platform.runLater(() -> {
                jobs.remove(self);
                ending.run();
              });
            });
    jobs.add(job);
    alive.add(job.thread);
    job.thread.start();
    return job;
  }

  private static <T> Runnable attempt(Supplier<T> work, Consumer<T> then, Consumer<String> failed) {
    try {
      T result = work.get();
      return () -> then.accept(result);
    } catch (BadInput | GateShut | CancellationException e) {
      return () -> failed.accept(String.valueOf(e.getMessage()));
    } catch (RuntimeException | OutOfMemoryError e) {
      return () ->
          failed.accept(
              "Something unforeseen went wrong, and what was under way was not stored. Try again. ("
                  + e
                  + ")");
    }
  }

  /** Cancels what is under way, and waits for it: a run must still end its sessions. */
  @Override
  public void close() {
    reader.shutdown();
    backlog.shutdown();
    alive.forEach(Thread::interrupt);
    try {
      for (Thread thread : alive) {
        thread.join(WIND_DOWN);
      }
      reader.awaitTermination(WIND_DOWN.toSeconds(), TimeUnit.SECONDS);
      backlog.awaitTermination(WIND_DOWN.toSeconds(), TimeUnit.SECONDS);
    } catch (InterruptedException _) {
      Thread.currentThread().interrupt();
    }
  }
}
