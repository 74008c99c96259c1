package dev.sluice.app.logs;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Consumer;

/** Cuts a stream of events into chunks, which are parsed on every core and handed on in order. */
final class Chunks {
  private static final int CHUNK_BYTES = 256 << 10;

  /** One thread folds what they parse, and cannot keep up with more. */
  private static final int WORKERS = Math.min(6, Runtime.getRuntime().availableProcessors());

  private record Parsing(Chunk chunk, Future<List<LogEvent>> events) {}

  private final Consumer<LogEvent> reader;
  private final Queue<Parsing> parsing = new ArrayDeque<>();

  Chunks(Consumer<LogEvent> reader) {
    this.reader = reader;
  }

  void read(InputStream in) throws IOException {
    try (ExecutorService pool = Executors.newFixedThreadPool(WORKERS)) {
      byte[] carried = new byte[0];
      for (boolean more = true; more; ) {
        byte[] bytes = buffer(Math.max(CHUNK_BYTES, 2 * carried.length));
        System.arraycopy(carried, 0, bytes, 0, carried.length);
        int length =
            carried.length + in.readNBytes(bytes, carried.length, bytes.length - carried.length);
        more = length == bytes.length;
        int cut = more ? Chunk.lastStart(bytes, length) : length;
        carried = Arrays.copyOfRange(bytes, cut, length);
        if (carried.length > Chunk.EVENT_BYTES) {
          throw Chunk.tooLarge();
        }
        var chunk = new Chunk(bytes, cut);
        parsing.add(new Parsing(chunk, pool.submit(chunk::events)));
      }
      while (!parsing.isEmpty()) {
        handOnOldest();
      }
    }
  }

  /** That of a finished chunk where it fits: fresh ones would be half of an import's garbage. */
  private byte[] buffer(int length) {
    byte[] free = parsing.size() > 2 * WORKERS ? handOnOldest() : new byte[0];
    return free.length == length ? free : new byte[length];
  }

  /** Returns the chunk's buffer, which is then free. */
  private byte[] handOnOldest() {
    Parsing oldest = parsing.remove();
    finished(oldest.events()).forEach(reader);
    return oldest.chunk().bytes;
  }

  private static List<LogEvent> finished(Future<List<LogEvent>> chunk) {
    try {
      return chunk.get();
    } catch (InterruptedException e) {
      throw LogFiles.cancelled();
    } catch (ExecutionException e) {
      throw e.getCause() instanceof RuntimeException cause ? cause : new IllegalStateException(e);
    }
  }
}
