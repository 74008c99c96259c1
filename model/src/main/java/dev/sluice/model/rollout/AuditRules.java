package dev.sluice.model.rollout;

import static java.util.stream.Collectors.toSet;

import dev.sluice.model.chat.Conversation;
import dev.sluice.model.evidence.Provenance;
import dev.sluice.model.evidence.Subject;
import dev.sluice.model.playbook.Check;
import dev.sluice.model.rollout.Entry.Audited;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;

/** The rule that rests on audited chat histories. */
public final class AuditRules {
  private AuditRules() {}

  /** Each conversation as it was last seen: a clean file does not take back what another showed. */
  public static List<Conversation> conversations(Rollout rollout) {
    var byName = new TreeMap<String, Conversation>();
    rollout
        .all(Audited.class)
        .forEach(
            audit -> audit.entry().conversations().forEach(one -> byName.put(one.name(), one)));
    return List.copyOf(byName.values());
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
              : check
                  .rule()
                  .freshness()
                  .staleness(subject, newest.at(), subject, now)
                  .map(why -> ruling.as(Status.STALE, why))
                  .orElse(ruling);
        })
        .orElse(Ruling.missing("No history has been audited yet."));
  }
}
