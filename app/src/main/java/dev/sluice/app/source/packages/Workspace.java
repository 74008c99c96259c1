package dev.sluice.app.source.packages;

import static java.util.function.Predicate.not;
import static java.util.stream.Collectors.joining;

import dev.sluice.app.wire.Json;
import dev.sluice.model.BadInput;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.MissingNode;

/** A folder with a lockfile: its package manager, its catalogs and its overrides. */
final class Workspace {
  private static final Map<String, String> MANAGERS =
      Map.of(
          "package-lock.json",
          "npm",
          "npm-shrinkwrap.json",
          "npm",
          "pnpm-lock.yaml",
          "pnpm",
          "yarn.lock",
          "yarn",
          "bun.lock",
          "bun",
          "bun.lockb",
          "bun");

  final Path folder;
  final Path lockPath;
  final String manager;

  /** The files that can hold catalogs and overrides. */
  final List<Path> settingsFiles;

  private final List<JsonNode> settings;
  private final @Nullable Lockfile lockfile;
  private final String problem;

  private Workspace(Path folder, List<Path> locks) {
    this.folder = folder;
    settingsFiles =
        Stream.of("pnpm-workspace.yaml", ".yarnrc.yml", "package.json")
            .map(folder::resolve)
            .filter(Workspace::isFile)
            .toList();
    settings = settingsFiles.stream().map(Documents::read).toList();
    String named =
        settings.stream()
            .map(file -> Json.text(file.path("packageManager")).replaceFirst("@.*", ""))
            .collect(joining());
    List<Path> chosen =
        locks.stream().anyMatch(lock -> managerOf(lock).equals(named))
            ? locks.stream().filter(lock -> managerOf(lock).equals(named)).toList()
            : locks;
    lockPath = chosen.getFirst();
    manager = managerOf(lockPath);
    Lockfile read = null;
    String trouble = "";
    try {
      if (chosen.stream().map(Workspace::managerOf).distinct().count() > 1) {
        throw new BadInput(
            "There are several lockfiles (%s), and no packageManager field says which one counts."
                .formatted(
                    chosen.stream()
                        .map(lock -> String.valueOf(lock.getFileName()))
                        .collect(joining(", "))));
      }
      read = parse();
    } catch (BadInput e) {
      trouble = String.valueOf(e.getMessage());
    }
    lockfile = read;
    problem = trouble;
  }

  static Optional<Workspace> at(Path folder) {
    // In this order, a text lockfile comes before a binary one, and a shrinkwrap before a lock.
    List<Path> locks =
        MANAGERS.keySet().stream().sorted().map(folder::resolve).filter(Workspace::isFile).toList();
    return locks.isEmpty() ? Optional.empty() : Optional.of(new Workspace(folder, locks));
  }

  private Lockfile parse() {
    return switch (manager) {
      case "npm" -> new NpmLockfile(Documents.read(lockPath));
      case "pnpm" -> PnpmLockfile.read(lockPath);
      case "yarn" ->
          YarnLockfile.read(lockPath, settings.stream().anyMatch(file -> file.has("workspaces")));
      default -> {
        if (lockPath.toString().endsWith("b")) {
          throw new BadInput(
              "bun.lockb is binary. Write a text one with: bun install --save-text-lockfile");
        }
        yield new BunLockfile(Documents.read(lockPath));
      }
    };
  }

  Optional<Lockfile> lockfile() {
    return Optional.ofNullable(lockfile);
  }

  /** Why there is no usable lockfile. */
  String problem() {
    return problem;
  }

  String importer(Manifest manifest) {
    return folder.relativize(manifest.folder()).toString().replace(File.separatorChar, '/');
  }

  /**
   * An unreadable lockfile is taken to serve all below it, so that its problem is what they report.
   */
  boolean serves(Manifest manifest) {
    return lockfile == null
        || manifest.folder().equals(folder)
        || lockfile.serves(importer(manifest));
  }

  String fromCatalog(String spec, String name) {
    return fromCatalog(spec, name, settings);
  }

  static String fromCatalog(String spec, String name, List<JsonNode> files) {
    if (!spec.startsWith("catalog:")) {
      return spec;
    }
    String catalog =
        spec.equals("catalog:") ? "default" : spec.substring("catalog:".length()).strip();
    return files.stream()
        .flatMap(file -> Stream.of(file, file.path("workspaces")))
        .flatMap(holder ->
            Stream.of(
                catalog.equals("default") ? holder.path("catalog") : MissingNode.getInstance(),
                holder.path("catalogs").path(catalog)))
        .map(entries -> Json.text(entries.path(name)))
        .filter(not(String::isEmpty))
        .findFirst()
        .orElse(spec);
  }

  /** The range that replaces every other for this package, if there is one. */
  Optional<String> override(String name) {
    return settings.stream()
        .flatMap(file ->
            Stream.of(
                manager.equals("yarn") ? MissingNode.getInstance() : file.path("overrides"),
                file.path("pnpm").path("overrides"),
                manager.equals("npm") ? MissingNode.getInstance() : file.path("resolutions")))
        .map(overrides -> Json.text(overrides.path(name)))
        .filter(range -> !range.isEmpty() && !range.startsWith("$"))
        .findFirst()
        .map(range -> fromCatalog(range, name));
  }

  private static String managerOf(Path lock) {
    return MANAGERS.getOrDefault(String.valueOf(lock.getFileName()), "");
  }

  private static boolean isFile(Path file) {
    return Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS);
  }
}
