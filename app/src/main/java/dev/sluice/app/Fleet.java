package dev.sluice.app;

import static java.util.Objects.requireNonNull;

import dev.sluice.model.BadInput;
import dev.sluice.model.endpoint.Endpoint;
import dev.sluice.model.rollout.Assessment;
import dev.sluice.model.rollout.Standing;
import dev.sluice.model.usecase.Prober;
import dev.sluice.model.usecase.Workbench;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.DoubleConsumer;
import java.util.function.Predicate;

/** Probes every open rollout side by side, so that one which hangs holds up no other. */
public final class Fleet {
  /** Each run holds up to eight sockets, and a process may have about a thousand. */
  private static final int AT_ONCE = 100;

  /**
   * One endpoint after the run. With a problem, nothing was stored and the assessment is the old
   * one.
   */
  public record Result(Standing was, Assessment assessment, String problem) {
    public String name() {
      return assessment.endpoint().name();
    }
  }

  private Fleet() {}

  /** Progress runs from 0 to 1. Interrupting the calling thread cancels every run. */
  public static List<Result> runAll(
      Workbench workbench, Predicate<Endpoint> chosen, DoubleConsumer progress) {
    List<Assessment> open =
        workbench.rollouts().all(false).stream()
            .filter(assessment ->
                assessment.rollout().gate().isPresent() && chosen.test(assessment.endpoint()))
            .toList();
    var done = new AtomicInteger();
    List<Callable<Result>> runs =
        open.stream()
            .<Callable<Result>>map(before ->
                () -> {
                  try {
                    return new Result(
                        before.standing(),
                        workbench.run(before.endpoint().name(), Prober.Listener.NONE),
                        "");
                  } catch (BadInput e) {
                    return new Result(before.standing(), before, requireNonNull(e.getMessage()));
                  } finally {
                    progress.accept((double) done.incrementAndGet() / open.size());
                  }
                })
            .toList();
    try (ExecutorService pool =
        Executors.newFixedThreadPool(AT_ONCE, Thread.ofVirtual().factory())) {
      var results = new ArrayList<Result>();
      for (Future<Result> run : pool.invokeAll(runs)) {
        results.add(run.get());
      }
      return results;
    } catch (InterruptedException e) {
      throw new CancellationException("Cancelled. The runs that had finished are stored.");
    } catch (ExecutionException e) {
      throw new IllegalStateException(e.getCause());
    }
  }
}
