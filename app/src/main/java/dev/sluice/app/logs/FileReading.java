package dev.sluice.app.logs;

import dev.sluice.app.logs.LogEvent.Role;
import dev.sluice.model.BadInput;
import dev.sluice.model.traffic.Span;
import java.util.ArrayList;
import java.util.List;

/** Places one file's damage, and its events that have no time, by their neighbours. */
final class FileReading {
  private final String name;
  private final TrafficBuilder traffic;
  private final List<LogEvent> untimed = new ArrayList<>();
  private long previous = LogEvent.NO_TIME;
  private int damaged;
  private long recognised;
  private long unrecognised;
  private boolean cutOff;

  FileReading(String name, TrafficBuilder traffic) {
    this.name = name;
    this.traffic = traffic;
    traffic.nextFile();
  }

  void accept(LogEvent event) {
    if (Thread.currentThread().isInterrupted()) {
      throw LogFiles.cancelled();
    }
    if (event.role == Role.DAMAGED) {
      damaged++;
    } else if (event.role == Role.UNRECOGNISED) {
      unrecognised++;
      traffic.ignore();
    } else {
      recognised++;
      if (event.time != LogEvent.NO_TIME) {
        settle(event.time);
        traffic.add(event, true);
      } else if (event.role == Role.OTHER) {
        traffic.ignore();
      } else {
        untimed.add(event);
        if (previous == LogEvent.NO_TIME && untimed.size() > 10_000) {
          throw timeless();
        }
      }
    }
  }

  void counted(long time, long active) {
    recognised++;
    traffic.counted(time, active);
  }

  void cutOff() {
    cutOff = true;
  }

  void finish() {
    if (recognised == 0 && (unrecognised > 0 || damaged > 1)) {
      throw new BadInput(
          "It holds no event of wrangler tail, of Logpush, or of Sluice's own format.");
    }
    if (previous == LogEvent.NO_TIME
        && untimed.stream().anyMatch(event -> event.role == Role.REQUEST)) {
      throw timeless();
    }
    if (damaged > 0 || cutOff) {
      // A file's end may be cut off once. More than that is damage like any other.
      damaged = Math.max(0, damaged - 1);
      traffic.note("The last event of " + name + " is cut off; the rest was kept.");
    }
    if (previous != LogEvent.NO_TIME) {
      settle(previous);
    }
  }

  private void settle(long time) {
    if (damaged > 0 || !untimed.isEmpty()) {
      long before = previous == LogEvent.NO_TIME ? time : previous;
      var between = new Span(Math.min(before, time), Math.max(before, time));
      if (damaged > 0) {
        traffic.damaged(between, damaged);
      }
      for (LogEvent event : untimed) {
        // Whichever end is safer: sampling starts early, and all else happens late.
        event.time = event.role == Role.SAMPLING_STARTS ? between.from() : between.to();
        traffic.add(event, false);
      }
      damaged = 0;
      untimed.clear();
    }
    previous = time;
  }

  private static BadInput timeless() {
    return new BadInput(
        "Its events have no time that can be read. For Logpush, add EdgeStartTimestamp or"
            + " EventTimestampMs to the job.");
  }
}
