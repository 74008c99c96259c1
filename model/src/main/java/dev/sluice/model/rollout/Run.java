package dev.sluice.model.rollout;

import static dev.sluice.model.text.Words.count;

import dev.sluice.model.catalog.Change;
import dev.sluice.model.evidence.Connection;
import dev.sluice.model.evidence.Evidence;
import dev.sluice.model.evidence.Topology;
import dev.sluice.model.playbook.Check;
import dev.sluice.model.text.Times;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;

/**
 * One pass of the probes.
 *
 * @param sessionful whether any route opens sessions, or still answers for old ones
 * @param sessionsLeft sessions that Sluice opened and the server would not end
 */
public record Run(
    Topology topology,
    boolean sessionful,
    List<Connection> connections,
    List<Evidence> results,
    List<Change> changes,
    int requests,
    long millis,
    int sessionsLeft) {
  public Run {
    connections = List.copyOf(connections);
    results = List.copyOf(results);
    changes = List.copyOf(changes);
  }

  public List<Evidence> resultsOf(Check check) {
    return results.stream().filter(result -> result.check().equals(check.id())).toList();
  }

  public Run plus(Evidence result, List<Change> found) {
    return new Run(
        topology,
        sessionful,
        connections,
        Stream.concat(results.stream(), Stream.of(result)).toList(),
        Stream.concat(changes.stream(), found.stream()).toList(),
        requests,
        millis,
        sessionsLeft);
  }

  public String summary() {
    return "%s in %s · %s"
        .formatted(
            count(requests, "request"),
            Times.about(Duration.ofMillis(millis)),
            sessionsLeft == 0
                ? "no probe session left open"
                : count(sessionsLeft, "probe session") + " could not be ended");
  }
}
