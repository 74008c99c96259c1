package dev.sluice.model.text;

import dev.sluice.model.BadInput;
import java.time.Duration;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.format.DateTimeParseException;
import java.time.format.ResolverStyle;
import java.time.temporal.ChronoUnit;
import java.util.Locale;
import java.util.regex.Pattern;

/** Durations and moments as operators type and read them. */
public final class Times {
  private static final Pattern PART = Pattern.compile("(\\d{1,9})\\s*(ms|min|[smhd])\\s*");
  private static final DateTimeFormatter MINUTE =
      DateTimeFormatter.ofPattern("yyyy-MM-dd HH:mm 'UTC'", Locale.ROOT).withZone(ZoneOffset.UTC);

  /** Log engines write an offset as +01:00, +0100 or +01. */
  private static final DateTimeFormatter ANY_OFFSET =
      new DateTimeFormatterBuilder()
          .parseCaseInsensitive()
          .append(DateTimeFormatter.ISO_LOCAL_DATE_TIME)
          .appendPattern("[XXX][XX][X]")
          .toFormatter(Locale.ROOT)
          .withResolverStyle(ResolverStyle.STRICT);

  private static final Duration LONGEST = Duration.ofDays(3650);

  private Times() {}

  /** Reads {@code 10s}, {@code 30m}, {@code 1h30m} or {@code 7d}. */
  public static Duration duration(String text) {
    String typed = text.strip().toLowerCase(Locale.ROOT);
    Duration total =
        PART.matcher(typed)
            .results()
            .map(part -> Duration.of(Long.parseLong(part.group(1)), unit(part.group(2))))
            .reduce(Duration.ZERO, Duration::plus);
    if (!PART.matcher(typed).replaceAll("").isEmpty()
        || total.isZero()
        || total.compareTo(LONGEST) > 0) {
      throw new BadInput(
          "'%s' is not a duration between 1ms and 3650d. Write it as 10s, 30m, 24h or 7d."
              .formatted(text));
    }
    return total;
  }

  private static ChronoUnit unit(String suffix) {
    return switch (suffix) {
      case "ms" -> ChronoUnit.MILLIS;
      case "s" -> ChronoUnit.SECONDS;
      case "h" -> ChronoUnit.HOURS;
      case "d" -> ChronoUnit.DAYS;
      default -> ChronoUnit.MINUTES;
    };
  }

  /** Reads RFC 3339. A time without a zone is refused: a guess could move a drain by hours. */
  public static Instant instant(String text) {
    try {
      return OffsetDateTime.parse(
              text.strip().replaceFirst(" ?UTC$", "Z").replaceFirst(" ", "T").replace(" ", ""),
              ANY_OFFSET)
          .toInstant();
    } catch (DateTimeParseException e) {
      throw new BadInput(
          "'%s' is not a time with a zone. Write it as 2027-01-31T09:00:00Z.".formatted(text), e);
    }
  }

  /** The exact form that {@link #duration} reads. */
  public static String typed(Duration duration) {
    long millis = duration.toMillis();
    if (millis % 3_600_000 == 0) {
      return duration.toHours() + "h";
    }
    if (millis % 60_000 == 0) {
      return duration.toMinutes() + "m";
    }
    return millis % 1000 == 0 ? duration.toSeconds() + "s" : millis + "ms";
  }

  /** Rounded down to its largest sensible unit. */
  public static String about(Duration duration) {
    if (duration.toHours() >= 72) {
      return duration.toDays() + " d";
    }
    if (duration.toMinutes() >= 120) {
      return duration.toHours() + " h";
    }
    if (duration.toMinutes() >= 1) {
      return duration.toMinutes() + " min";
    }
    return duration.toSeconds() >= 1 ? duration.toSeconds() + " s" : duration.toMillis() + " ms";
  }

  public static String ago(Instant then, Instant now) {
    Duration age = Duration.between(then, now);
    return age.toMinutes() < 1 ? "just now" : about(age) + " ago";
  }

  public static String minute(Instant instant) {
    return MINUTE.format(instant);
  }
}
