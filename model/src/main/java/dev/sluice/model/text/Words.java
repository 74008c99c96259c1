package dev.sluice.model.text;

import static java.util.stream.Collectors.joining;

import dev.sluice.model.BadInput;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** Small turns of phrase. */
public final class Words {
  private static final Pattern UNPRINTABLE =
      Pattern.compile("[\\p{Cc}\\u202A-\\u202E\\u2066-\\u2069\\u2028\\u2029&&[^\\n]]");

  private Words() {}

  /** {@code NOT_APPLICABLE} as {@code not-applicable}: how constants are typed and stored. */
  public static String slug(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  public static <E extends Enum<E>> E parse(Class<E> type, String text) {
    List<E> constants = List.of(type.getEnumConstants());
    return constants.stream()
        .filter(constant -> slug(constant).equalsIgnoreCase(text.strip()))
        .findFirst()
        .orElseThrow(() ->
            new BadInput(
                "'%s' is not one of: %s."
                    .formatted(text, constants.stream().map(Words::slug).collect(joining(", ")))));
  }

  public static String number(long value) {
    return String.format(Locale.ROOT, "%,d", value);
  }

  public static String count(long value, String noun) {
    return count(value, noun, noun + "s");
  }

  public static String count(long value, String one, String many) {
    return number(value) + " " + (value == 1 ? one : many);
  }

  /** Rounds down, so that only the whole reads as 100%. */
  public static String percent(double share) {
    return BigDecimal.valueOf(share)
            .movePointRight(2)
            .setScale(1, RoundingMode.DOWN)
            .stripTrailingZeros()
            .toPlainString()
        + "%";
  }

  /** The first few, and how many more there are. */
  public static String some(Collection<String> items) {
    int shown = 3;
    String first = items.stream().limit(shown).collect(joining(", "));
    return items.size() > shown ? first + " and " + (items.size() - shown) + " more" : first;
  }

  public static String shorten(String text, int limit) {
    return text.length() <= limit
        ? text
        : text.substring(0, Character.isHighSurrogate(text.charAt(limit - 1)) ? limit - 1 : limit)
            + "…";
  }

  /** Spells out the characters that would steer a terminal or reorder a line. */
  public static String printable(String text) {
    return UNPRINTABLE
        .matcher(text)
        .replaceAll(found -> "\\\\u%04x".formatted((int) found.group().charAt(0)));
  }

  /** One word of a POSIX shell command. */
  public static String shellWord(String text) {
    return text.matches("[\\w@%+=:,./-]+") ? text : "'" + text.replace("'", "'\\''") + "'";
  }
}
