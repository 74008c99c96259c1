package dev.sluice.app.source;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toSet;

import dev.sluice.app.source.packages.Git;
import dev.sluice.app.source.packages.Manifest;
import dev.sluice.app.source.rules.Findings;
import dev.sluice.app.source.syntax.Project;
import dev.sluice.app.source.tree.SourceTexts;
import dev.sluice.app.source.tree.SourceTree;
import dev.sluice.app.wire.Parallel;
import dev.sluice.model.BadInput;
import dev.sluice.model.endpoint.Endpoint;
import dev.sluice.model.evidence.Evidence;
import dev.sluice.model.evidence.Outcome;
import dev.sluice.model.inventory.Finding;
import dev.sluice.model.inventory.Scan;
import dev.sluice.model.playbook.AiSdkUpgrade;
import dev.sluice.model.playbook.Playbook;
import dev.sluice.model.text.Words;
import dev.sluice.model.usecase.SourceScanner;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;

/** Scans a folder on this machine. */
public final class FolderScanner implements SourceScanner {
  /** A decision assesses several times over; an edit shows within this long. */
  private static final Duration FINGERPRINT_HOLDS = Duration.ofSeconds(1);

  private record Taken(Scan.Fingerprint fingerprint, long nanos) {}

  private final Map<Endpoint.Source, Taken> fingerprints = new ConcurrentHashMap<>();

  @Override
  public Scan.Fingerprint fingerprint(Endpoint.Source source) {
    return requireNonNull(
            fingerprints.compute(
                source,
                (_, known) -> {
                  if (known != null
                      && System.nanoTime() - known.nanos() < FINGERPRINT_HOLDS.toNanos()) {
                    return known;
                  }
                  try {
                    return new Taken(new Checkout(source).fingerprint(), System.nanoTime());
                  } catch (BadInput _) {
                    return new Taken(Scan.Fingerprint.UNREADABLE, System.nanoTime());
                  }
                }))
        .fingerprint();
  }

  @Override
  public boolean overlap(Endpoint.Source one, Endpoint.Source other) {
    return worker(one).startsWith(worker(other)) || worker(other).startsWith(worker(one));
  }

  @Override
  public Scan scan(Endpoint.Source source, Playbook playbook) {
    fingerprints.remove(source);
    var checkout = new Checkout(source);
    SourceTree tree = checkout.tree;
    // Taken first, so that an edit during the scan makes it stale rather than wrong.
    Scan.Fingerprint fingerprint = checkout.fingerprint();
    Optional<Git> git = Optional.ofNullable(checkout.git);
    CompletableFuture<Optional<String>> commit = Parallel.start(() -> git.flatMap(Git::head));
    CompletableFuture<Boolean> clean =
        Parallel.start(() ->
            git.flatMap(repository -> repository.uncommitted(List.of(tree.root()), false))
                .filter(List::isEmpty)
                .isPresent());
    Survey survey =
        playbook.equals(AiSdkUpgrade.PLAYBOOK)
            ? new AiSurvey(checkout)
            : new McpSurvey(checkout, commit);
    Map<Path, String> texts = SourceTexts.read(tree, checkout.own(tree.sources()));
    try (var project =
        new Project(texts, checkout.manifests.stream().map(Manifest::name).collect(toSet()))) {
      List<Finding> findings = Findings.of(survey.hits(project), tree::name);
      List<Evidence> results =
          survey.results(project, findings, result -> ifWhollyRead(result, project, tree));
      return new Scan(
          texts.size(),
          findings,
          survey.pins(),
          results,
          tree.skipped(),
          tree.unread(),
          commit.join().orElse(null),
          clean.join(),
          fingerprint);
    }
  }

  private static Evidence ifWhollyRead(Evidence result, Project project, SourceTree tree) {
    project
        .files()
        .forEach(file ->
            file.errorLine()
                .ifPresent(line ->
                    tree.unread().put(tree.name(file.path()), "does not parse at line " + line)));
    if (!tree.unread().isEmpty()) {
      return Evidence.of(
          result.check(),
          Outcome.INCONCLUSIVE,
          "Not wholly scanned, so read by hand: "
              + Words.some(
                  new TreeMap<>(tree.unread())
                      .entrySet().stream()
                          .map(file -> file.getKey() + " (" + file.getValue() + ")")
                          .toList())
              + ".");
    }
    return project.files().isEmpty()
        ? Evidence.of(
            result.check(),
            Outcome.INCONCLUSIVE,
            "The folder holds no TypeScript or JavaScript source.")
        : result;
  }

  private static Path worker(Endpoint.Source source) {
    Path named =
        Path.of(source.folder())
            .resolve(requireNonNullElse(source.manifest(), "").replaceFirst("package\\.json$", ""))
            .normalize();
    try {
      return named.toRealPath();
    } catch (IOException _) {
      return named;
    }
  }
}
