package dev.sluice.model.rollout;

import static java.util.Comparator.naturalOrder;

import dev.sluice.model.evidence.Evidence;
import dev.sluice.model.evidence.Outcome;
import java.util.List;

/**
 * What checking an exported record found.
 *
 * @param endpoint empty if the record is too damaged to say
 * @param state what the record says of itself, such as DRAFT
 */
public record Verification(String endpoint, String state, List<Evidence> results) {
  public static final String DRAFT = "DRAFT";

  public Verification {
    results = List.copyOf(results);
  }

  public Outcome outcome() {
    return results.stream().map(Evidence::outcome).min(naturalOrder()).orElse(Outcome.INCONCLUSIVE);
  }

  public String headline() {
    return switch (outcome()) {
      case FAILED -> "This record does not verify.";
      case INCONCLUSIVE -> "This record cannot be wholly checked.";
      case PASSED, NOT_APPLICABLE ->
          state.equals(DRAFT)
              ? "This record of %s is intact, but it is a DRAFT: nobody has signed it."
                  .formatted(endpoint)
              : "This record of %s is intact, and %s.".formatted(endpoint, state);
    };
  }
}
