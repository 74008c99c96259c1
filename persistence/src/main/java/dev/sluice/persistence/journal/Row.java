package dev.sluice.persistence.journal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toMap;

import dev.sluice.model.BadInput;
import dev.sluice.model.evidence.Digest;
import dev.sluice.model.rollout.Entry;
import dev.sluice.model.rollout.Recorded;
import dev.sluice.model.text.Words;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import tools.jackson.core.JacksonException;

/**
 * An entry as it is stored. Its digest covers these very bytes and the digest of the same
 * endpoint's previous row, so that one endpoint's chain can be checked without the others.
 */
public record Row(
    long position, String endpoint, String at, String kind, String digest, String body) {
  private static final Map<String, Class<? extends Entry>> KINDS =
      Stream.of(Entry.class.getPermittedSubclasses())
          .collect(toMap(Row::kindOf, type -> type.asSubclass(Entry.class)));

  static Row of(long position, String endpoint, Instant at, Entry entry, String previous) {
    // Through bytes, so that half a surrogate pair is escaped here and not mangled by SQLite.
    String body = new String(StoredJson.MAPPER.writeValueAsBytes(entry), UTF_8);
    var unsealed = new Row(position, endpoint, at.toString(), kindOf(entry.getClass()), "", body);
    return new Row(
        position, endpoint, unsealed.at, unsealed.kind, unsealed.digestAfter(previous), body);
  }

  /** The known entries and then these rows', once each is shown to follow the one before it. */
  public static List<Recorded<?>> chain(List<Recorded<?>> known, List<Row> rows) {
    if (rows.isEmpty()) {
      return known;
    }
    var entries = new ArrayList<>(known);
    rows.forEach(
        row -> entries.add(row.after(entries.isEmpty() ? "" : entries.getLast().digest().hex())));
    return List.copyOf(entries);
  }

  private Recorded<?> after(String previous) {
    if (!digestAfter(previous).equals(digest)) {
      throw new BadInput(
          "Entry %d of %s does not match its digest: it was altered, or the entry before it was removed."
              .formatted(position, endpoint));
    }
    return new Recorded<>(position, Instant.parse(at), new Digest(digest), parse(kind, body));
  }

  static Entry parse(String kind, String body) {
    Class<? extends Entry> type = KINDS.get(kind);
    if (type == null) {
      throw new BadInput(
          "An entry is of a kind that this Sluice does not know: %s.".formatted(kind));
    }
    try {
      return StoredJson.MAPPER.readValue(body, type);
    } catch (JacksonException e) {
      throw new BadInput(
          "An entry of the kind %s is damaged: %s"
              .formatted(kind, Words.shorten(e.getOriginalMessage(), 200)),
          e);
    }
  }

  private String digestAfter(String previous) {
    return Digest.of(
            String.join("\n", previous, String.valueOf(position), endpoint, at, kind, body))
        .hex();
  }

  private static String kindOf(Class<?> type) {
    return type.getSimpleName().replaceAll("(?<=.)(?=[A-Z])", "-").toLowerCase(Locale.ROOT);
  }
}
