package dev.sluice.app.source;

import dev.sluice.app.source.packages.Installation;
import dev.sluice.app.source.packages.Manifest;
import dev.sluice.app.wire.Parallel;
import dev.sluice.model.evidence.Evidence;
import dev.sluice.model.evidence.Outcome;
import dev.sluice.model.inventory.Scan;
import dev.sluice.model.playbook.Check;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * The manifests that a playbook is about, each with its lockfile, which is read while the source is
 * parsed.
 */
final class Installations {
  private final Checkout checkout;
  private final CompletableFuture<List<Installation>> all;

  Installations(Checkout checkout, Predicate<Manifest> concerned) {
    this.checkout = checkout;
    // A Worker may get its packages through another package of its workspace.
    List<Path> own = checkout.own(checkout.manifests.stream().map(Manifest::file).toList());
    List<Manifest> manifests =
        checkout.chosen != null && concerned.test(checkout.chosen)
            ? List.of(checkout.chosen)
            : checkout.manifests.stream()
                .filter(manifest -> own.contains(manifest.file()) && concerned.test(manifest))
                .toList();
    all = Parallel.start(() -> Installation.of(manifests, checkout.boundary()));
  }

  List<Installation> all() {
    return Parallel.result(all);
  }

  List<Scan.Pin> pins(Function<Manifest, Stream<String>> names) {
    return all().stream()
        .flatMap(installation ->
            names
                .apply(installation.manifest)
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

  /**
   * These checks as inconclusive, for each manifest that does not parse, or because none is
   * concerned.
   */
  List<Evidence> unsettled(List<Check> checks, String whenNone) {
    List<String> reasons =
        checkout.broken.entrySet().stream()
            .filter(_ -> checkout.chosen == null || all().isEmpty())
            .map(file -> file.getKey() + ": " + file.getValue())
            .toList();
    return (reasons.isEmpty() && all().isEmpty() ? List.of(whenNone) : reasons)
        .stream()
            .flatMap(why ->
                checks.stream().map(check -> Evidence.of(check.id(), Outcome.INCONCLUSIVE, why)))
            .toList();
  }

  /** In a monorepo, a result says which manifest it is about. */
  Evidence named(Installation installation, Evidence result) {
    return name(installation).equals("package.json") && all().size() == 1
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
