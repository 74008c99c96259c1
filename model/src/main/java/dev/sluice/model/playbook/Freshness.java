package dev.sluice.model.playbook;

import dev.sluice.model.evidence.Subject;
import dev.sluice.model.evidence.Subject.Facet;
import dev.sluice.model.text.Times;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What makes a result stale: a change in one of these facets, or its age. */
public record Freshness(List<Facet> facets, @Nullable Duration limit) {
  static final Freshness WIRE =
      new Freshness(
          List.of(
              Facet.VERSION,
              Facet.REMOVAL,
              Facet.PROBE_SETTINGS,
              Facet.BASELINE,
              Facet.TOPOLOGY,
              Facet.CATALOG),
          Duration.ofHours(24));

  static Freshness until(Facet... facets) {
    return new Freshness(List.of(facets), null);
  }

  static Freshness monthOr(Facet... facets) {
    return new Freshness(List.of(facets), Duration.ofDays(30));
  }

  /** Why a result of that subject and time no longer holds, if it does not. */
  public Optional<String> staleness(Subject then, Instant at, Subject current, Instant now) {
    return facets.stream()
        .filter(facet -> !then.agrees(current, facet))
        .findFirst()
        .map(facet -> facet.change() + " since it was shown.")
        .or(() ->
            Optional.ofNullable(limit)
                .filter(age -> now.isAfter(at.plus(age)))
                .map(age ->
                    "The result is from %s, and holds for %s."
                        .formatted(Times.ago(at, now), Times.about(age))));
  }
}
