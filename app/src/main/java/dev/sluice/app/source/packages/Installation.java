package dev.sluice.app.source.packages;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.sluice.app.wire.Json;
import dev.sluice.model.text.Words;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.semver4j.Semver;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.MissingNode;

/** One manifest with its own lockfile: what it asks for, and what it gets. */
public final class Installation {
  public final Manifest manifest;

  private final Path boundary;
  private final @Nullable Workspace workspace;

  private Installation(Manifest manifest, Path boundary, @Nullable Workspace workspace) {
    this.manifest = manifest;
    this.boundary = boundary;
    this.workspace = workspace;
  }

  /** Each manifest's lockfile is looked for upwards, as far as the boundary. */
  public static List<Installation> of(List<Manifest> manifests, Path boundary) {
    var workspaces = new HashMap<Path, Optional<Workspace>>();
    return manifests.stream()
        .map(manifest ->
            new Installation(
                manifest,
                boundary,
                upTo(boundary, manifest.folder())
                    .flatMap(folder -> workspaces.computeIfAbsent(folder, Workspace::at).stream())
                    .filter(candidate -> candidate.serves(manifest))
                    .findFirst()
                    .orElse(null)))
        .toList();
  }

  public static Stream<Path> upTo(Path boundary, Path folder) {
    return Stream.iterate(
        folder, above -> above != null && above.startsWith(boundary), Path::getParent);
  }

  /** The range that takes effect, after any catalog and override. */
  public Optional<String> spec(String name) {
    return manifest
        .declared(name)
        .map(declared ->
            workspace == null
                ? declared
                : workspace.override(name).orElse(workspace.fromCatalog(declared, name)));
  }

  public Optional<String> locked(String name) {
    return lockfile().flatMap(lock -> lock.version(importer(), name, spec(name).orElse("")));
  }

  /** A package's own manifest, from the lockfile or else as installed. Missing if neither says. */
  public JsonNode manifestOf(String name) {
    return lockfile()
        .map(lock -> lock.manifestOf(importer(), name, spec(name).orElse("")))
        .filter(JsonNode::isObject)
        .or(() ->
            installed(name)
                .filter(own ->
                    locked(name)
                        .or(() -> spec(name))
                        .filter(wanted -> satisfies(Json.text(own.path("version")), wanted))
                        .isPresent()))
        .orElse(MissingNode.getInstance());
  }

  /** How the lockfile differs from the manifest for one package, if it does. */
  Optional<String> disagreement(String name) {
    String spec = spec(name).orElseThrow();
    String written =
        requireNonNull(workspace).fromCatalog(manifest.declared(name).orElseThrow(), name);
    Optional<String> recorded = lockfile().flatMap(lock -> lock.recorded(importer(), name, spec));
    if (spec.startsWith("workspace:")
        || locked(name).filter(version -> version.startsWith("link:")).isPresent()) {
      return Optional.empty();
    }
    if (recorded.isEmpty() || locked(name).isEmpty()) {
      return Optional.of(name + " is not in the lockfile");
    }
    if (!recorded.get().equals(spec) && !recorded.get().equals(written)) {
      return Optional.of(
          "%s is declared as %s, but locked for %s"
              .formatted(name, shown(spec), shown(recorded.get())));
    }
    return locked(name)
        .filter(version -> spec.matches("[\\d^~<>=].*") && !satisfies(version, spec))
        .map(version -> "%s is declared as %s, but locked at %s".formatted(name, spec, version));
  }

  boolean hasLockfile() {
    return workspace != null;
  }

  /** Why the lockfile cannot be read; empty if it can, or if there is none. */
  String lockProblem() {
    return workspace == null ? "" : workspace.problem();
  }

  /** The manifest, the lockfile, and whatever holds catalogs and overrides. */
  public List<Path> files() {
    return Stream.concat(
            Stream.of(manifest.file()),
            workspace == null
                ? Stream.empty()
                : Stream.concat(Stream.of(workspace.lockPath), workspace.settingsFiles.stream()))
        .distinct()
        .toList();
  }

  String manager() {
    return workspace == null ? "npm" : workspace.manager;
  }

  /** What to type, in the manifest's folder, to get exactly these versions. */
  public String install(Map<String, String> versions) {
    var elsewhere = new TreeMap<String, String>();
    var direct = new TreeMap<String, String>();
    versions.forEach((name, version) ->
        (manifest.declared(name).equals(spec(name)) ? direct : elsewhere).put(name, version));
    Function<Map<String, String>, String> listed =
        packages ->
            packages.entrySet().stream()
                .map(pin -> Words.shellWord(pin.getKey() + "@" + pin.getValue()))
                .collect(joining(" "));
    String add =
        switch (manager()) {
          case "npm" -> "npm install --save-exact ";
          case "pnpm" -> "pnpm add --save-exact ";
          default -> manager() + " add --exact ";
        };
    return ((elsewhere.isEmpty()
            ? ""
            : "Set " + listed.apply(elsewhere) + " in the workspace's catalog or overrides. ")
        + "Run: "
        + (direct.isEmpty() ? manager() + " install" : add + listed.apply(direct)));
  }

  public static boolean satisfies(String version, String range) {
    Semver parsed = Semver.parse(version);
    return version.equals(range) || (parsed != null && parsed.satisfies(range));
  }

  /** A URL may hold a token. */
  public static String shown(String spec) {
    return Words.shorten(spec.replaceFirst("//[^/]*@", "//").replaceFirst("\\?.*", ""), 120);
  }

  private Optional<JsonNode> installed(String name) {
    return upTo(boundary, manifest.folder())
        .map(folder -> folder.resolve("node_modules/" + name + "/package.json"))
        .filter(this::isInside)
        .findFirst()
        .map(Documents::read);
  }

  private boolean isInside(Path file) {
    try {
      return file.toRealPath().startsWith(boundary);
    } catch (IOException _) {
      return false;
    }
  }

  private Optional<Lockfile> lockfile() {
    return Optional.ofNullable(workspace).flatMap(Workspace::lockfile);
  }

  private String importer() {
    return requireNonNull(workspace).importer(manifest);
  }
}
