package dev.sluice.views.desk;

import dev.sluice.model.usecase.EndpointList;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;

/**
 * What the panel asks of the application, beyond the verbs. Each may block, and ends when
 * interrupted.
 */
public interface Errands {
  /** Probes every open rollout, and returns what could not be run. */
  List<String> runAll(DoubleConsumer progress);

  /**
   * The same with nobody at the screen. Returns the gates that changed, and what could not be run.
   */
  List<String> recheck(DoubleConsumer progress);

  /** Imports a live tail. An empty command is the project's own Wrangler. */
  void watch(String name, String command, Consumer<String> news);

  /** What makes each kind of server write Sluice's one-line event, by its name. */
  Map<String, String> snippets();

  /** The live versions' percentages. An empty command is the project's own Wrangler. */
  Map<String, Double> deployments(String name, String command);

  EndpointList readEndpoints(Path file);

  /** Copies the database, and returns how many entries the copy holds. */
  long backUp(Path copy);
}
