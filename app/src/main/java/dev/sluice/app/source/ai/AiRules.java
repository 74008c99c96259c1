package dev.sluice.app.source.ai;

import dev.sluice.app.source.rules.Hit;
import dev.sluice.app.source.syntax.Project;
import dev.sluice.app.source.syntax.SourceFile;
import dev.sluice.app.source.syntax.Syntax;
import dev.sluice.app.source.syntax.ValueFlow;
import dev.sluice.model.inventory.FindingKind;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Every source rule of the AI SDK upgrade. Each starts from an import or a call of the SDK. */
public final class AiRules {
  private AiRules() {}

  public static Stream<Hit> hits(Project project) {
    var flow = new ValueFlow(project);
    List<AiCall> calls = AiCall.in(project);
    return Stream.of(
            new ImportRules(project).hits(),
            calls.stream().flatMap(new OptionRules(flow)::hits),
            calls.stream().flatMap(new ResultRules(flow)::hits),
            new ToolRules(flow).hits())
        .flatMap(hits -> hits);
  }

  /** Whether an integration is registered for the whole process, or handed to a call. */
  public static boolean registersTelemetry(Project project) {
    return !project.invocationsOf("registerTelemetry", "ai"::equals).isEmpty()
        || project.invocationsOf("OpenTelemetry", "@ai-sdk/otel"::equals).stream()
            .anyMatch(made ->
                made.enclosing(above -> above.is("pair"))
                    .field("key")
                    .value()
                    .equals("integrations"));
  }

  static boolean isSdk(String module) {
    return module.equals("ai") || module.startsWith("ai/") || module.startsWith("@ai-sdk/");
  }

  static boolean usesSdk(SourceFile file) {
    return Stream.of("\"ai\"", "'ai'", "@ai-sdk/").anyMatch(file::mentions);
  }

  static Hit removed(Syntax at, String old, String instead) {
    return new Hit(FindingKind.REMOVED_API, at, "%s is removed. Use %s.".formatted(old, instead));
  }

  static Hit deprecated(Syntax at, String old, String instead) {
    return new Hit(
        FindingKind.DEPRECATED_API, at, "%s is deprecated. Use %s.".formatted(old, instead));
  }

  /** A hit for a name that one of the two tables holds. */
  static Stream<Hit> renamed(
      Syntax name, Map<String, String> removed, Map<String, String> deprecated) {
    return Stream.concat(
        Optional.ofNullable(removed.get(name.value()))
            .map(instead -> removed(name, name.value(), instead))
            .stream(),
        Optional.ofNullable(deprecated.get(name.value()))
            .map(instead -> deprecated(name, name.value(), instead))
            .stream());
  }
}
