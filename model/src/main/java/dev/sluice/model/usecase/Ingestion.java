package dev.sluice.model.usecase;

import static java.util.stream.Collectors.toSet;

import dev.sluice.model.BadInput;
import dev.sluice.model.endpoint.Endpoint;
import dev.sluice.model.playbook.Rule;
import dev.sluice.model.rollout.Assessment;
import dev.sluice.model.rollout.Entry.Declaration;
import dev.sluice.model.rollout.Entry.Imported;
import dev.sluice.model.rollout.Rollout;
import dev.sluice.model.text.Times;
import dev.sluice.model.traffic.ImportSummary;
import dev.sluice.model.traffic.LogFormat;
import dev.sluice.model.traffic.Traffic;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.function.DoubleConsumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The verb that takes in logs. An import is all or nothing. */
public final class Ingestion {
  private static final Duration CLOCK_SKEW = Duration.ofHours(1);

  private final Journal journal;
  private final Rollouts rollouts;
  private final LogReader reader;
  private final Trials trials;

  Ingestion(Journal journal, Rollouts rollouts, LogReader reader, Trials trials) {
    this.trials = trials;
    this.journal = journal;
    this.rollouts = rollouts;
    this.reader = reader;
  }

  public ImportSummary ingest(
      String name, List<Path> paths, @Nullable Declaration declaration, DoubleConsumer progress) {
    if (declaration != null) {
      requireSound(declaration);
    }
    Rollout rollout = rollouts.unfinished(name, Rule.Basis.DRAIN);
    LogReader.Reading reading = reader.read(paths, scope(rollout), progress);
    if (reading.traffic().period().isEmpty()) {
      throw new BadInput(
          "The logs hold no request to %s, so nothing was stored. %s"
              .formatted(
                  rollout.endpoint().probe().url(), String.join(" ", reading.summary().notes()))
              .strip());
    }
    store(name, reading, declaration);
    trials.searchImported(name, paths);
    return reading.summary();
  }

  /**
   * Stores what a live tail printed, with notes on its gaps. Returns whether there was anything.
   */
  public boolean watched(
      String name, Function<LogReader.Scope, LogReader.Reading> read, List<String> notes) {
    LogReader.Reading reading = read.apply(scope(rollouts.unfinished(name, Rule.Basis.DRAIN)));
    ImportSummary was = reading.summary();
    var summary =
        new ImportSummary(
            List.of("the live tail"),
            was.formats(),
            was.requests(),
            was.repeated(),
            was.ignored(),
            was.damaged(),
            Stream.concat(notes.stream(), was.notes().stream()).toList());
    long before = rollouts.rollout(name).position();
    return store(name, new LogReader.Reading(reading.traffic(), summary, reading.digests()), null)
            .rollout()
            .position()
        > before;
  }

  private LogReader.Scope scope(Rollout rollout) {
    Endpoint endpoint = rollout.endpoint();
    return new LogReader.Scope(
        endpoint.trafficUrls(),
        endpoint.drain().resolution(),
        null,
        minute -> journal.countedEvents(rollout.id(), minute));
  }

  private Assessment store(
      String name, LogReader.Reading reading, @Nullable Declaration declaration) {
    Traffic read = reading.traffic();
    read.period()
        .filter(period -> period.end().isAfter(rollouts.now().plus(CLOCK_SKEW)))
        .ifPresent(period -> {
          throw new BadInput(
              "The logs reach into the future, to %s. Check this computer's clock and the logs' time zone."
                  .formatted(Times.minute(period.end())));
        });
    return rollouts.record(
        name,
        rollout -> {
          Traffic known = rollouts.traffic(rollout);
          Traffic merged =
              Traffic.merge(List.of(known, read), rollout.endpoint().drain().resolution());
          if (declaration != null) {
            requireSight(declaration, read, merged);
          }
          if (declaration == null && merged.equals(known)) {
            return List.of();
          }
          journal.countEvents(rollout.id(), reading.digests());
          return List.of(new Imported(journal.store(read), reading.summary(), declaration));
        });
  }

  private void requireSound(Declaration declaration) {
    BadInput.requireText(declaration.by(), "The name of whoever declares the logs complete");
    if (!declaration.period().length().isPositive()
        || declaration.period().end().isAfter(rollouts.now())) {
      throw new BadInput(
          "A period declared complete must start before it ends, and must have ended.");
    }
  }

  /**
   * A declaration fills the gaps in a log. It cannot give sight to a blind one, or stand in for
   * one.
   */
  private static void requireSight(Declaration declaration, Traffic read, Traffic merged) {
    Set<LogFormat> seeing =
        merged.feeds().stream()
            .filter(Traffic.Feed::seesSessions)
            .map(Traffic.Feed::format)
            .collect(toSet());
    if (read.feeds().stream()
        .noneMatch(
            feed -> seeing.contains(feed.format()) && feed.heard().touch(declaration.period()))) {
      throw new BadInput(
          "The declared period holds no event from a source that sees session ids, so nothing was"
              + " stored.");
    }
  }
}
