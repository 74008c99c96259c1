package dev.sluice.app.source;

import static dev.sluice.model.text.Words.count;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import dev.sluice.app.source.packages.Manifest;
import dev.sluice.app.source.rules.Findings;
import dev.sluice.app.source.syntax.Project;
import dev.sluice.app.source.tree.SourceTexts;
import dev.sluice.app.source.tree.SourceTree;
import dev.sluice.model.BadInput;
import dev.sluice.model.endpoint.Endpoint;
import dev.sluice.model.evidence.Evidence;
import dev.sluice.model.evidence.Outcome;
import dev.sluice.model.inventory.Finding;
import dev.sluice.model.inventory.Scan;
import dev.sluice.model.playbook.InventoryChecks;
import dev.sluice.model.text.Words;
import dev.sluice.model.usecase.SourceScanner;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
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
                    return new Taken(
                        new Scan.Fingerprint("unreadable", "unreadable"), System.nanoTime());
                  }
                }))
        .fingerprint();
  }

  @Override
  public Scan scan(Endpoint.Source source) {
    fingerprints.remove(source);
    var checkout = new Checkout(source);
    SourceTree tree = checkout.tree;
    // Taken first, so that an edit during the scan makes it stale rather than wrong.
    Scan.Fingerprint fingerprint = checkout.fingerprint();
    var packages = new PackageReport(checkout);
    Map<Path, String> texts = SourceTexts.read(tree, checkout.own(tree.sources()));
    try (var project =
        new Project(texts, checkout.manifests.stream().map(Manifest::name).collect(toSet()))) {
      List<Finding> findings = Findings.in(project, tree::name);
      var results = new ArrayList<>(packages.results(project));
      project
          .files()
          .forEach(file ->
              file.errorLine()
                  .ifPresent(line ->
                      tree.unread().put(tree.name(file.path()), "does not parse at line " + line)));
      results.add(complete(texts.size(), findings, tree.unread()));
      results.addAll(durableObjects(checkout));
      return new Scan(
          texts.size(),
          findings,
          packages.pins(),
          results,
          tree.skipped(),
          tree.unread(),
          packages.commit(),
          packages.clean(),
          fingerprint);
    }
  }

  private static Evidence complete(int files, List<Finding> findings, Map<String, String> unread) {
    String check = InventoryChecks.COMPLETE.id();
    if (!unread.isEmpty()) {
      return Evidence.of(
          check,
          Outcome.INCONCLUSIVE,
          "Not wholly scanned, so read by hand: "
              + Words.some(
                  new TreeMap<>(unread)
                      .entrySet().stream()
                          .map(file -> file.getKey() + " (" + file.getValue() + ")")
                          .toList())
              + ".");
    }
    return files == 0
        ? Evidence.of(
            check, Outcome.INCONCLUSIVE, "The folder holds no TypeScript or JavaScript source.")
        : Evidence.of(
            check,
            Outcome.PASSED,
            "%s in %s.".formatted(count(findings.size(), "finding"), count(files, "file")));
  }

  private static List<Evidence> durableObjects(Checkout checkout) {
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
