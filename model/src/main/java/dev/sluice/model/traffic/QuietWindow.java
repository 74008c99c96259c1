package dev.sluice.model.traffic;

import static java.util.Comparator.naturalOrder;
import static java.util.stream.Collectors.groupingBy;

import dev.sluice.model.text.Times;
import java.time.Duration;
import java.util.TreeMap;

/** How long legacy clients must stay away, and why. */
public record QuietWindow(Duration length, String reason) {
  public static final String AS_SET = "As set.";

  public static QuietWindow asSet(DrainSettings settings) {
    return new QuietWindow(
        settings.quiet(),
        settings.fixedBecause() == null
            ? AS_SET
            : "Fixed by the operator: " + settings.fixedBecause());
  }

  /** Twice the longest pause after which a client came back, so that a quiet Sunday is no drain. */
  public static QuietWindow grown(Traffic traffic, DrainSettings settings) {
    QuietWindow longest = asSet(settings);
    if (settings.fixedBecause() != null) {
      return longest;
    }
    var byClient = new TreeMap<String, Spans>();
    traffic.sessions().stream()
        .collect(groupingBy(Session::client))
        .forEach((client, sessions) ->
            byClient.put(client, Spans.union(sessions, Session::active, Duration.ZERO)));
    if (!traffic.counted().isEmpty()) {
      byClient.put("A legacy client", traffic.activity());
    }
    for (var client : byClient.entrySet()) {
      Duration pause =
          client.getValue().pauses().map(Span::length).max(naturalOrder()).orElse(Duration.ZERO);
      if (pause.multipliedBy(2).compareTo(longest.length) > 0) {
        longest =
            new QuietWindow(
                pause.multipliedBy(2),
                "%s came back after %s, so the window is twice that."
                    .formatted(client.getKey(), Times.about(pause)));
      }
    }
    return longest;
  }
}
