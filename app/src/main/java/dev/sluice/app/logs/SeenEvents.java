package dev.sluice.app.logs;

import com.carrotsearch.hppc.BitMixer;
import com.carrotsearch.hppc.LongArrayList;
import com.carrotsearch.hppc.LongLongHashMap;
import com.carrotsearch.hppc.LongObjectHashMap;
import java.util.HashMap;
import java.util.Map;
import java.util.function.LongFunction;

/**
 * Which events have been counted. One with a ray id counts once. Identical events without one all
 * count within a file, and are merged across files.
 */
final class SeenEvents {
  private static final long MINUTE = 60_000;

  /** For each digest, the file that last held it and how often; and the digests that are new. */
  private record Minute(LongLongHashMap holders, LongArrayList added) {}

  private final LongFunction<long[]> countedBefore;
  private final LongObjectHashMap<Minute> minutes = new LongObjectHashMap<>();
  private long file;

  SeenEvents(LongFunction<long[]> countedBefore) {
    this.countedBefore = countedBefore;
  }

  void nextFile() {
    file++;
  }

  boolean isNew(LogEvent event) {
    Minute minute = minute(Math.floorDiv(event.time, MINUTE));
    long digest = event.identity();
    if (event.ray.isEmpty()) {
      long holder = minute.holders.getOrDefault(digest, -1);
      int copies = holder >> 32 == file ? (int) holder : 0;
      minute.holders.put(digest, file << 32 | (copies + 1));
      if (copies == 0) {
        return holder == -1 && add(minute, digest);
      }
      digest = BitMixer.mix64(digest + copies);
    }
    return minute.holders.putIfAbsent(digest, 0) && add(minute, digest);
  }

  Map<Long, long[]> added() {
    var added = new HashMap<Long, long[]>();
    for (var minute : minutes) {
      if (!minute.value.added.isEmpty()) {
        added.put(minute.key, minute.value.added.toArray());
      }
    }
    return added;
  }

  private static boolean add(Minute minute, long digest) {
    minute.added.add(digest);
    return true;
  }

  private Minute minute(long index) {
    Minute minute = minutes.get(index);
    if (minute == null) {
      minute = new Minute(new LongLongHashMap(), new LongArrayList());
      for (long digest : countedBefore.apply(index)) {
        minute.holders.put(digest, 0);
      }
      minutes.put(index, minute);
    }
    return minute;
  }
}
