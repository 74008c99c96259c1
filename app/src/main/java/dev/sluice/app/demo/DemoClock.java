package dev.sluice.app.demo;

import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.concurrent.atomic.AtomicLong;

/** The real clock, with an offset that can be moved on. */
public final class DemoClock implements InstantSource {
  private final AtomicLong offset;

  public DemoClock(Duration behind) {
    offset = new AtomicLong(-behind.toMillis());
  }

  public void advance(Duration by) {
    offset.addAndGet(by.toMillis());
  }

  @Override
  public Instant instant() {
    return Instant.now().plusMillis(offset.get());
  }
}
