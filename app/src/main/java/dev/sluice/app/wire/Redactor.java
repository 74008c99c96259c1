package dev.sluice.app.wire;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Comparator.comparingInt;
import static java.util.Comparator.naturalOrder;

import dev.sluice.model.evidence.Digest;
import dev.sluice.model.text.Words;
import java.net.URLEncoder;
import java.util.Base64;
import java.util.List;
import java.util.concurrent.ConcurrentMap;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Knows a run's secrets and session ids, and takes them out of any text. */
public final class Redactor {
  public static final String HIDDEN = "[redacted]";

  /** A shorter value is no secret, and hiding it would garble every text. */
  private static final int SHORTEST = 4;

  private static final List<String> SECRET_NAMES =
      List.of("_token", "_secret", "password", "api_key", "apiKey", "_verifier", "_assertion");

  /** Secrets that Sluice was never given, where their shape or their name betrays them. */
  private static final Pattern UNKNOWN_SECRET =
      Pattern.compile(
          "eyJ[\\w-]{8,}+\\.[\\w-]{8,}+\\.[\\w-]*+|(?<=[Bb]earer )[\\w.~+/:-]{16,}+=*+|(?<=(?:%s)\\\\?\": ?\\\\?\")[^\"\\\\]++"
              .formatted(String.join("|", SECRET_NAMES)));

  /** That pattern is slow, and cannot match a text that holds none of these. */
  private static final List<String> HINTS =
      Stream.concat(Stream.of("eyJ", "earer "), SECRET_NAMES.stream()).toList();

  private final ConcurrentMap<String, String> replacements =
      new ConcurrentSkipListMap<>(
          comparingInt(String::length).reversed().thenComparing(naturalOrder()));

  public void secret(String value) {
    // A header's value may be "Bearer x" or "Basic x", and a server may echo only the x.
    Stream.of(value, value.substring(value.lastIndexOf(' ') + 1))
        .forEach(part -> hide(part, HIDDEN));
  }

  void session(String id) {
    hide(id, sessionLabel(id));
  }

  static String sessionLabel(String id) {
    return "#" + Digest.of(id).brief();
  }

  private void hide(String value, String replacement) {
    if (value.length() < SHORTEST) {
      return;
    }
    String quoted = Json.MAPPER.writeValueAsString(value);
    String escaped = quoted.substring(1, quoted.length() - 1);
    Stream.of(
            value,
            escaped,
            escaped.replace("/", "\\/"),
            URLEncoder.encode(value, UTF_8),
            Base64.getEncoder().withoutPadding().encodeToString(value.getBytes(UTF_8)))
        .forEach(form -> replacements.put(form, replacement));
  }

  public String redact(String text) {
    String clean = text;
    for (var replacement : replacements.entrySet()) {
      clean = clean.replace(replacement.getKey(), replacement.getValue());
    }
    return HINTS.stream().anyMatch(clean::contains)
        ? UNKNOWN_SECRET.matcher(clean).replaceAll(HIDDEN)
        : clean;
  }

  /** Redacts before it shortens, so that no secret survives by being cut in two. */
  public String excerpt(String text, int limit) {
    return Words.shorten(redact(text), limit);
  }
}
