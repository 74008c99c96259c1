package dev.sluice.model.rollout;

import static dev.sluice.model.text.Words.count;
import static java.util.Comparator.naturalOrder;

import dev.sluice.model.evidence.Provenance;
import dev.sluice.model.evidence.Subject;
import dev.sluice.model.playbook.Check;
import dev.sluice.model.rollout.Entry.ClientUpgraded;
import dev.sluice.model.text.Times;
import dev.sluice.model.traffic.Drain;
import dev.sluice.model.traffic.Session;
import dev.sluice.model.traffic.Span;
import dev.sluice.model.traffic.Tally;
import dev.sluice.model.traffic.Traffic;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The client's half of test 7, from what the traffic shows around its upgrade. */
record UpgradeRules(Rollout rollout, Subject subject, Drain drain) {
  Ruling ruling(Check check) {
    return rollout
        .latest(ClientUpgraded.class)
        .map(named -> {
          Ruling ruling = judge(named.entry().client(), named.entry().at()).restingOn(named);
          return check
              .rule()
              .freshness()
              .staleness(named.entry().subject(), named.at(), subject, drain.at())
              .map(why -> ruling.as(Status.STALE, why))
              .orElse(ruling);
        })
        .orElse(Ruling.missing("No upgraded client is named for test 7."));
  }

  private Ruling judge(String client, Instant upgraded) {
    Traffic traffic = drain.census().traffic();
    Span after = new Span(upgraded.toEpochMilli() + 1, Long.MAX_VALUE);
    Map<Boolean, List<Session>> byAge =
        traffic.sessions().stream()
            .filter(session -> session.client().startsWith(client))
            .collect(
                Collectors.partitioningBy(
                    session -> session.active().first().filter(upgraded::isAfter).isPresent()));
    List<Session> old = byAge.getOrDefault(true, List.of());
    List<Session> fresh = byAge.getOrDefault(false, List.of());
    if (old.isEmpty()) {
      return imported(
          Status.INCONCLUSIVE,
          "The logs show no session of %s from before %s."
              .formatted(client, Times.minute(upgraded)));
    }
    if (old.stream()
        .anyMatch(session ->
            Stream.of(session.active(), session.streaming(), session.refused())
                .anyMatch(spans -> spans.touch(after)))) {
      return imported(
          Status.FAILED, client + " went on sending its old session id after the upgrade.");
    }
    Optional<Instant> firstFresh =
        fresh.stream().flatMap(session -> session.active().first().stream()).min(naturalOrder());
    Duration idle = rollout.endpoint().drain().idle();
    Span watched = Span.of(upgraded, upgraded.plus(idle));
    if (traffic.resumes().entrySet().stream()
        .anyMatch(agent -> agent.getKey().startsWith(client) && agent.getValue().touch(watched))) {
      return imported(
          Status.FAILED,
          client + " sent Last-Event-ID after the upgrade: it took a reconnect for a resume.");
    }
    boolean stateless =
        traffic.tallies().stream()
            .anyMatch(tally ->
                tally.client().startsWith(client)
                    && tally.last() > upgraded.toEpochMilli()
                    && tally.of(Tally.Count.MODERN) + tally.of(Tally.Count.SESSIONLESS) > 0);
    if (firstFresh.isEmpty() && !stateless) {
      return imported(Status.INCONCLUSIVE, "The logs do not show " + client + " connecting again.");
    }
    return drain.coverage().holes(watched).isEmpty()
        ? imported(
            Status.PASSED,
            "%s left %s at its upgrade, and connected afresh with no Last-Event-ID."
                .formatted(client, count(old.size(), "session")))
        : imported(
            Status.INCONCLUSIVE,
            "The logs do not cover the %s after the upgrade, so the old ids may not be quiet."
                .formatted(Times.about(idle)));
  }

  private static Ruling imported(Status status, String reason) {
    return Ruling.of(status, Provenance.IMPORTED, reason);
  }
}
