package dev.sluice.app.source.ai;

import dev.sluice.app.source.rules.Hit;
import dev.sluice.app.source.syntax.Meaning;
import dev.sluice.app.source.syntax.Syntax;
import dev.sluice.app.source.syntax.ValueFlow;
import dev.sluice.model.inventory.FindingKind;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Tool definitions, and other places that are known by a word which only the SDK uses. */
record ToolRules(ValueFlow flow) {
  private static final List<String> OLD_PARTS =
      List.of(
          "image-data",
          "image-url",
          "image-file-id",
          "image-file-reference",
          "file-data",
          "file-url",
          "file-id",
          "file-reference");

  Stream<Hit> hits() {
    return Stream.of(
            find("needsApproval")
                .filter(key ->
                    key.keyedValue().exists() && isTool(key.enclosing(above -> above.is("object"))))
                .map(key -> AiRules.deprecated(key, "needsApproval", "toolApproval on the call")),
            find("experimental_context")
                .filter(name ->
                    !name.keyedValue().exists()
                        && (name.parent().is("member_expression", "pair_pattern")
                            || !name.is("identifier")))
                .map(name ->
                    AiRules.removed(
                        name,
                        "experimental_context",
                        "context in a tool, and runtimeContext elsewhere")),
            outputParts("media")
                .map(type -> AiRules.removed(type, "The media part", "a file part")),
            OLD_PARTS.stream()
                .flatMap(this::outputParts)
                .map(type ->
                    AiRules.deprecated(type, "The " + type.value() + " part", "a file part")),
            find("cacheCreationInputTokens")
                .filter(name ->
                    name.parent()
                        .field("object")
                        .text()
                        .matches("(?s).*providerMetadata.*anthropic\\W*"))
                .map(name ->
                    AiRules.removed(
                        name, name.value(), "usage.inputTokenDetails.cacheWriteTokens")),
            ResultRules.REMOVED_FROM_USAGE.keySet().stream()
                .flatMap(this::find)
                .filter(name ->
                    flow.project()
                        .resolve(flow.project().declaredType(name.parent().field("object")))
                        .isExternal("LanguageModelUsage"))
                .flatMap(name -> AiRules.renamed(name, ResultRules.REMOVED_FROM_USAGE, Map.of())),
            Stream.of("createMCPClient", "experimental_createMCPClient")
                .flatMap(name -> flow.project().invocationsOf(name, AiRules::isSdk).stream())
                .flatMap(call -> flow.keys(call.argument(0), "transport"))
                .filter(transport ->
                    has(transport.keyedValue(), "url") && !has(transport.keyedValue(), "redirect"))
                .map(transport ->
                    new Hit(
                        FindingKind.PROVIDER_DEFAULT,
                        transport,
                        "The MCP transport now refuses redirects. Set redirect to follow if the"
                            + " server sends one.")))
        .flatMap(hits -> hits);
  }

  private Stream<Syntax> find(String word) {
    return flow.project().find(word, AiRules::usesSdk);
  }

  private Stream<Syntax> outputParts(String type) {
    return flow.project()
        .find(type, file -> AiRules.usesSdk(file) && file.mentions("toModelOutput"))
        .filter(literal ->
            literal.wrapped().parent().field("key").value().equals("type")
                && literal
                    .enclosing(
                        above -> above.isFunction() && above.declaredName().equals("toModelOutput"))
                    .exists());
  }

  private boolean isTool(Syntax object) {
    Syntax call = object.wrapped().parent().parent();
    return call.is("call_expression")
        ? flow.project().resolve(call.field("function"))
                instanceof Meaning.External(String module, String _)
            && AiRules.isSdk(module)
        : has(object, "inputSchema");
  }

  private boolean has(Syntax object, String key) {
    return flow.keys(object, key).findAny().isPresent();
  }
}
