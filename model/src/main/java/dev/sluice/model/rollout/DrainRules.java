package dev.sluice.model.rollout;

import static dev.sluice.model.text.Words.count;
import static java.util.Objects.requireNonNullElse;

import dev.sluice.model.evidence.Digest;
import dev.sluice.model.evidence.Exit;
import dev.sluice.model.evidence.Provenance;
import dev.sluice.model.evidence.Topology;
import dev.sluice.model.rollout.Entry.Declaration;
import dev.sluice.model.rollout.Entry.Deployed;
import dev.sluice.model.rollout.Entry.Imported;
import dev.sluice.model.rollout.Entry.Probed;
import dev.sluice.model.text.Times;
import dev.sluice.model.text.Words;
import dev.sluice.model.traffic.Drain;
import dev.sluice.model.traffic.QuietWindow;
import dev.sluice.model.traffic.Session;
import dev.sluice.model.traffic.Span;
import dev.sluice.model.traffic.Spans;
import dev.sluice.model.traffic.Traffic;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The rules that rest on imported traffic. */
final class DrainRules {
  private final Rollout rollout;
  private final Traffic traffic;
  private final Spans declared;
  private final QuietWindow quiet;
  private final Drain now;

  DrainRules(Rollout rollout, Surroundings around) {
    this.rollout = rollout;
    traffic = around.traffic();
    declared =
        Spans.join(
            rollout.all(Imported.class).stream()
                .flatMap(imported -> Stream.ofNullable(imported.entry().declaration()))
                .map(Declaration::period),
            Duration.ZERO);
    quiet = QuietWindow.grown(traffic, rollout.endpoint().drain());
    // A server's clock may run ahead of this one, and its activity must not hide in the future.
    now =
        at(
            traffic
                .lastActivity(Long.MAX_VALUE)
                .filter(around.now()::isBefore)
                .orElse(around.now()));
  }

  Drain now() {
    return now;
  }

  /** Changes when a client that was not acknowledged is left with only a stream. */
  String streamsKey() {
    return Digest.ofParts(streamClients()).brief();
  }

  Ruling finished() {
    return ruling(now);
  }

  Ruling streams() {
    if (now.coverage().newest() == null) {
      return Ruling.missing(now.reason());
    }
    List<String> clients = streamClients();
    return clients.isEmpty()
        ? imported(Status.NOT_APPLICABLE, "No session holds only a stream.")
        : imported(
            Status.INCONCLUSIVE,
            "Removal will cut %s, held by %s."
                .formatted(
                    count(now.census().streamOnly().size(), "stream-only session"),
                    Words.some(clients)));
  }

  /** After the removal old ids are still answered with 200, so only the time before it counts. */
  Ruling held() {
    Optional<Instant> removed = removal(rollout);
    if (removed.isEmpty()) {
      return Ruling.missing("No run has seen the lane gone yet.");
    }
    Instant authorised = rollout.removalAuthorised().orElseThrow().at();
    Span between = Span.of(authorised, removed.get());
    if (traffic.activity().touch(between)) {
      return imported(
          Status.FAILED,
          "A legacy client came back between the authorisation and the removal at "
              + Times.minute(removed.get())
              + ".");
    }
    Drain then = at(removed.get());
    Ruling ruling = ruling(then);
    if (!ruling.status().holds()) {
      return ruling;
    }
    // Logs that end a little before the removal hold for a drain, but say nothing of those minutes.
    boolean reaches = now.coverage().newest() != null && now.coverage().holes(between).isEmpty();
    return reaches
        ? ruling
        : ruling.as(
            Status.INCONCLUSIVE,
            "The logs do not cover the time up to the removal at "
                + Times.minute(removed.get())
                + ".");
  }

  /** The last deployment before the run that first saw the lane gone, or else that run. */
  static Optional<Instant> removal(Rollout rollout) {
    long authorised = rollout.removalAuthorised().map(Recorded::position).orElse(Long.MAX_VALUE);
    Instant deployed = null;
    Instant removed = null;
    for (Recorded<?> recorded :
        rollout.history().stream()
            .dropWhile(earlier -> earlier.position() <= authorised)
            .toList()) {
      if (recorded.entry() instanceof Deployed) {
        deployed = recorded.at();
      } else if (recorded.entry() instanceof Probed probed && probed.run().sessionful()) {
        deployed = null;
        removed = null;
      } else if (recorded.entry() instanceof Probed probed
          && probed.run().topology() != Topology.UNKNOWN
          && removed == null) {
        removed = requireNonNullElse(deployed, recorded.at());
      }
    }
    return Optional.ofNullable(removed);
  }

  private Drain at(Instant moment) {
    return Drain.judge(traffic, declared, rollout.endpoint().drain(), quiet, moment);
  }

  private List<String> streamClients() {
    return now.census().streamOnly().stream().map(Session::client).distinct().sorted().toList();
  }

  private Ruling ruling(Drain drain) {
    if (traffic.period().isEmpty()) {
      return Ruling.missing(drain.reason());
    }
    Status status =
        switch (drain.state()) {
          case DRAINED -> Status.PASSED;
          case DRAINING -> Status.FAILED;
          case UNKNOWN -> drain.aged() ? Status.STALE : Status.INCONCLUSIVE;
        };
    Ruling ruling = imported(status, drain.reason());
    return drain.declared() && status == Status.PASSED
        ? new Ruling(
            status, Provenance.ATTESTED, drain.reason(), Exit.DECLARED_COVERAGE, ruling.entry())
        : ruling;
  }

  private Ruling imported(Status status, String reason) {
    Ruling ruling = Ruling.of(status, Provenance.IMPORTED, reason);
    return rollout.latest(Imported.class).map(ruling::restingOn).orElse(ruling);
  }
}
