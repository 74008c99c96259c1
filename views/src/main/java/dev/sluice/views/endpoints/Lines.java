package dev.sluice.views.endpoints;

import static java.util.Objects.requireNonNull;

import dev.sluice.model.rollout.Listing;
import dev.sluice.model.usecase.Rollouts;
import dev.sluice.views.desk.Desk;
import dev.sluice.views.parts.Tone;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.SequencedSet;
import java.util.function.BooleanSupplier;

/** Keeps the rows current, a few at a time, so that no other reading waits behind a whole fleet. */
final class Lines {
  private static final Duration SLICE = Duration.ofMillis(30);

  private final Desk desk;
  private final Runnable changed;
  private final BooleanSupplier wanted;
  private final Map<String, Line> byName = new LinkedHashMap<>();

  /**
   * What is still to be judged. A new listing adds to its end, so that a busy journal starves no
   * row.
   */
  private final SequencedSet<String> due = new LinkedHashSet<>();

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
          var moved = new ArrayList<String>();
          for (Listing listing : listings) {
            Line old = byName.get(listing.name());
            if (old != null && !old.listing().equals(listing)) {
              moved.add(listing.name());
            }
            byName.put(
                listing.name(),
                old == null
                    ? Line.pending(listing)
                    : new Line(listing, old.judged(), old.problem()));
            due.add(listing.name());
          }
          moved.reversed().forEach(due::addFirst);
          changed.run();
          judgeSome();
        });
  }

  /** Moves rows that are in sight, and not judged yet, to the front. */
  void prefer(List<Line> shown) {
    shown.reversed().stream()
        .filter(Line::waiting)
        .map(Line::name)
        .filter(due::contains)
        .forEach(due::addFirst);
  }

  private void judgeSome() {
    if (judging || due.isEmpty() || !wanted.getAsBoolean()) {
      return;
    }
    judging = true;
    List<Listing> next =
        due.stream().limit(50).map(name -> requireNonNull(byName.get(name)).listing()).toList();
    Rollouts rollouts = desk.workbench().rollouts();
    desk.work()
        .read(
            () -> {
              long deadline = System.nanoTime() + SLICE.toNanos();
              return next.stream()
                  .takeWhile(
                      listing -> listing.equals(next.getFirst()) || System.nanoTime() < deadline)
                  .map(listing -> Line.judge(listing, rollouts))
                  .toList();
            },
            judged -> {
              judged.forEach(line -> {
                byName.put(line.name(), line);
                due.remove(line.name());
              });
              judging = false;
              changed.run();
              judgeSome();
            },
            problem -> {
              judging = false;
              desk.tell(Tone.BAD, problem);
            });
  }
}
