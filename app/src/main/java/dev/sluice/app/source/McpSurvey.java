package dev.sluice.app.source;

import static dev.sluice.model.text.Words.count;

import dev.sluice.app.source.packages.Installation;
import dev.sluice.app.source.packages.PinHistory;
import dev.sluice.app.source.packages.Pins;
import dev.sluice.app.source.rules.Hit;
import dev.sluice.app.source.rules.McpRules;
import dev.sluice.app.source.syntax.Imports;
import dev.sluice.app.source.syntax.Project;
import dev.sluice.app.source.syntax.Syntax;
import dev.sluice.app.wire.Parallel;
import dev.sluice.model.evidence.Evidence;
import dev.sluice.model.evidence.Outcome;
import dev.sluice.model.inventory.Finding;
import dev.sluice.model.inventory.Scan;
import dev.sluice.model.playbook.Check;
import dev.sluice.model.playbook.InventoryChecks;
import dev.sluice.model.playbook.PinChecks;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** The MCP migration's inventory, pins and Durable Object classes. */
final class McpSurvey implements Survey {
  private static final List<Check> PIN_CHECKS =
      List.of(
          PinChecks.EXACT,
          PinChecks.PEERS,
          PinChecks.LOCKFILE,
          PinChecks.COMMITTED,
          PinChecks.CODEMODE,
          PinChecks.AI_MAJOR);

  private final Checkout checkout;
  private final Installations installations;
  private final CompletableFuture<List<Evidence>> history;

  McpSurvey(Checkout checkout, CompletableFuture<Optional<String>> commit) {
    this.checkout = checkout;
    installations = new Installations(checkout, manifest -> !Pins.concerned(manifest).isEmpty());
    history = Parallel.start(() -> history(commit.join().isPresent()));
  }

  @Override
  public Stream<Hit> hits(Project project) {
    return McpRules.hits(project);
  }

  @Override
  public List<Scan.Pin> pins() {
    return installations.pins(
        manifest -> Stream.concat(Pins.concerned(manifest).stream(), Pins.TRACKED.stream()));
  }

  @Override
  public List<Evidence> results(
      Project project, List<Finding> findings, UnaryOperator<Evidence> whole) {
    var results =
        new ArrayList<>(
            installations.unsettled(
                PIN_CHECKS, "No package.json here declares agents or an MCP package."));
    List<Syntax> imports =
        Stream.of("agents/skills", "agents/browser")
            .flatMap(module -> Imports.of(project, module))
            .toList();
    for (Installation installation : installations.all()) {
      var pins = new Pins(installation);
      List<String> own =
          imports.stream()
              .filter(place ->
                  checkout.holding(place.file().path()).equals(Optional.of(installation.manifest)))
              .map(place -> checkout.tree.name(place.file().path()) + ":" + place.line())
              .toList();
      Stream.of(pins.exact(), pins.peers(), pins.lockfile(), pins.codemode(own))
          .forEach(result -> results.add(installations.named(installation, result)));
    }
    results.addAll(Parallel.result(history));
    results.add(
        whole.apply(
            Evidence.of(
                InventoryChecks.COMPLETE.id(),
                Outcome.PASSED,
                "%s in %s."
                    .formatted(
                        count(findings.size(), "finding"),
                        count(project.files().size(), "file")))));
    results.addAll(durableObjects());
    return results;
  }

  private List<Evidence> history(boolean hasCommit) {
    List<Path> files =
        installations.all().stream()
            .flatMap(installation -> installation.files().stream())
            .distinct()
            .toList();
    Optional<PinHistory> known =
        Optional.ofNullable(checkout.git)
            .filter(_ -> hasCommit && !files.isEmpty())
            .flatMap(
                git -> git.uncommitted(files, true).map(pending -> new PinHistory(git, pending)));
    return Parallel.map(
            installations.all(),
            installation ->
                Stream.of(
                        known
                            .map(git -> git.committed(installation))
                            .orElse(PinHistory.withoutGit(PinChecks.COMMITTED)),
                        installation.spec("ai").isEmpty()
                            ? Evidence.of(
                                PinChecks.AI_MAJOR.id(),
                                Outcome.NOT_APPLICABLE,
                                "The manifest does not declare ai.")
                            : known
                                .map(git -> git.aiMajor(installation))
                                .orElse(PinHistory.withoutGit(PinChecks.AI_MAJOR)))
                    .map(result -> installations.named(installation, result)))
        .stream()
        .flatMap(results -> results)
        .toList();
  }

  private List<Evidence> durableObjects() {
    List<Evidence> results =
        checkout.own(checkout.tree.wranglerFiles()).stream()
            .map(file -> DurableObjects.check(file, checkout.tree.name(file)))
            .toList();
    return results.isEmpty()
        ? List.of(
            Evidence.of(
                InventoryChecks.DURABLE_OBJECTS.id(),
                Outcome.NOT_APPLICABLE,
                "There is no Wrangler configuration."))
        : results;
  }
}
