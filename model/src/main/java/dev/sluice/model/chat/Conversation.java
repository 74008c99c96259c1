package dev.sluice.model.chat;

import static dev.sluice.model.text.Words.count;
import static java.util.Comparator.naturalOrder;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import dev.sluice.model.evidence.Evidence;
import dev.sluice.model.evidence.Outcome;
import dev.sluice.model.text.Words;
import java.util.Collection;
import java.util.List;
import java.util.Map;

/** How many entries one stored conversation has, and how many of them AI SDK 7 would not take. */
public record Conversation(String name, long entries, long system, long data, long unreadable) {
  public static Conversation of(String name, List<Message> messages) {
    Map<String, Long> roles = messages.stream().collect(groupingBy(Message::role, counting()));
    return new Conversation(
        name,
        messages.size(),
        roles.getOrDefault("system", 0L),
        roles.getOrDefault("data", 0L),
        roles.getOrDefault("", 0L));
  }

  public Outcome outcome() {
    return system + data > 0
        ? Outcome.FAILED
        : unreadable > 0 ? Outcome.INCONCLUSIVE : Outcome.PASSED;
  }

  public static Evidence judge(String check, Collection<Conversation> all) {
    long entries = all.stream().mapToLong(Conversation::entries).sum();
    Outcome worst =
        all.stream()
            .map(Conversation::outcome)
            .min(naturalOrder())
            .filter(_ -> entries > 0)
            .orElse(Outcome.INCONCLUSIVE);
    List<String> named =
        all.stream()
            .filter(one -> one.outcome() == worst)
            .map(one ->
                "%s (%d system, %d data, %d unreadable)"
                    .formatted(one.name(), one.system(), one.data(), one.unreadable()))
            .toList();
    return Evidence.of(
        check,
        worst,
        entries == 0
            ? "The audited histories are empty."
            : switch (worst) {
              case FAILED ->
                  "System messages are stored in %d of %s: %s."
                      .formatted(
                          named.size(), count(all.size(), "conversation"), Words.some(named));
              case INCONCLUSIVE -> "Some entries cannot be read: " + Words.some(named) + ".";
              case PASSED, NOT_APPLICABLE ->
                  "No system message among %s in %s."
                      .formatted(
                          count(entries, "entry", "entries"), count(all.size(), "conversation"));
            });
  }
}
