package dev.sluice.app.source.ai;

import static java.util.function.Predicate.not;
import static java.util.stream.Collectors.joining;

import dev.sluice.app.source.rules.Hit;
import dev.sluice.app.source.syntax.Syntax;
import dev.sluice.app.source.syntax.ValueFlow;
import dev.sluice.model.inventory.FindingKind;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The options of one call. A hit is on the line of its key, wherever the object is written. */
record OptionRules(ValueFlow flow) {
  private static final Map<String, String> REMOVED =
      Map.of(
          "experimental_output", "output",
          "experimental_prepareStep", "prepareStep",
          "experimental_activeTools", "activeTools",
          "experimental_context", "toolsContext for tools, and runtimeContext for the rest");

  private static final Map<String, String> DEPRECATED =
      Map.of(
          "system", "instructions",
          "experimental_telemetry", "telemetry",
          "experimental_onStart", "onStart",
          "experimental_onStepStart", "onStepStart",
          "experimental_onFinish", "onEnd",
          "onStepFinish", "onStepEnd",
          "experimental_onToolCallStart", "onToolExecutionStart",
          "experimental_onToolCallFinish", "onToolExecutionEnd",
          "includeRawChunks", "include.rawChunks",
          "experimental_include", "include");

  Stream<Hit> hits(AiCall call) {
    return flow.keys(call.options())
        .flatMap(
            key -> Stream.concat(AiRules.renamed(key, REMOVED, DEPRECATED), ofOption(key, call)));
  }

  private Stream<Hit> ofOption(Syntax key, AiCall call) {
    Syntax value = key.keyedValue();
    return switch (key.value()) {
      case "onFinish" ->
          call.runsSteps()
              ? Stream.of(AiRules.deprecated(key, "onFinish", "onEnd"))
              : Stream.empty();
      case "allowSystemInMessages" ->
          isOn(key) ? Stream.of(review(FindingKind.SYSTEM_ALLOWED, key)) : Stream.empty();
      case "prepareStep" ->
          Stream.concat(
              Stream.of(review(FindingKind.PREPARE_STEP, key)),
              flow.literals(value)
                  .flatMap(function -> function.returned().stream())
                  .flatMap(returned -> flow.keys(returned, "system"))
                  .map(system -> AiRules.deprecated(system, "system", "instructions")));
      case "onChunk" ->
          guarded(value) ? Stream.empty() : Stream.of(review(FindingKind.ON_CHUNK, key));
      case "experimental_telemetry", "telemetry" ->
          Stream.concat(
              flow.keys(value, "isEnabled").anyMatch(not(OptionRules::isOn))
                  ? Stream.empty()
                  : Stream.of(review(FindingKind.TELEMETRY, key)),
              flow.keys(value, "tracer")
                  .map(tracer ->
                      AiRules.removed(
                          tracer, "tracer", "the OpenTelemetry constructor of @ai-sdk/otel")));
      case "messages", "prompt" -> flow.items(value).flatMap(message -> ofMessage(message, call));
      case "providerOptions" ->
          flow.keys(value, "openai")
              .map(Syntax::keyedValue)
              .filter(openai -> flow.keys(openai, "reasoningSummary").findAny().isEmpty())
              .flatMap(openai -> flow.keys(openai, "reasoningEffort"))
              .filter(effort -> !effort.keyedValue().bare().value().equals("none"))
              .map(effort ->
                  new Hit(
                      FindingKind.PROVIDER_DEFAULT,
                      effort,
                      "With a reasoningEffort, OpenAI's reasoningSummary is now detailed. Set it to"
                          + " null to have none."));
      default -> Stream.empty();
    };
  }

  private Stream<Hit> ofMessage(Syntax message, AiCall call) {
    boolean allowed =
        flow.keys(call.options(), "allowSystemInMessages").anyMatch(OptionRules::isOn);
    return Stream.concat(
        Hit.of(
            FindingKind.SYSTEM_MESSAGE,
            flow.keys(message, "role")
                .filter(role -> !allowed && role.keyedValue().bare().value().equals("system"))),
        flow.keys(message, "content")
            .flatMap(content -> flow.items(content.keyedValue()))
            .flatMap(part -> flow.keys(part, "type"))
            .filter(type -> type.keyedValue().bare().value().equals("image"))
            .map(type ->
                AiRules.deprecated(type, "The image part", "a file part with an image mediaType")));
  }

  /** Whether a handler does nothing but for the part types that it names. */
  private boolean guarded(Syntax handler) {
    List<Syntax> functions = flow.literals(handler).toList();
    return !functions.isEmpty()
        && functions.stream()
            .map(function -> function.field("body"))
            .allMatch(body ->
                body.is("statement_block")
                    && body.children().stream()
                        .takeWhile(not(OptionRules::leavesOtherTypes))
                        .allMatch(OptionRules::onlyForNamedTypes));
  }

  private static boolean leavesOtherTypes(Syntax statement) {
    return statement.is("if_statement")
        && statement
            .field("condition")
            .bare()
            .text()
            .matches("[\\w.?]*type\\s*!==?\\s*[\"'][\\w-]+[\"']")
        && statement.field("consequence").text().matches("\\{?\\s*return;?\\s*}?");
  }

  private static boolean onlyForNamedTypes(Syntax statement) {
    return switch (statement.type()) {
      case "lexical_declaration" ->
          statement.children().stream()
              .allMatch(declarator ->
                  declarator.field("value").bare().is("identifier", "member_expression"));
      case "if_statement" ->
          Stream.of(statement.field("condition").bare().text().split("\\|\\|"))
                  .allMatch(test -> test.matches("(?s).*\\btype\\s*===?.*"))
              && (!statement.field("alternative").exists()
                  || onlyForNamedTypes(statement.field("alternative").child(0)));
      case "switch_statement" ->
          statement.field("value").bare().text().endsWith("type")
              && statement.field("body").child("switch_default").children().stream()
                  .allMatch(rest -> rest.is("break_statement"));
      default -> false;
    };
  }

  /** A review is of the option's whole value, so that an edit to it asks again. */
  private Hit review(FindingKind kind, Syntax key) {
    return new Hit(
        kind,
        key,
        "",
        Stream.concat(Stream.of(key.keyedValue()), flow.literals(key.keyedValue()))
            .map(Syntax::text)
            .collect(joining()));
  }

  private static boolean isOn(Syntax key) {
    return !key.keyedValue().bare().is("false");
  }
}
