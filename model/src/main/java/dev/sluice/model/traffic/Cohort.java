package dev.sluice.model.traffic;

import dev.sluice.model.BadInput;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Who the canary is: some clients, by the start of their User-Agent, or one Worker version.
 *
 * @param margin the loss that still counts as no worse, in percentage points
 */
public record Cohort(List<String> clients, @Nullable String version, double margin) {
  public static final double USUAL_MARGIN = 1;

  public Cohort {
    clients =
        clients.stream().map(client -> BadInput.requireText(client, "A client's name")).toList();
    if (clients.isEmpty() == (version == null)) {
      throw new BadInput("A cohort is either some clients or one version.");
    }
    if (!(margin > 0 && margin <= 10)) {
      throw new BadInput("The margin is more than 0 and at most 10 points.");
    }
  }

  boolean holds(Tally tally) {
    return version != null
        ? version.equals(tally.version())
        : clients.stream().anyMatch(tally.client()::startsWith);
  }

  public String label() {
    return version != null ? "version " + version : String.join(", ", clients);
  }
}
