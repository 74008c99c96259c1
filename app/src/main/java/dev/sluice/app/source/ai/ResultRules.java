package dev.sluice.app.source.ai;

import dev.sluice.app.source.rules.Hit;
import dev.sluice.app.source.syntax.Syntax;
import dev.sluice.app.source.syntax.ValueFlow;
import dev.sluice.model.inventory.FindingKind;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** What is read from a call's result, and from the events that its callbacks are handed. */
record ResultRules(ValueFlow flow) {
  private static final Set<String> OF_ALL_STEPS =
      Set.of(
          "usage",
          "content",
          "toolCalls",
          "staticToolCalls",
          "dynamicToolCalls",
          "toolResults",
          "staticToolResults",
          "dynamicToolResults",
          "files",
          "sources",
          "warnings");

  private static final Map<String, String> DEPRECATED =
      Map.ofEntries(
          Map.entry("fullStream", "stream"),
          Map.entry("totalUsage", "usage"),
          Map.entry("reasoning", "finalStep.reasoning"),
          Map.entry("reasoningText", "finalStep.reasoningText"),
          Map.entry("request", "finalStep.request"),
          Map.entry("response", "finalStep.response"),
          Map.entry("providerMetadata", "finalStep.providerMetadata"),
          Map.entry("toUIMessageStream", "the function toUIMessageStream"),
          Map.entry(
              "toUIMessageStreamResponse", "createUIMessageStreamResponse, with toUIMessageStream"),
          Map.entry("pipeUIMessageStreamToResponse", "the function pipeUIMessageStreamToResponse"),
          Map.entry("toTextStreamResponse", "createTextStreamResponse"),
          Map.entry("pipeTextStreamToResponse", "the function pipeTextStreamToResponse"));

  static final Map<String, String> REMOVED_FROM_USAGE =
      Map.of(
          "cachedInputTokens",
          "inputTokenDetails.cacheReadTokens",
          "reasoningTokens",
          "outputTokenDetails.reasoningTokens");

  Stream<Hit> hits(AiCall call) {
    Stream<Syntax> returned =
        call.kind() == AiCall.Kind.AGENT ? Stream.empty() : flow.reads(call.at());
    List<Syntax> ofResult = Stream.concat(returned, handedTo(call, "onFinish", "onEnd")).toList();
    List<Syntax> ofStep =
        Stream.concat(
                handedTo(call, "onStepFinish", "onStepEnd"),
                ofResult.stream()
                    .filter(name -> name.value().equals("steps"))
                    .flatMap(this::ofEachStep))
            .toList();
    return Stream.of(
            ofResult.stream().filter(_ -> call.runsSteps()).flatMap(this::ofWholeResult),
            Stream.concat(ofResult.stream(), ofStep.stream()).flatMap(this::ofAnyResult),
            ofStep.stream()
                .filter(name -> name.value().equals("response"))
                .flatMap(flow::readsBelow)
                .filter(name -> name.value().equals("messages"))
                .map(name -> new Hit(FindingKind.STEP_MESSAGES, name, "")))
        .flatMap(hits -> hits);
  }

  private Stream<Hit> ofWholeResult(Syntax name) {
    return OF_ALL_STEPS.contains(name.value())
        ? Stream.of(
            new Hit(
                FindingKind.ALL_STEPS,
                name,
                "%s now covers every step. finalStep.%s has the old meaning."
                    .formatted(name.value(), name.value())))
        : AiRules.renamed(name, Map.of("experimental_output", "output"), DEPRECATED);
  }

  private Stream<Hit> ofAnyResult(Syntax name) {
    return switch (name.value()) {
      case "usage", "totalUsage" ->
          flow.readsBelow(name)
              .flatMap(field -> AiRules.renamed(field, REMOVED_FROM_USAGE, Map.of()));
      case "request", "response" ->
          Hit.of(
              FindingKind.RAW_BODY,
              flow.readsBelow(name).filter(field -> field.value().equals("body")));
      default -> Stream.empty();
    };
  }

  private Stream<Syntax> handedTo(AiCall call, String... callbacks) {
    return Stream.of(callbacks)
        .flatMap(callback -> flow.keys(call.options(), callback))
        .flatMap(key -> flow.readsIn(key.keyedValue()));
  }

  private Stream<Syntax> ofEachStep(Syntax steps) {
    return flow.readsBelow(steps)
        .map(Syntax::invocation)
        .filter(Syntax::exists)
        .flatMap(call ->
            call.calleeName().equals("at") ? flow.reads(call) : flow.readsIn(call.argument(0)));
  }
}
