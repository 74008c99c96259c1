package dev.sluice.app.source;

import static dev.sluice.model.text.Words.count;

import dev.sluice.app.source.ai.AiRules;
import dev.sluice.app.source.packages.AiPins;
import dev.sluice.app.source.packages.Installation;
import dev.sluice.app.source.packages.Manifest;
import dev.sluice.app.source.packages.Runtimes;
import dev.sluice.app.source.rules.Hit;
import dev.sluice.app.source.syntax.Project;
import dev.sluice.model.evidence.Evidence;
import dev.sluice.model.evidence.Outcome;
import dev.sluice.model.inventory.Finding;
import dev.sluice.model.inventory.FindingKind;
import dev.sluice.model.inventory.Impact;
import dev.sluice.model.inventory.Scan;
import dev.sluice.model.playbook.AiPackageChecks;
import dev.sluice.model.playbook.AiSdkChecks;
import dev.sluice.model.playbook.Check;
import dev.sluice.model.text.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** The AI SDK upgrade's packages, runtime and source. */
final class AiSurvey implements Survey {
  private static final List<Check> PACKAGE_CHECKS =
      List.of(
          AiPackageChecks.BOTH_MAJORS,
          AiPackageChecks.HELD,
          AiSdkChecks.VERSIONS,
          AiSdkChecks.NODE,
          AiSdkChecks.ESM);

  private final Checkout checkout;
  private final Installations installations;

  AiSurvey(Checkout checkout) {
    this.checkout = checkout;
    installations = new Installations(checkout, AiPins::concerns);
  }

  @Override
  public Stream<Hit> hits(Project project) {
    return AiRules.hits(project);
  }

  @Override
  public List<Scan.Pin> pins() {
    return installations.pins(_ -> AiPins.TRACKED.stream());
  }

  @Override
  public List<Evidence> results(
      Project project, List<Finding> findings, UnaryOperator<Evidence> whole) {
    var results =
        new ArrayList<>(
            installations.unsettled(
                PACKAGE_CHECKS, "No package.json here declares ai or a chat package."));
    for (Installation installation : installations.all()) {
      Manifest manifest = installation.manifest;
      var runtimes =
          new Runtimes(
              manifest,
              checkout.boundary(),
              checkout.tree.wranglerFiles().stream()
                  .anyMatch(file -> checkout.holding(file).equals(Optional.of(manifest))));
      Stream.concat(
              new AiPins(installation).results(), Stream.of(runtimes.node(), runtimes.modules()))
          .forEach(result -> results.add(installations.named(installation, result)));
    }
    found(AiSdkChecks.ESM, findings, kind -> kind == FindingKind.COMMONJS, "Loaded with require")
        .ifPresent(results::add);
    results.add(
        found(
                AiSdkChecks.DEPRECATED,
                findings,
                kind -> kind.impact() == Impact.DEPRECATED,
                "Deprecated")
            .orElse(
                Evidence.of(
                    AiSdkChecks.DEPRECATED.id(), Outcome.PASSED, "No deprecated name was found.")));
    results.add(traces(project, findings));
    results.add(
        found(
                AiSdkChecks.BREAKS,
                findings,
                kind -> kind.impact() == Impact.BREAKS,
                "Breaks on AI SDK 7")
            .orElse(
                whole.apply(
                    Evidence.of(
                        AiSdkChecks.BREAKS.id(),
                        Outcome.PASSED,
                        "Nothing in %s breaks."
                            .formatted(count(project.files().size(), "file"))))));
    return results;
  }

  private Evidence traces(Project project, List<Finding> findings) {
    Optional<Evidence> unregistered =
        found(
            AiSdkChecks.OTEL,
            findings,
            kind -> kind == FindingKind.TELEMETRY,
            "No integration of @ai-sdk/otel is declared and registered, so these stop being"
                + " traced");
    boolean registered =
        checkout.manifests.stream()
                .anyMatch(manifest -> manifest.declared("@ai-sdk/otel").isPresent())
            && AiRules.registersTelemetry(project);
    return registered
        ? Evidence.of(
            AiSdkChecks.OTEL.id(),
            Outcome.PASSED,
            "@ai-sdk/otel is declared, and an integration is registered.")
        : unregistered.orElse(
            Evidence.of(
                AiSdkChecks.OTEL.id(), Outcome.NOT_APPLICABLE, "No call asks for telemetry."));
  }

  private static Optional<Evidence> found(
      Check check, List<Finding> findings, Predicate<FindingKind> kinds, String lead) {
    List<String> places =
        findings.stream()
            .filter(finding -> kinds.test(finding.kind()))
            .map(Finding::place)
            .distinct()
            .toList();
    return places.isEmpty()
        ? Optional.empty()
        : Optional.of(
            Evidence.of(check.id(), Outcome.FAILED, lead + ": " + Words.some(places) + "."));
  }
}
