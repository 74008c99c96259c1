package dev.sluice.app.source.rules;

import dev.sluice.app.source.syntax.Project;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Every rule of the MCP migration's inventory. */
public final class McpRules {
  private McpRules() {}

  public static Stream<Hit> hits(Project project) {
    var agents = new AgentRules(project);
    return Stream.<Supplier<Stream<Hit>>>of(
            agents::hits,
            new HandlerRules(project, agents)::hits,
            new ForkRule(project)::hits,
            new SessionRules(project)::hits,
            new ClientRequestRules(project)::hits)
        .flatMap(Supplier::get);
  }
}
