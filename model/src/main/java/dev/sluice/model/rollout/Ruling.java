package dev.sluice.model.rollout;

import static java.util.Comparator.comparing;

import dev.sluice.model.evidence.Evidence;
import dev.sluice.model.evidence.Exit;
import dev.sluice.model.evidence.Provenance;
import dev.sluice.model.evidence.Route;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A check's status, and why.
 *
 * @param entry the journal position that it rests on, or 0
 */
public record Ruling(
    Status status,
    @Nullable Provenance provenance,
    String reason,
    @Nullable Exit exit,
    long entry) {
  static Ruling of(Status status, Provenance provenance, String reason) {
    return new Ruling(status, provenance, reason, null, 0);
  }

  static Ruling missing(String reason) {
    return new Ruling(Status.MISSING, null, reason, null, 0);
  }

  /** The worst of a check's results. Where lanes differ, the reason says which one it concerns. */
  static Ruling worstOf(List<Evidence> results, Provenance provenance) {
    if (results.isEmpty()) {
      return missing("No result yet.");
    }
    Evidence worst = Collections.min(results, comparing(Evidence::outcome));
    Route route = worst.route();
    boolean singledOut =
        !Status.of(worst.outcome()).holds()
            && !results.stream().allMatch(result -> result.summary().equals(worst.summary()));
    String where = route != null && singledOut ? "On the " + route.label() + ": " : "";
    Exit exit =
        results.stream().map(Evidence::exit).filter(Objects::nonNull).findFirst().orElse(null);
    return new Ruling(Status.of(worst.outcome()), provenance, where + worst.summary(), exit, 0);
  }

  Ruling restingOn(Recorded<?> recorded) {
    return new Ruling(status, provenance, reason, exit, recorded.position());
  }

  Ruling through(@Nullable Exit taken) {
    return new Ruling(status, provenance, reason, taken, entry);
  }

  Ruling as(Status other, String why) {
    return new Ruling(other, provenance, why, exit, entry);
  }
}
