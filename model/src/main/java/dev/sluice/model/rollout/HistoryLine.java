package dev.sluice.model.rollout;

import static dev.sluice.model.text.Words.slug;

import dev.sluice.model.BadInput;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/**
 * One entry in words.
 *
 * @param changes for a run, what differs from the run before it
 */
public record HistoryLine(long position, Instant at, String text, List<String> changes) {
  public static List<HistoryLine> of(List<Recorded<?>> entries) {
    var lines = new ArrayList<HistoryLine>();
    Run previous = null;
    for (Recorded<?> recorded : entries) {
      List<String> changes = List.of();
      if (recorded.entry() instanceof Entry.Probed probed) {
        changes = previous == null ? List.of() : between(previous, probed.run());
        previous = probed.run();
      }
      lines.add(
          new HistoryLine(
              recorded.position(), recorded.at(), Narration.of(recorded.entry()), changes));
    }
    return lines;
  }

  public boolean mentions(String wanted) {
    return Stream.concat(Stream.of(text), changes.stream())
        .anyMatch(part ->
            part.toLowerCase(Locale.ROOT).contains(wanted.strip().toLowerCase(Locale.ROOT)));
  }

  /** What differs between any two runs, by their positions. */
  public static List<String> between(List<Recorded<?>> entries, long one, long other) {
    return between(runAt(entries, Math.min(one, other)), runAt(entries, Math.max(one, other)));
  }

  private static Run runAt(List<Recorded<?>> entries, long position) {
    return entries.stream()
        .filter(recorded -> recorded.position() == position)
        .flatMap(recorded -> recorded.as(Entry.Probed.class))
        .findFirst()
        .orElseThrow(
            () -> new BadInput("Entry %d is not a run of this endpoint.".formatted(position)))
        .entry()
        .run();
  }

  private static List<String> between(Run before, Run after) {
    Map<String, String> old = outcomes(before);
    Map<String, String> now = outcomes(after);
    return Stream.concat(now.keySet().stream(), old.keySet().stream())
        .distinct()
        .filter(key -> !Objects.equals(old.get(key), now.get(key)))
        .map(key ->
            "%s: %s → %s"
                .formatted(key, old.getOrDefault(key, "not run"), now.getOrDefault(key, "not run")))
        .toList();
  }

  private static Map<String, String> outcomes(Run run) {
    var outcomes = new LinkedHashMap<String, String>();
    outcomes.put("topology", slug(run.topology()));
    run.results()
        .forEach(result ->
            outcomes.put(
                result.check()
                    + (result.route() == null ? "" : " on the " + result.route().label()),
                slug(result.outcome())));
    return outcomes;
  }
}
