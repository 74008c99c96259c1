package dev.sluice.model.usecase;

import dev.sluice.model.catalog.Catalog;
import dev.sluice.model.endpoint.ProbeSettings;
import dev.sluice.model.evidence.Connection;
import dev.sluice.model.evidence.Evidence;
import dev.sluice.model.evidence.TokenTrace;
import dev.sluice.model.evidence.Transcript;
import dev.sluice.model.rollout.Run;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Sends the probes. Interrupting the calling thread cancels a run, which still ends its sessions.
 */
public interface Prober {
  /**
   * What a run found.
   *
   * @param catalog the stateless lane's, or failing that the legacy lane's; null unless whole
   */
  record Report(Run run, @Nullable Catalog catalog, Transcript transcript) {}

  /** What something other than a run found. */
  record Trial(List<Evidence> results, Transcript transcript) {}

  /** Two logins, and how to find their tokens in a log. */
  record Logins(Trial trial, TokenTrace trace) {}

  /** Hears of results as they arrive, on any thread. */
  interface Listener {
    Listener NONE = new Listener() {};

    default void connection(Connection connection) {}

    default void result(Evidence result) {}

    /** A person must finish a login at this address. */
    default void awaitingLogin(URI url) {}

    default void loginEnded() {}
  }

  /** With {@code laneRetired}, the legacy URL is expected to be gone. */
  Report probe(ProbeSettings settings, boolean laneRetired, Listener listener);

  /** Only connects and lists: enough to know the topology, and to suggest a canary. */
  Report glance(ProbeSettings settings, Listener listener);

  /** The same with whatever tokens are held: it neither logs in nor refreshes. */
  Report glanceAgain(ProbeSettings settings);

  Logins loginTest(ProbeSettings settings, Listener listener);

  Trial syntheticCanary(ProbeSettings settings, Listener listener);

  /** What is wrong with these arguments, by the tool's own schema. */
  List<String> argumentProblems(Catalog.Item tool, String arguments);

  /** A saved {@code tools/list} reply. */
  Catalog readCatalog(Path file);
}
