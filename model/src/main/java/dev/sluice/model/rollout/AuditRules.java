package dev.sluice.model.rollout;

import static java.util.Comparator.naturalOrder;
import static java.util.stream.Collectors.toSet;

import dev.sluice.model.chat.Conversation;
import dev.sluice.model.evidence.Provenance;
import dev.sluice.model.evidence.Subject;
import dev.sluice.model.playbook.Check;
import dev.sluice.model.rollout.Entry.Audited;
import dev.sluice.model.text.Words;
import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;

/** The rule that rests on audited chat histories. */
public final class AuditRules {
  private AuditRules() {}

  /** A conversation, and when it was audited. */
  private record Seen(Conversation conversation, Instant at) {}

  /** Each conversation as it was last seen: a clean file does not take back what another showed. */
  public static List<Conversation> conversations(Rollout rollout) {
    return lastSeen(rollout).stream().map(Seen::conversation).toList();
  }

  static Ruling ruling(Rollout rollout, Check check, Subject subject, Instant now) {
    Set<String> fixtures =
        rollout.newestFirst(Audited.class).map(audit -> audit.entry().fixture()).collect(toSet());
    Optional<Recorded<Audited>> ofOthers =
        rollout
            .newestFirst(Audited.class)
            .filter(audit ->
                audit.entry().conversations().stream()
                    .anyMatch(one -> !fixtures.contains(one.name())))
            .findFirst();
    return ofOthers
        .or(() -> rollout.latest(Audited.class))
        .map(newest -> {
          Ruling ruling =
              Ruling.worstOf(
                      List.of(Conversation.judge(check.id(), conversations(rollout))),
                      Provenance.IMPORTED)
                  .restingOn(newest);
          if (ruling.status() != Status.PASSED) {
            return ruling;
          }
          return ofOthers.isEmpty()
              ? ruling.as(
                  Status.INCONCLUSIVE,
                  "Only the reconnected conversation was audited. Audit the others too.")
              : staleness(
                      rollout, at -> check.rule().freshness().staleness(subject, at, subject, now))
                  .map(why -> ruling.as(Status.STALE, why))
                  .orElse(ruling);
        })
        .orElse(Ruling.missing("No history has been audited yet."));
  }

  /** Each conversation ages by its own audit, since a later one of another says nothing of it. */
  private static Optional<String> staleness(
      Rollout rollout, Function<Instant, Optional<String>> byAge) {
    List<Seen> stale =
        lastSeen(rollout).stream().filter(seen -> byAge.apply(seen.at()).isPresent()).toList();
    return stale.stream()
        .map(Seen::at)
        .min(naturalOrder())
        .flatMap(byAge)
        .map(why ->
            "%s Audit again: %s."
                .formatted(
                    why,
                    Words.some(stale.stream().map(seen -> seen.conversation().name()).toList())));
  }

  private static Collection<Seen> lastSeen(Rollout rollout) {
    var byName = new TreeMap<String, Seen>();
    for (Recorded<Audited> audit : rollout.all(Audited.class)) {
      audit
          .entry()
          .conversations()
          .forEach(one -> byName.put(one.name(), new Seen(one, audit.at())));
    }
    return byName.values();
  }
}
