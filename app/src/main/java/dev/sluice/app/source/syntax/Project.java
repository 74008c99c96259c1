package dev.sluice.app.source.syntax;

import static java.util.Comparator.comparingInt;
import static java.util.Objects.requireNonNull;

import dev.sluice.app.source.syntax.Meaning.Code;
import dev.sluice.app.source.syntax.Meaning.External;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** All of a tree's files, and what a name in one of them refers to. */
public final class Project implements AutoCloseable {
  /** Enough for any real chain of aliases, and an end to one that loops. */
  private static final int DEPTH = 16;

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

  private final Map<Path, SourceFile> files = new LinkedHashMap<>();
  private final Set<String> workspaces;

  /** The workspaces are the names of the tree's own packages. */
  public Project(Map<Path, String> texts, Set<String> workspaces) {
    this.workspaces = workspaces;
    List.copyOf(texts.entrySet()).parallelStream()
        .map(text -> new SourceFile(text.getKey(), text.getValue()))
        .toList()
        .forEach(file -> files.put(file.path(), file));
  }

  public Collection<SourceFile> files() {
    return files.values();
  }

  /** Each use of a word in code, in the files that pass the test. */
  public Stream<Syntax> find(String word, Predicate<SourceFile> where) {
    List<SourceFile> holders =
        files().stream().filter(file -> file.mentions(word) && where.test(file)).toList();
    // Parsing is most of a scan, and each file's is its own.
    holders.parallelStream()
        .filter(file -> file.places(word).findAny().isPresent())
        .forEach(SourceFile::root);
    return holders.stream().flatMap(file -> file.find(word));
  }

  public Stream<Syntax> find(String word) {
    return find(word, _ -> true);
  }

  /** Each call or {@code new} of a package's export, under whatever name the project gives it. */
  public List<Syntax> invocationsOf(String exported, Predicate<String> module) {
    Predicate<Syntax> isIt =
        name ->
            resolve(name.access()) instanceof External external
                && external.name().equals(exported)
                && module.test(external.module());
    return aliasesOf(exported, isIt).stream()
        .flatMap(this::find)
        .filter(name -> name.invocation().exists() && isIt.test(name))
        .map(Syntax::invocation)
        .toList();
  }

  /**
   * The word, and each name that an import, an export or a variable gives to what it stands for.
   */
  public Set<String> aliasesOf(String word, Predicate<Syntax> isIt) {
    var names = new LinkedHashSet<>(List.of(word));
    for (var pending = new ArrayDeque<>(names); !pending.isEmpty(); ) {
      find(pending.remove())
          .forEach(name -> {
            Syntax holder = name.access().wrapped().parent();
            Syntax alias =
                holder.is("import_specifier", "export_specifier")
                    ? holder.field("alias")
                    : holder.is("pair_pattern")
                        ? holder.field("value")
                        : holder.is("variable_declarator") && isIt.test(name)
                            ? holder.field("name")
                            : name.missing();
            if (alias.is("identifier")
                && !alias.text().equals("default")
                && names.add(alias.text())) {
              pending.add(alias.text());
            }
          });
    }
    return names;
  }

  public Meaning resolve(Syntax expression) {
    return resolve(expression, DEPTH);
  }

  /**
   * The annotation on the parameter, variable or field that an expression names, if there is one.
   */
  public Syntax declaredType(Syntax expression) {
    Syntax bare = expression.bare();
    Syntax declared =
        bare.is("member_expression") && bare.field("object").is("this")
            ? member(bare.enclosing(Syntax::isClass), bare.field("property").text())
            : Bindings.of(bare.text(), bare).parent();
    return declared.field("type").child(0);
  }

  private Meaning resolve(Syntax expression, int depth) {
    Syntax bare = expression.bare();
    if (depth == 0) {
      return new Code(bare.missing());
    }
    return switch (bare.type()) {
      case "identifier", "shorthand_property_identifier", "type_identifier" ->
          binding(Bindings.of(bare.text(), bare), depth - 1);
      case "member_expression" ->
          property(bare.field("object"), bare.field("property").text(), depth - 1);
      case "generic_type" -> resolve(bare.field("name"), depth - 1);
      case "call_expression" ->
          Set.of("require", "import").contains(bare.calleeName()) && bare.argument(0).is("string")
              ? module(bare.argument(0))
              : wrapperOf(bare, depth - 1);
      default -> new Code(bare);
    };
  }

