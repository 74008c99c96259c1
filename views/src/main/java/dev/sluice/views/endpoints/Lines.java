package dev.sluice.views.endpoints;

import static java.util.Objects.requireNonNull;

import dev.sluice.model.rollout.Listing;
import dev.sluice.model.usecase.Rollouts;
import dev.sluice.views.desk.Desk;
import dev.sluice.views.parts.Tone;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.SequencedSet;
import java.util.function.BooleanSupplier;

/** Keeps the rows current, a few at a time, so that those which come into sight can go first. */
final class Lines {
  private static final Duration SLICE = Duration.ofMillis(40);

  /** Evidence ages, and sources change, with no new entry. */
  private static final Duration HOLDS = Duration.ofMinutes(1);

  /** A redraw costs more than a slice of judging, so rows out of sight are shown this seldom. */
  private static final Duration REDRAW = Duration.ofMillis(700);

  private static final int ROWS_AT_ONCE = 30;

  private final Desk desk;
  private final Runnable changed;
  private final BooleanSupplier wanted;
  private final Map<String, Line> byName = new LinkedHashMap<>();

  /**
   * What is still to be judged. A new listing adds to its end, so that a busy journal starves no
   * row.
   */
  private final SequencedSet<String> due = new LinkedHashSet<>();

  private final Map<String, Instant> judgedAt = new HashMap<>();

  /** The rows that the table has shown without a verdict, the latest first. */
  private final SequencedSet<String> awaited = new LinkedHashSet<>();

  private long drawn;
  private boolean judging;

  Lines(Desk desk, BooleanSupplier wanted, Runnable changed) {
    this.desk = desk;
    this.wanted = wanted;
    this.changed = changed;
  }

  Collection<Line> all() {
    return byName.values();
  }

  void refresh() {
    desk.read(
        desk.workbench().rollouts()::listings,
        listings -> {
          var before = Map.copyOf(byName);
          byName.clear();
          var moved = new ArrayList<String>();
          Instant oldest = desk.workbench().rollouts().now().minus(HOLDS);
          for (Listing listing : listings) {
            Line old = before.get(listing.name());
            if (old != null && !old.listing().equals(listing)) {
              moved.add(listing.name());
            }
            byName.put(
                listing.name(),
                old == null
                    ? Line.pending(listing)
                    : new Line(listing, old.judged(), old.problem()));
            if (old == null
                || judgedAt.getOrDefault(listing.name(), Instant.MIN).isBefore(oldest)
                || listing.endpoint().after() != null) {
              due.add(listing.name());
            }
          }
          moved.reversed().forEach(due::addFirst);
          // A renamed endpoint's old row is gone.
          due.retainAll(byName.keySet());
          awaited.retainAll(byName.keySet());
          changed.run();
          judgeSome();
        });
  }

  /** The table has put this line in a row. */
  void sighted(Line line) {
    if (line.waiting() && byName.containsKey(line.name())) {
      awaited.addFirst(line.name());
      if (awaited.size() > ROWS_AT_ONCE) {
        awaited.removeLast();
      }
    }
  }

  private void judgeSome() {
    if (judging || due.isEmpty() || !wanted.getAsBoolean()) {
      return;
    }
    judging = true;
    List<Listing> next =
        (awaited.isEmpty() ? due : awaited)
            .stream()
                .limit(ROWS_AT_ONCE)
                .map(name -> requireNonNull(byName.get(name)).listing())
                .toList();
    Rollouts rollouts = desk.workbench().rollouts();
    desk.work()
        .readAside(
            () -> {
              long deadline = System.nanoTime() + SLICE.toNanos();
              return next.stream()
                  .takeWhile(
                      listing -> listing.equals(next.getFirst()) || System.nanoTime() < deadline)
                  .map(listing -> Line.judge(listing, rollouts))
                  .toList();
            },
            judged -> {
              boolean wasAwaited = !awaited.isEmpty();
              // One that was written to meanwhile stays due.
              judged.stream()
                  .filter(this::isCurrent)
                  .forEach(line -> {
                    byName.put(line.name(), line);
                    judgedAt.put(line.name(), rollouts.now());
                    due.remove(line.name());
                    awaited.remove(line.name());
                  });
              judging = false;
              if ((wasAwaited && awaited.isEmpty())
                  || due.isEmpty()
                  || System.nanoTime() - drawn > REDRAW.toNanos()) {
                drawn = System.nanoTime();
                changed.run();
              }
              judgeSome();
            },
            problem -> {
              judging = false;
              desk.tell(Tone.BAD, problem);
            });
  }

  private boolean isCurrent(Line line) {
    Line listed = byName.get(line.name());
    return listed != null && listed.listing().equals(line.listing());
  }
}
