package dev.sluice.model.usecase;

import dev.sluice.model.evidence.TokenTrace;
import dev.sluice.model.traffic.ImportSummary;
import dev.sluice.model.traffic.Traffic;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.DoubleConsumer;
import java.util.function.LongFunction;
import org.jspecify.annotations.Nullable;

/** Reads logs into a summary. No raw event outlives the call. */
public interface LogReader {
  /**
   * Which events to read.
   *
   * @param urls the endpoint's addresses; with none, the whole input is taken for one endpoint's
   * @param until if given, later requests are no activity
   * @param counted the digests of events counted before, by minute since the epoch
   */
  record Scope(
      List<URI> urls, Duration resolution, @Nullable Instant until, LongFunction<long[]> counted) {}

  /** What was read, with the digests of the new events by minute. */
  record Reading(Traffic traffic, ImportSummary summary, Map<Long, long[]> digests) {}

  /** A path may be a file, a folder, or {@code -} for standard input. Progress runs from 0 to 1. */
  Reading read(List<Path> paths, Scope scope, DoubleConsumer progress);

  /** The markers that some files showed, and where they hold a token. */
  record Search(List<String> files, Set<String> markers, List<String> leaks) {}

  /** The files may be any text. */
  Search search(List<Path> paths, TokenTrace trace, DoubleConsumer progress);
}
