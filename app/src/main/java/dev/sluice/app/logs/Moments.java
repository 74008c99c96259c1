package dev.sluice.app.logs;

import com.carrotsearch.hppc.LongArrayList;
import dev.sluice.model.traffic.Span;
import dev.sluice.model.traffic.Spans;
import java.time.Duration;
import java.util.stream.IntStream;

/** Collects times into spans, in little room as long as they come roughly in order. */
final class Moments {
  private final long reach;
  private final LongArrayList ends = new LongArrayList(2);

  Moments(Duration resolution) {
    reach = resolution.toMillis();
  }

  void add(long time) {
    int last = ends.size() - 2;
    if (last >= 0 && time >= ends.get(last) - reach && time <= ends.get(last + 1) + reach) {
      ends.set(last, Math.min(time, ends.get(last)));
      ends.set(last + 1, Math.max(time, ends.get(last + 1)));
    } else {
      ends.add(time, time);
    }
  }

  Spans spans() {
    return ends.isEmpty()
        ? Spans.NONE
        : Spans.join(
            IntStream.range(0, ends.size() / 2)
                .mapToObj(i -> new Span(ends.get(2 * i), ends.get(2 * i + 1))),
            Duration.ofMillis(reach));
  }
}
