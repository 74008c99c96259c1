package dev.sluice.model.traffic;

import static java.util.function.Predicate.not;
import static java.util.stream.Collectors.toCollection;
import static java.util.stream.Collectors.toSet;

import dev.sluice.model.traffic.Measure.Finding;
import dev.sluice.model.traffic.Tally.Count;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;

/** A cohort beside the rest, over the hours in which both made requests. */
public record Canary(Cohort cohort, int hours, List<Measure> measures) {
  public Canary {
    measures = List.copyOf(measures);
  }

  /**
   * Of the cohort's tallies, only those that pass the test count: the ones of what is now deployed.
   */
  public static Canary judge(Traffic traffic, Cohort cohort, Predicate<Tally> current) {
    List<Tally> inside = traffic.tallies().stream().filter(cohort::holds).filter(current).toList();
    List<Tally> outside = traffic.tallies().stream().filter(not(cohort::holds)).toList();
    Set<Long> shared = inside.stream().map(Tally::hour).collect(toCollection(HashSet::new));
    shared.retainAll(outside.stream().map(Tally::hour).collect(toSet()));
    var groups = new Groups(sum(inside, shared), sum(outside, shared), cohort.margin() / 100);
    // A source that cannot see inside a 200 can still show that the cohort is worse.
    Measure crashes =
        groups.measure(
            "Errors that an operator would see", true, Count.SERVER_ERROR, Tally::requests);
    return new Canary(
        cohort,
        shared.size(),
        List.of(
            groups.inspected(
                "Tool calls that do not complete", true, Count.TOOL_CALL_FAILED, Count.TOOL_CALL),
            groups.inspected(
                "Prompts and resources not read", false, Count.READ_FAILED, Count.READ),
            groups.measure("Failed authentication", false, Count.AUTH_FAILED, Tally::requests),
            groups.measure("Refused Origins", false, Count.ORIGIN_REFUSED, Tally::requests),
            groups.measure("Reconnecting", false, Count.RECONNECT, Tally::requests),
            crashes.finding() == Finding.WORSE
                ? crashes
                : groups.inspected(crashes.name(), true, Count.ERROR, Count.INSPECTED)));
  }

  public Optional<Measure> worse() {
    return measures.stream().filter(measure -> measure.finding() == Finding.WORSE).findFirst();
  }

  /** The first measure that must be shown no worse, and is not. */
  public Optional<Measure> unsettled() {
    return measures.stream()
        .filter(measure -> measure.needed() && measure.finding() != Finding.NO_WORSE)
        .findFirst();
  }

  private static Tally sum(List<Tally> tallies, Set<Long> hours) {
    return tallies.stream()
        .filter(tally -> hours.contains(tally.hour()))
        .reduce(new Tally(0, "", "", 0, Map.of()), Tally::plus);
  }

  private record Groups(Tally cohort, Tally rest, double margin) {
    Measure measure(String name, boolean needed, Count hits, ToLongFunction<Tally> of) {
      return Measure.of(
          name,
          needed,
          cohort.of(hits),
          of.applyAsLong(cohort),
          rest.of(hits),
          of.applyAsLong(rest),
          margin);
    }

    Measure inspected(String name, boolean needed, Count hits, Count of) {
      Measure measure = measure(name, needed, hits, tally -> tally.of(of));
      return Stream.of(cohort, rest)
              .anyMatch(group -> group.requests() > 0 && group.of(Count.INSPECTED) == 0)
          ? measure.unseen()
          : measure;
    }
  }
}
