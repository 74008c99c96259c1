package dev.sluice.model.rollout;

import dev.sluice.model.evidence.Digest;
import java.time.Instant;
import java.util.stream.Stream;

/** An entry with its place in the journal's hash chain. */
public record Recorded<E extends Entry>(long position, Instant at, Digest digest, E entry) {
  <T extends Entry> Stream<Recorded<T>> as(Class<T> type) {
    return type.isInstance(entry)
        ? Stream.of(new Recorded<>(position, at, digest, type.cast(entry)))
        : Stream.empty();
  }
}
