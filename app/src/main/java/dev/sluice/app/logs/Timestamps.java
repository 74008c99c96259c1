package dev.sluice.app.logs;

import dev.sluice.model.BadInput;
import dev.sluice.model.text.Times;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.format.DateTimeParseException;
import java.util.regex.Pattern;

/** Times as logs write them: RFC 3339, or since the epoch in any of four units. */
final class Timestamps {
  /** Seconds reach this in the year 5138, and milliseconds passed it in 1973. */
  private static final long SECONDS_BELOW = 100_000_000_000L;

  /** 2001. Anything earlier is a counter, or a zero that stands for "unknown". */
  private static final long EARLIEST = 1_000_000_000_000L;

  private static final Pattern NUMBER =
      Pattern.compile("\\d{1,19}(\\.\\d{1,20})?([eE]\\+?\\d{1,2})?");

  private Timestamps() {}

  static long ofEpoch(long value) {
    long millis = value < SECONDS_BELOW ? value * 1000 : value;
    while (millis >= SECONDS_BELOW * 1000) {
      millis /= 1000;
    }
    return millis < EARLIEST ? LogEvent.NO_TIME : millis;
  }

  static long parse(String text) {
    try {
      if (!NUMBER.matcher(text).matches()) {
        return (text.endsWith("Z") && text.contains("T") && text.length() >= 20
                ? Instant.parse(text)
                : Times.instant(text))
            .toEpochMilli();
      }
      BigDecimal number = new BigDecimal(text);
      return ofEpoch(
          (number.longValue() < SECONDS_BELOW ? number.movePointRight(3) : number).longValue());
    } catch (BadInput | DateTimeParseException _) {
      return LogEvent.NO_TIME;
    }
  }
}
