package dev.sluice.app.probe;

import dev.sluice.app.oauth.OAuthProblem;
import dev.sluice.app.wire.Redactor;
import dev.sluice.app.wire.Reply;
import dev.sluice.model.evidence.Evidence;
import dev.sluice.model.evidence.Route;
import dev.sluice.model.playbook.Check;
import dev.sluice.model.playbook.McpMigration;
import dev.sluice.model.usecase.Prober;
import java.util.Comparator;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Files what probes saw as evidence. Redaction, and any exception, end here. */
final class Results {
  private static final int SUMMARY_CHARACTERS = 900;
  private static final int EXCHANGES = 12;

  private final Redactor redactor;
  private final Prober.Listener listener;
  private final Queue<Evidence> filed = new ConcurrentLinkedQueue<>();

  Results(Redactor redactor, Prober.Listener listener) {
    this.redactor = redactor;
    this.listener = listener;
  }

  Evidence file(Check check, @Nullable Route route, Supplier<Seen> look) {
    Seen seen;
    try {
      seen = look.get();
    } catch (OAuthProblem problem) {
      seen = Seen.of(problem);
    } catch (RuntimeException e) {
      seen = Seen.inconclusive("The probe could not finish: " + e);
    }
    var evidence =
        new Evidence(
            check.id(),
            route,
            seen.outcome(),
            redactor.excerpt(seen.summary(), SUMMARY_CHARACTERS),
            seen.exit(),
            seen.replies().stream().map(Reply::position).distinct().limit(EXCHANGES).toList());
    filed.add(evidence);
    listener.result(evidence);
    return evidence;
  }

  /** By the playbook's order, then by route, however they happened to arrive. */
  List<Evidence> inOrder(List<Route> routes) {
    List<String> checks = McpMigration.PLAYBOOK.checks().stream().map(Check::id).toList();
    return filed.stream()
        .sorted(
            Comparator.<Evidence>comparingInt(result -> checks.indexOf(result.check()))
                .thenComparingInt(
                    result -> result.route() == null ? -1 : routes.indexOf(result.route())))
        .toList();
  }
}
