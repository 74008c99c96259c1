package dev.sluice.app.source.ai;

import dev.sluice.app.source.rules.Hit;
import dev.sluice.app.source.syntax.Imports;
import dev.sluice.app.source.syntax.Project;
import dev.sluice.app.source.syntax.Syntax;
import dev.sluice.model.inventory.FindingKind;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Exports that are gone or renamed, and the ways of loading the SDK that no longer work. */
record ImportRules(Project project) {
  private static final Map<String, String> REMOVED =
      Map.of(
          "experimental_customProvider", "customProvider",
          "experimental_generateImage", "generateImage",
          "Experimental_GenerateImageResult", "GenerateImageResult",
          "ToolCallOptions", "ToolExecutionOptions",
          "isToolOrDynamicToolUIPart", "isToolUIPart");

  private static final Map<String, String> DEPRECATED =
      Map.of(
          "stepCountIs", "isStepCount",
          "experimental_transcribe", "transcribe",
          "Experimental_TranscriptionResult", "TranscriptionResult",
          "experimental_generateSpeech", "generateSpeech",
          "Experimental_SpeechResult", "SpeechResult",
          "CallSettings", "LanguageModelCallOptions and RequestOptions");

  Stream<Hit> hits() {
    Stream<String> google =
        project.files().stream()
            .filter(file -> file.mentions("@ai-sdk/google"))
            .flatMap(file ->
                Pattern.compile("\\b\\w*GoogleGenerativeAI\\w*").matcher(file.text()).results())
            .map(MatchResult::group)
            .distinct();
    return Stream.of(
            REMOVED.entrySet().stream()
                .flatMap(name ->
                    uses(name.getKey(), AiRules::isSdk)
                        .map(at -> AiRules.removed(at, name.getKey(), name.getValue()))),
            DEPRECATED.entrySet().stream()
                .flatMap(name ->
                    uses(name.getKey(), AiRules::isSdk)
                        .map(at -> AiRules.deprecated(at, name.getKey(), name.getValue()))),
            google.flatMap(name ->
                uses(name, "@ai-sdk/google"::equals)
                    .map(at -> AiRules.deprecated(at, name, name.replace("GenerativeAI", "")))),
            project.files().stream().anyMatch(file -> file.mentions("@ai-sdk/vue"))
                ? uses("Chat", "@ai-sdk/vue"::equals)
                    .map(at -> AiRules.deprecated(at, "Chat", "useChat"))
                : Stream.<Hit>empty(),
            project.invocationsOf("xai", "@ai-sdk/xai"::equals).stream()
                .map(at ->
                    new Hit(
                        FindingKind.PROVIDER_DEFAULT,
                        at,
                        "xai() now uses the Responses API. xai.chat() keeps Chat Completions.")),
            Hit.of(
                FindingKind.COMMONJS,
                Stream.of("ai", "@ai-sdk/")
                    .flatMap(module -> Imports.of(project, module))
                    .filter(ImportRules::required)))
        .flatMap(hits -> hits);
  }

  /** Each call of an export. In a file that does not call it, the import stands for its uses. */
  private Stream<Syntax> uses(String name, Predicate<String> module) {
    List<Syntax> calls = project.invocationsOf(name, module);
    return Stream.concat(
        calls.stream(),
        project
            .find(name, file -> calls.stream().noneMatch(call -> call.file().equals(file)))
            .filter(use ->
                use.parent().is("import_specifier", "export_specifier")
                    && use.parent().field("name").same(use)
                    && module.test(
                        use.enclosing(above -> above.is("import_statement", "export_statement"))
                            .field("source")
                            .value())));
  }

  /** In a .cts file, an import statement is compiled to a require. */
  private static boolean required(Syntax module) {
    return module.parent().is("import_require_clause")
        || module.parent().parent().calleeName().equals("require")
        || (module.parent().is("import_statement")
            && module.file().path().toString().endsWith(".cts"));
  }
}
