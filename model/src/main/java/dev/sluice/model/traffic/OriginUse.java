package dev.sluice.model.traffic;

import static java.util.Comparator.comparingLong;

import java.util.List;
import java.util.stream.Stream;

/** One Origin: how often the logs show it, and whether it is on the approved list. */
public record OriginUse(String origin, long requests, boolean approved) {
  /** Busiest first. */
  public static List<OriginUse> of(Traffic traffic, List<String> approved) {
    return Stream.concat(traffic.origins().keySet().stream(), approved.stream())
        .distinct()
        .map(origin ->
            new OriginUse(
                origin, traffic.origins().getOrDefault(origin, 0L), approved.contains(origin)))
        .sorted(comparingLong(OriginUse::requests).reversed())
        .toList();
  }

  public String standing() {
    return approved ? "approved" : "not approved: enforcement refuses it";
  }
}
