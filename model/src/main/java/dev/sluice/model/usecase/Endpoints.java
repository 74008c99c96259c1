package dev.sluice.model.usecase;

import static java.util.function.Predicate.not;

import dev.sluice.model.BadInput;
import dev.sluice.model.endpoint.Endpoint;
import dev.sluice.model.playbook.McpMigration;
import dev.sluice.model.rollout.Assessment;
import dev.sluice.model.rollout.Entry.Abandoned;
import dev.sluice.model.rollout.Entry.Added;
import dev.sluice.model.rollout.Entry.Deployed;
import dev.sluice.model.rollout.Entry.Edited;
import dev.sluice.model.rollout.Entry.RolledBack;
import dev.sluice.model.rollout.Narration;
import dev.sluice.model.rollout.Rollout;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** The verbs that start, change and end a rollout. */
public final class Endpoints {
  private final Journal journal;
  private final Rollouts rollouts;

  Endpoints(Journal journal, Rollouts rollouts) {
    this.journal = journal;
    this.rollouts = rollouts;
  }

  /** Registers an endpoint. Nothing is sent to it. */
  public Assessment add(Endpoint endpoint) {
    journal.atomically(() -> {
      if (rollouts.find(endpoint.name()).filter(not(Rollout::abandoned)).isPresent()) {
        throw new BadInput(
            "There is already an endpoint '%s'. Edit it, or choose another name."
                .formatted(endpoint.name()));
      }
      requireStaging(endpoint);
      journal.append(
          endpoint.name(), rollouts.now(), new Added(endpoint, McpMigration.PLAYBOOK.id()));
    });
    return rollouts.assess(endpoint.name());
  }

  /** Changes the settings. Making a drain easier to pass takes a reason. */
  public Assessment edit(String name, UnaryOperator<Endpoint> change, String reason) {
    return rollouts.record(
        name,
        rollout -> {
          Endpoint before = rollout.endpoint();
          Endpoint after = change.apply(before);
          if (!after.name().equals(name)) {
            throw new BadInput("An endpoint keeps its name: its evidence is filed under it.");
          }
          if (after.drain().quiet().compareTo(before.drain().quiet()) < 0
              || after.drain().gap().compareTo(before.drain().gap()) > 0) {
            BadInput.requireText(reason, "A reason for the shorter quiet window or the longer gap");
          }
          requireStaging(after);
          return after.equals(before) ? List.of() : List.of(new Edited(after, reason.strip()));
        });
  }

  public Assessment deployed(String name, String version) {
    return deployed(name, version, Map.of());
  }

  /** With what Wrangler says is live. During a split, the version picks the candidate. */
  public Assessment deployed(String name, String version, Map<String, Double> live) {
    List<String> candidates =
        live.keySet().stream().filter(id -> id.startsWith(version.strip())).toList();
    if (!live.isEmpty() && candidates.size() != 1) {
      throw new BadInput("Pick the candidate among what is live: " + Narration.split(live) + ".");
    }
    return rollouts.record(
        name,
        _ ->
            List.of(
                new Deployed(live.isEmpty() ? versionId(version) : candidates.getFirst(), live)));
  }

  /** Returns a rollout to stage 3, even a signed one. Its sign-off stays in the history. */
  public Assessment rolledBack(String name, String reason, String version) {
    var entry = new RolledBack(BadInput.requireText(reason, "A reason"), versionId(version));
    journal.atomically(() -> {
      if (rollouts.rollout(name).abandoned()) {
        throw new BadInput("The rollout of %s is abandoned.".formatted(name));
      }
      journal.append(name, rollouts.now(), entry);
    });
    return rollouts.assess(name);
  }

  public Assessment abandon(String name, String reason) {
    return rollouts.record(
        name, _ -> List.of(new Abandoned(BadInput.requireText(reason, "A reason"))));
  }

  private void requireStaging(Endpoint endpoint) {
    for (String staging = endpoint.after();
        staging != null;
        staging = rollouts.rollout(staging).endpoint().after()) {
      if (staging.equals(endpoint.name())) {
        throw new BadInput("Two endpoints cannot wait for each other.");
      }
    }
  }

  private static @Nullable String versionId(String text) {
    return text.isBlank() ? null : text.strip();
  }
}
