package dev.sluice.app.source;

import static java.util.Comparator.comparingInt;
import static java.util.function.Predicate.not;

import dev.sluice.app.source.packages.Git;
import dev.sluice.app.source.packages.Installation;
import dev.sluice.app.source.packages.Manifest;
import dev.sluice.app.source.tree.SourceTree;
import dev.sluice.model.BadInput;
import dev.sluice.model.endpoint.Endpoint;
import dev.sluice.model.evidence.Digest;
import dev.sluice.model.inventory.Scan;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import java.util.zip.CRC32C;
import java.util.zip.CheckedInputStream;
import org.jspecify.annotations.Nullable;

/** A source tree as one endpoint sees it: in a monorepo, without the other Workers. */
final class Checkout {
  final SourceTree tree;
  final List<Manifest> manifests = new ArrayList<>();
  final @Nullable Manifest chosen;
  final @Nullable Git git;

  /** Manifests that do not parse, by name, with why. */
  final Map<String, String> broken = new TreeMap<>();

  private final List<Path> otherWorkers;

  Checkout(Endpoint.Source source) {
    tree = SourceTree.walk(Path.of(source.folder()));
    git = Git.around(tree.root()).orElse(null);
    for (Path file :
        tree.packageFiles().stream().filter(file -> file.endsWith("package.json")).toList()) {
      try {
        manifests.add(Manifest.read(file));
      } catch (BadInput e) {
        broken.put(tree.name(file), String.valueOf(e.getMessage()));
      }
    }
    chosen = source.manifest() == null ? null : choose(source.manifest());
    Set<Manifest> needed = chosen == null ? Set.copyOf(manifests) : needed(chosen);
    otherWorkers =
        manifests.stream()
            .filter(not(needed::contains))
            .map(Manifest::folder)
            .filter(folder ->
                tree.wranglerFiles().stream().anyMatch(file -> folder.equals(file.getParent()))
                    && needed.stream().noneMatch(own -> own.folder().startsWith(folder)))
            .toList();
  }

  /** A lockfile may lie above the folder, but not above its repository. */
  Path boundary() {
    return git == null ? tree.root() : git.folder();
  }

  List<Path> own(List<Path> files) {
    return files.stream()
        .filter(file -> otherWorkers.stream().noneMatch(file::startsWith))
        .toList();
  }

  /** The manifest of the package that a file is in. */
  Optional<Manifest> holding(Path file) {
    return manifests.stream()
        .filter(manifest -> file.startsWith(manifest.folder()))
        .max(comparingInt(manifest -> manifest.folder().getNameCount()));
  }

  Scan.Fingerprint fingerprint() {
    Stream<Path> above =
        Installation.upTo(boundary(), tree.root())
            .skip(1)
            .flatMap(folder -> SourceTree.PACKAGE_FILES.stream().sorted().map(folder::resolve))
            .filter(Files::isRegularFile);
    return new Scan.Fingerprint(
        digest(Stream.concat(own(tree.sources()).stream(), own(tree.wranglerFiles()).stream())),
        digest(Stream.concat(own(tree.packageFiles()).stream(), above)));
  }

  /** This only has to notice an edit, so each file gets a checksum, which costs next to nothing. */
  private String digest(Stream<Path> files) {
    return Digest.ofParts(
            Stream.concat(
                    Stream.of(chosen == null ? "" : tree.name(chosen.file())),
                    files.toList().parallelStream()
                        .map(file -> {
                          try (var in =
                              new CheckedInputStream(Files.newInputStream(file), new CRC32C())) {
                            return tree.name(file)
                                + " "
                                + in.transferTo(OutputStream.nullOutputStream())
                                + " "
                                + in.getChecksum().getValue();
                          } catch (IOException e) {
                            return tree.name(file) + " unreadable";
                          }
                        }))
                .toList())
        .brief();
  }

  private Manifest choose(String typed) {
    Path wanted = tree.root().resolve(typed).normalize();
    return manifests.stream()
        .filter(manifest -> manifest.file().equals(wanted) || manifest.folder().equals(wanted))
        .findFirst()
        .orElseThrow(() ->
            new BadInput("There is no readable manifest %s in %s.".formatted(typed, tree.root())));
  }

  private Set<Manifest> needed(Manifest worker) {
    var needed = new HashSet<>(Set.of(worker));
    for (var pending = new ArrayDeque<>(needed); !pending.isEmpty(); ) {
      List<String> names = pending.remove().dependencies();
      manifests.stream()
          .filter(manifest -> names.contains(manifest.name()) && needed.add(manifest))
          .forEach(pending::add);
    }
    return needed;
  }
}
