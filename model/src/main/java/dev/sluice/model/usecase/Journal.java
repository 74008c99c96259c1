package dev.sluice.model.usecase;

import dev.sluice.model.evidence.Digest;
import dev.sluice.model.rollout.Entry;
import dev.sluice.model.rollout.Listing;
import dev.sluice.model.rollout.Recorded;
import java.time.Instant;
import java.util.List;
import java.util.Map;

/** Where entries and documents are kept. It only grows. */
public interface Journal {
  /** The endpoints, in the order they were first added. This reads none of their evidence. */
  List<Listing> listings();

  /** An endpoint is found, here and in {@link #append}, by any name that it has ever had. */
  List<Recorded<?>> entries(String name);

  /** The position of the newest entry of any endpoint, or 0. */
  long head();

  void append(String name, Instant at, Entry entry);

  /** Keeps a record, or plain bytes, under its digest. */
  Digest store(Object document);

  <T> T load(Digest digest, Class<T> type);

  /** The digests of the log events that a rollout has counted in one minute since the epoch. */
  long[] countedEvents(long rollout, long minute);

  /** Adds digests by minute. If one is there already, the import is refused. */
  void countEvents(long rollout, Map<Long, long[]> digests);

  /** Runs the work with every other writer shut out, and keeps all of it or none. */
  void atomically(Runnable work);
}
