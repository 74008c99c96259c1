package dev.sluice.model.usecase;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toCollection;
import static java.util.stream.Collectors.toMap;

import dev.sluice.model.BadInput;
import dev.sluice.model.endpoint.Endpoint;
import dev.sluice.model.playbook.Playbook;
import dev.sluice.model.playbook.Rule;
import dev.sluice.model.rollout.Assessment;
import dev.sluice.model.rollout.Entry.Abandoned;
import dev.sluice.model.rollout.Entry.Added;
import dev.sluice.model.rollout.Entry.Archived;
import dev.sluice.model.rollout.Entry.Deployed;
import dev.sluice.model.rollout.Entry.Edited;
import dev.sluice.model.rollout.Entry.Resumed;
import dev.sluice.model.rollout.Entry.RolledBack;
import dev.sluice.model.rollout.Narration;
import dev.sluice.model.rollout.Rollout;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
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
  public Assessment add(Endpoint endpoint, Playbook playbook) {
    journal.atomically(() -> {
      tracked(endpoint.name())
          .ifPresent(holder -> {
            throw taken(endpoint.name(), holder);
          });
      requireFit(endpoint, playbook, Map.of());
      journal.append(endpoint.name(), rollouts.now(), new Added(endpoint, playbook.id()));
    });
    return rollouts.assess(endpoint.name());
  }

  /** Adds all of a list's new endpoints or none, and returns them. */
  public Set<EndpointList.Line> addAll(EndpointList list) {
    var fresh = new LinkedHashSet<EndpointList.Line>();
    journal.atomically(() -> {
      fresh.addAll(newIn(list));
      fresh.forEach(line ->
          journal.append(
              line.endpoint().name(),
              rollouts.now(),
              new Added(line.endpoint(), line.playbook().id())));
    });
    return fresh;
  }

  /** The lines that would be added. One that is tracked already must be just as the list has it. */
  public Set<EndpointList.Line> newIn(EndpointList list) {
    Map<String, EndpointList.Line> byName =
        list.lines().stream()
            .collect(toMap(line -> line.endpoint().name(), line -> line, (first, _) -> first));
    return list.lines().stream()
        .filter(line -> EndpointList.onLine(line.number(), () -> isNew(line, byName)))
        .collect(toCollection(LinkedHashSet::new));
  }

  private boolean isNew(EndpointList.Line line, Map<String, EndpointList.Line> listed) {
    String name = line.endpoint().name();
    EndpointList.Line first = requireNonNull(listed.get(name));
    if (!first.endpoint().equals(line.endpoint())) {
      throw new BadInput("Line %d has the name '%s' too.".formatted(first.number(), name));
    }
    Optional<Rollout> known = tracked(name);
    if (known
        .filter(rollout ->
            !rollout.endpoint().equals(line.endpoint())
                || !rollout.playbook().equals(line.playbook()))
        .isPresent()) {
      throw new BadInput(
          "There is already an endpoint '%s', with other settings. Edit it, or take it off the list."
              .formatted(name));
    }
    requireFit(line.endpoint(), line.playbook(), listed);
    return known.isEmpty() && first.equals(line);
  }

  private static BadInput taken(String name, Rollout holder) {
    return new BadInput(
        holder.endpoint().name().equals(name)
            ? "There is already an endpoint '%s'. Edit it, or choose another name.".formatted(name)
            : "'%s' is a former name of %s, and still leads there. Choose another name."
                .formatted(name, holder.endpoint().name()));
  }

  /** An abandoned rollout gives up its last name, to start again under. */
  private Optional<Rollout> tracked(String name) {
    return rollouts
        .find(name)
        .filter(rollout -> !rollout.abandoned() || !rollout.endpoint().name().equals(name));
  }

  /** Changes the settings. Making a drain easier to pass takes a reason. */
  public Assessment edit(String name, UnaryOperator<Endpoint> change, String reason) {
    return rollouts.record(
        name,
        rollout -> {
          Endpoint before = rollout.endpoint();
          Endpoint after = change.apply(before);
          boolean renamed = !after.name().equals(before.name());
          if (renamed) {
            rollouts
                .find(after.name())
                .filter(holder -> holder.id() != rollout.id())
                .ifPresent(holder -> {
                  throw taken(after.name(), holder);
                });
          }
          if (after.drain().quiet().compareTo(before.drain().quiet()) < 0
              || after.drain().gap().compareTo(before.drain().gap()) > 0) {
            BadInput.requireText(reason, "A reason for the shorter quiet window or the longer gap");
          }
          requireFit(after.named(before.name()), rollout.playbook(), Map.of());
          String note = (renamed ? "Its name was " + before.name() + ". " : "") + reason.strip();
          return after.equals(before) ? List.of() : List.of(new Edited(after, note.strip()));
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

  /**
   * Returns a rollout to its last rollback point, even a signed one. Its sign-off stays in the
   * history.
   */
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

  /** Takes a rollout that finished early on to its next stage. Its sign-off stands. */
  public Assessment resume(String name) {
    journal.atomically(() -> {
      if (!rollouts.rollout(name).finishedEarly()) {
        throw new BadInput(name + " did not finish early, so there is nothing to resume.");
      }
      journal.append(name, rollouts.now(), new Resumed());
    });
    return rollouts.assess(name);
  }

  /**
   * An archived endpoint is left out of lists and of runs of the whole fleet. Nothing of it is
   * lost.
   */
  public void archive(String name, boolean archived) {
    journal.atomically(() -> {
      if (rollouts.archived(name) != archived) {
        journal.append(name, rollouts.now(), new Archived(archived));
      }
    });
  }

  public Assessment abandon(String name, String reason) {
    return rollouts.record(
        name, _ -> List.of(new Abandoned(BadInput.requireText(reason, "A reason"))));
  }

  /** Its staging endpoint may be among others that are about to be added. */
  private void requireFit(
      Endpoint endpoint, Playbook playbook, Map<String, EndpointList.Line> listed) {
    if (endpoint.server() == null && playbook.has(Rule.Basis.PROBE)) {
      throw new BadInput("A URL is needed.");
    }
    if (endpoint.after() != null && !playbook.has(Rule.Basis.STAGING)) {
      throw new BadInput("The %s follows no staging endpoint.".formatted(playbook.title()));
    }
    var waiting =
        new HashSet<>(
            Set.of(rollouts.find(endpoint.name()).map(Rollout::endpoint).orElse(endpoint).name()));
    for (String name = endpoint.after(); name != null; ) {
      Endpoint staging =
          listed.containsKey(name)
              ? listed.get(name).endpoint()
              : rollouts.rollout(name).endpoint();
      if (!waiting.add(staging.name())) {
        throw new BadInput("Two endpoints cannot wait for each other.");
      }
      name = staging.after();
    }
  }

  private static @Nullable String versionId(String text) {
    return text.isBlank() ? null : text.strip();
  }
}
