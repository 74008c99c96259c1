package dev.sluice.app.probe;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A value that several probes share, worked out by the first one that asks. */
final class Once<T> implements Supplier<T> {
  private final Supplier<T> work;
  private @Nullable T value;

  private Once(Supplier<T> work) {
    this.work = work;
  }

  static <T> Supplier<T> of(Supplier<T> work) {
    return new Once<>(work);
  }

  @Override
  public synchronized T get() {
    if (value == null) {
      value = work.get();
    }
    return value;
  }
}
