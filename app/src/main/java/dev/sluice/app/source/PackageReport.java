package dev.sluice.app.source;

import dev.sluice.app.source.packages.Git;
import dev.sluice.app.source.packages.Installation;
import dev.sluice.app.source.packages.Manifest;
import dev.sluice.app.source.packages.PinHistory;
import dev.sluice.app.source.packages.Pins;
import dev.sluice.app.source.syntax.Project;
import dev.sluice.app.source.syntax.Syntax;
import dev.sluice.app.wire.Parallel;
import dev.sluice.model.evidence.Evidence;
import dev.sluice.model.evidence.Outcome;
import dev.sluice.model.inventory.Scan;
import dev.sluice.model.playbook.Check;
import dev.sluice.model.playbook.PinChecks;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Stage 2 for every manifest in question. Lockfiles and git are read while the source is parsed.
 */
final class PackageReport {
  private static final List<Check> CHECKS =
      List.of(
          PinChecks.EXACT,
          PinChecks.PEERS,
          PinChecks.LOCKFILE,
          PinChecks.COMMITTED,
          PinChecks.CODEMODE,
          PinChecks.AI_MAJOR);

  private final Checkout checkout;
  private final CompletableFuture<List<Installation>> installations;
  private final CompletableFuture<Optional<String>> commit;
  private final CompletableFuture<Boolean> clean;
  private final CompletableFuture<List<Evidence>> history;

  PackageReport(Checkout checkout) {
    this.checkout = checkout;
    Optional<Git> git = Optional.ofNullable(checkout.git);
    List<Manifest> concerned =
        Optional.ofNullable(checkout.chosen).stream()
            .filter(manifest -> !Pins.concerned(manifest).isEmpty())
            .toList();
    // A Worker may get its MCP packages through another package of its workspace.
    List<Path> own = checkout.own(checkout.manifests.stream().map(Manifest::file).toList());
    List<Manifest> manifests =
        !concerned.isEmpty()
            ? concerned
            : checkout.manifests.stream()
                .filter(manifest ->
                    own.contains(manifest.file()) && !Pins.concerned(manifest).isEmpty())
                .toList();
    installations = Parallel.start(() -> Installation.of(manifests, checkout.boundary()));
    commit = Parallel.start(() -> git.flatMap(Git::head));
    clean =
        Parallel.start(() ->
            git.flatMap(repository -> repository.uncommitted(List.of(checkout.tree.root()), false))
                .filter(List::isEmpty)
                .isPresent());
    history = Parallel.start(this::history);
  }

  @Nullable String commit() {
    return commit.join().orElse(null);
  }

  boolean clean() {
    return clean.join();
  }

  List<Scan.Pin> pins() {
    return installations().stream()
        .flatMap(installation ->
            Stream.concat(Pins.concerned(installation.manifest).stream(), Pins.TRACKED.stream())
                .distinct()
                .flatMap(name ->
                    installation.spec(name).stream()
                        .map(spec ->
                            new Scan.Pin(
                                name,
                                name(installation),
                                Installation.shown(spec),
                                installation.locked(name).map(Installation::shown).orElse(null)))))
        .toList();
  }

  List<Evidence> results(Project project) {
    var results = new ArrayList<Evidence>();
    if (checkout.chosen == null || installations().isEmpty()) {
      checkout.broken.forEach((name, why) ->
          CHECKS.forEach(check ->
              results.add(Evidence.of(check.id(), Outcome.INCONCLUSIVE, name + ": " + why))));
    }
    if (installations().isEmpty() && results.isEmpty()) {
      return CHECKS.stream()
          .map(check ->
              Evidence.of(
                  check.id(),
                  Outcome.INCONCLUSIVE,
                  "No package.json here declares agents or an MCP package."))
          .toList();
    }
    List<Syntax> imports =
        Stream.of("agents/skills", "agents/browser")
            .flatMap(module ->
                project.files().stream()
                    .filter(file -> file.mentions(module))
                    .flatMap(
                        file -> file.find(Pattern.compile("(?<=[\"'])" + module + "(?=[/\"'])"))))
            .map(Syntax::parent)
            .filter(literal ->
                literal.is("string")
                    && (literal.parent().is("import_statement", "export_statement")
                        ? !literal.parent().text().matches("(?s)\\w+ type\\b.*")
                        : literal.parent().parent().calleeName().matches("import|require")))
            .toList();
    for (Installation installation : installations()) {
      var pins = new Pins(installation);
      List<String> own =
          imports.stream()
              .filter(place ->
                  checkout.holding(place.file().path()).equals(Optional.of(installation.manifest)))
              .map(place -> checkout.tree.name(place.file().path()) + ":" + place.line())
              .toList();
      Stream.of(pins.exact(), pins.peers(), pins.lockfile(), pins.codemode(own))
          .forEach(result -> results.add(named(installation, result)));
    }
    results.addAll(history.join());
    return results;
  }

  private List<Evidence> history() {
    List<Path> files =
        installations().stream()
            .flatMap(installation -> installation.files().stream())
            .distinct()
            .toList();
    Optional<PinHistory> history =
        Optional.ofNullable(checkout.git)
            .filter(_ -> commit() != null && !files.isEmpty())
            .flatMap(
                git -> git.uncommitted(files, true).map(pending -> new PinHistory(git, pending)));
    return Parallel.map(
            installations(),
            installation ->
                Stream.of(
                        history
                            .map(known -> known.committed(installation))
                            .orElse(PinHistory.withoutGit(PinChecks.COMMITTED)),
                        installation.spec("ai").isEmpty()
                            ? Evidence.of(
                                PinChecks.AI_MAJOR.id(),
                                Outcome.NOT_APPLICABLE,
                                "The manifest does not declare ai.")
                            : history
                                .map(known -> known.aiMajor(installation))
                                .orElse(PinHistory.withoutGit(PinChecks.AI_MAJOR)))
                    .map(result -> named(installation, result)))
        .stream()
        .flatMap(results -> results)
        .toList();
  }

  private List<Installation> installations() {
    return Parallel.result(installations);
  }

  private Evidence named(Installation installation, Evidence result) {
    return name(installation).equals("package.json") && installations().size() == 1
        ? result
        : new Evidence(
            result.check(),
            null,
            result.outcome(),
            name(installation) + ": " + result.summary(),
            result.exit(),
            List.of());
  }

  private String name(Installation installation) {
    return checkout.tree.name(installation.manifest.file());
  }
}
