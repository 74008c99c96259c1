package dev.sluice.app.source.ai;

import dev.sluice.app.source.syntax.Meaning.Code;
import dev.sluice.app.source.syntax.Project;
import dev.sluice.app.source.syntax.Syntax;
import dev.sluice.app.source.syntax.ValueFlow;
import java.util.List;
import java.util.stream.Stream;

/** One call of the SDK that takes options. */
record AiCall(Syntax at, Kind kind) {
  /** Which rules concern it. */
  enum Kind {
    /** It runs steps, and gives a result. */
    TEXT("generateText", "streamText"),
    AGENT("ToolLoopAgent", "Experimental_Agent", "WorkflowAgent"),
    OBJECT("generateObject", "streamObject", "streamUI"),
    OTHER(
        "embed",
        "embedMany",
        "rerank",
        "createUIMessageStream",
        "createAgentUIStream",
        "createAgentUIStreamResponse",
        "pipeAgentUIStreamToResponse");

    private final String names;

    Kind(String... names) {
      this.names = String.join(" ", names);
    }
  }

  static List<AiCall> in(Project project) {
    List<AiCall> direct =
        Stream.of(Kind.values())
            .flatMap(kind ->
                Stream.of(kind.names.split(" "))
                    .flatMap(name -> project.invocationsOf(name, AiRules::isSdk).stream())
                    .map(call -> new AiCall(call, kind)))
            .toList();
    Stream<AiCall> ofAgents =
        direct.stream()
            .filter(call -> call.kind == Kind.AGENT)
            .flatMap(agent ->
                Stream.concat(Stream.of(agent.at), uses(project, agent.at))
                    .flatMap(new ValueFlow(project)::reads))
            .filter(
                method -> method.text().matches("generate|stream") && method.invocation().exists())
            .map(method -> new AiCall(method.invocation(), Kind.TEXT));
    return Stream.concat(direct.stream(), ofAgents).toList();
  }

  Syntax options() {
    return at.argument(0);
  }

  boolean runsSteps() {
    return kind == Kind.TEXT || kind == Kind.AGENT;
  }

  /** An agent is often made in one file, or one field, and used in another. */
  private static Stream<Syntax> uses(Project project, Syntax agent) {
    return agent.declaredName().isEmpty()
        ? Stream.empty()
        : project
            .find(agent.declaredName())
            .map(Syntax::access)
            .filter(use -> project.resolve(use) instanceof Code(Syntax node) && node.same(agent));
  }
}
