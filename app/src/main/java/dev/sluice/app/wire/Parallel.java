package dev.sluice.app.wire;

import java.util.Collection;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.Function;
import java.util.function.Supplier;

/** Runs blocking work side by side, on virtual threads. */
public final class Parallel {
  private Parallel() {}

  public static <T> CompletableFuture<T> start(Supplier<T> work) {
    return CompletableFuture.supplyAsync(work, Thread::startVirtualThread);
  }

  public static <T, R> List<R> map(Collection<T> items, Function<T, R> work) {
    return items.stream().map(item -> start(() -> work.apply(item))).toList().stream()
        .map(Parallel::result)
        .toList();
  }

  /** Waits for work, and fails as the work itself did. */
  public static <T> T result(CompletableFuture<T> work) {
    try {
      return work.join();
    } catch (CompletionException e) {
      throw e.getCause() instanceof RuntimeException cause ? cause : e;
    }
  }
}