  /**
   * A call that is handed a whole package, as tracing libraries' wrappers are, gives its exports
   * back.
   */
  private Meaning wrapperOf(Syntax call, int depth) {
    Meaning wrapped =
        call.argument(0).is("identifier") ? resolve(call.argument(0), depth) : new Code(call);
    return wrapped.isExternal("*") ? wrapped : new Code(call);
  }

  private Meaning binding(Syntax name, int depth) {
    Syntax holder = name.parent();
    if (!name.is("identifier", "shorthand_property_identifier_pattern")) {
      return new Code(name);
    }
    Syntax source = name.enclosing(above -> above.is("import_statement")).field("source");
    return switch (holder.type()) {
      case "import_specifier" -> imported(source, holder.field("name").value(), depth);
      case "import_clause" -> imported(source, "default", depth);
      case "namespace_import" -> module(source);
      case "variable_declarator" ->
          resolve(
              holder.field("value").exists()
                  ? holder.field("value")
                  : assigned(name, name.enclosing(above -> above.is("statement_block", "program"))),
              depth);
      case "object_pattern" -> destructured(holder, name, name.text(), depth);
      case "pair_pattern" ->
          destructured(holder.parent(), name, holder.field("key").value(), depth);
      default -> new Code(name);
    };
  }

  private Meaning destructured(Syntax pattern, Syntax name, String key, int depth) {
    return pattern.parent().is("variable_declarator")
        ? property(pattern.parent().field("value"), key, depth)
        : new Code(name);
  }

  /** The first value that is given to a name which was declared without one. */
  private static Syntax assigned(Syntax name, Syntax scope) {
    return name.file()
        .find(name.text())
        .filter(scope::contains)
        .map(Syntax::access)
        .filter(target ->
            target.parent().is("assignment_expression", "augmented_assignment_expression")
                && target.parent().field("left").same(target))
        .map(target -> target.parent().field("right"))
        .findFirst()
        .orElse(name.missing());
  }

  private Meaning property(Syntax object, String name, int depth) {
    if (object.bare().is("this")) {
      Syntax owner = object.enclosing(Syntax::isClass);
      Syntax member = member(owner, name);
      return member.isFunction()
          ? new Code(member)
          : resolve(
              member.field("value").exists()
                  ? member.field("value")
                  : member.exists() ? assigned(member.field("name"), owner) : member,
              depth);
    }
    return switch (resolve(object, depth)) {
      case External(String module, String whole) ->
          new External(
              module, whole.equals("*") || whole.equals("default") ? name : whole + "." + name);
      case Code(Syntax node) when node.is("program") ->
          exported(node.file(), name, depth).orElse(new Code(node.missing()));
      case Code(Syntax node) ->
          resolve(node.is("object") ? valueIn(node, name) : node.missing(), depth);
    };
  }

  /** A key's value in an object literal. */
  public static Syntax valueIn(Syntax object, String key) {
    return object.children().stream()
        .map(entry ->
            entry.is("pair")
                ? entry.field("key")
                : entry.is("method_definition") ? entry.field("name") : entry)
        .filter(name -> name.value().equals(key))
        .map(Syntax::keyedValue)
        .findFirst()
        .orElse(object.missing());
  }

  public static Syntax member(Syntax owner, String name) {
    return owner.field("body").children().stream()
        .filter(member -> member.field("name").text().equals(name))
        .findFirst()
        .orElse(owner.missing());
  }

  private Meaning module(Syntax source) {
    return relative(source)
        .<Meaning>map(file -> new Code(file.root()))
        .orElse(new External(source.value(), "*"));
  }

  private Meaning imported(Syntax source, String name, int depth) {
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
    return files().stream()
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

  /** What a file exports under a name. */
  public Optional<Meaning> exported(SourceFile file, String name) {
    return exported(file, name, DEPTH);
  }

  private Optional<Meaning> exported(SourceFile file, String name, int depth) {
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
            resolve(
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
                  : resolve(specifier.field("name"), depth - 1));
        }
      }
    }
    return Bindings.in(file.root(), name)
        .findFirst()
        .map(declared -> binding(declared, depth - 1))
        .or(() ->
            statements.stream()
                .filter(statement -> statement.text().matches("(?s)export\\s*\\*\\s*from.*"))
                .flatMap(statement -> relative(statement.field("source")).stream())
                .flatMap(other -> exported(other, name, depth / 2).stream())
                .findFirst());
  }

  @Override
  public void close() {
    files().forEach(SourceFile::release);
  }
}
