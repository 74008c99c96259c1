package dev.sluice.app.source.syntax;

import static java.util.Comparator.comparingInt;
import static java.util.Objects.requireNonNull;

import dev.sluice.app.source.syntax.Meaning.Code;
import dev.sluice.app.source.syntax.Meaning.External;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Follows an import to the file, and the export, that it names. */
final class Modules {
  private static final List<String> SUFFIXES =
      List.of(
          ".ts",
          ".tsx",
          ".mts",
          ".cts",
          ".js",
          ".jsx",
          ".mjs",
          ".cjs",
          "/index.ts",
          "/index.tsx",
          "/index.js",
          "/index.mjs");

  private final Project project;
  private final Map<Path, SourceFile> files;
  private final Set<String> workspaces;

  Modules(Project project, Map<Path, SourceFile> files, Set<String> workspaces) {
    this.project = project;
    this.files = files;
    this.workspaces = workspaces;
  }

  Meaning module(Syntax source) {
    return relative(source)
        .<Meaning>map(file -> new Code(file.root()))
        .orElse(new External(source.value(), "*"));
  }

  Meaning imported(Syntax source, String name, int depth) {
    String module = source.value();
    // Path aliases and workspace packages have too many schemes to follow, so those go by the name.
    boolean own =
        module.matches("([~#$]|@/|src/).*")
            || workspaces.contains(module.replaceFirst("^((@[^/]+/)?[^/]+).*", "$1"));
    Stream<SourceFile> candidates =
        module.startsWith(".")
            ? relative(source).stream()
            : own && !isSdk(module) && !name.equals("default")
                ? exporters(name, source.file())
                : Stream.empty();
    return candidates
        .flatMap(file -> exported(file, name, depth - 1).stream())
        .findFirst()
        .orElse(new External(module, name));
  }

  private static boolean isSdk(String module) {
    return module.matches("(agents|ai|@modelcontextprotocol/[^/]+)(/.*)?");
  }

  /** Nearest first. */
  private Stream<SourceFile> exporters(String name, SourceFile importer) {
    return project.files().stream()
        .filter(file ->
            file != importer
                && file.mentions(name)
                && Pattern.compile("export [^;(=]{0,400}\\b" + Pattern.quote(name) + "\\b")
                    .matcher(file.text())
                    .find())
        .sorted(
            comparingInt(file ->
                requireNonNull(importer.path().getParent())
                    .relativize(file.path())
                    .getNameCount()));
  }

  private Optional<SourceFile> relative(Syntax source) {
    if (!source.value().startsWith(".")) {
      return Optional.empty();
    }
    String base =
        source
            .file()
            .path()
            .resolveSibling(source.value().replaceAll("[\\x00-\\x1f]", ""))
            .normalize()
            .toString()
            .replaceFirst("\\.[cm]?[jt]sx?$", "");
    return SUFFIXES.stream()
        .map(suffix -> files.get(Path.of(base + suffix)))
        .filter(Objects::nonNull)
        .findFirst();
  }

  Optional<Meaning> exported(SourceFile file, String name, int depth) {
    if (depth <= 0) {
      return Optional.empty();
    }
    List<Syntax> statements =
        file.root().children().stream()
            .filter(statement -> statement.is("export_statement"))
            .toList();
    for (Syntax statement : statements) {
      Syntax source = statement.field("source");
      if (name.equals("default") && statement.text().matches("(?s)export\\s+default\\b.*")) {
        return Optional.of(
            project.resolve(
                statement.field(statement.field("value").exists() ? "value" : "declaration"),
                depth - 1));
      }
      for (Syntax specifier : statement.child("export_clause").children()) {
        if (specifier
            .field(specifier.field("alias").exists() ? "alias" : "name")
            .value()
            .equals(name)) {
          return Optional.of(
              source.exists()
                  ? imported(source, specifier.field("name").value(), depth - 1)
                  : project.resolve(specifier.field("name"), depth - 1));
        }
      }
    }
    return Bindings.in(file.root(), name)
        .findFirst()
        .map(declared -> project.binding(declared, depth - 1))
        .or(() ->
            statements.stream()
                .filter(statement -> statement.text().matches("(?s)export\\s*\\*\\s*from.*"))
                .flatMap(statement -> relative(statement.field("source")).stream())
                .flatMap(other -> exported(other, name, depth / 2).stream())
                .findFirst());
  }
}
