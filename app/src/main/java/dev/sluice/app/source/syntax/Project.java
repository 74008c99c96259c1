package dev.sluice.app.source.syntax;

import dev.sluice.app.source.syntax.Meaning.Code;
import dev.sluice.app.source.syntax.Meaning.External;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** All of a tree's files, and what a name in one of them refers to. */
public final class Project implements AutoCloseable {
  /** Enough for any real chain of aliases, and an end to one that loops. */
  private static final int DEPTH = 16;

  private final Map<Path, SourceFile> files = new LinkedHashMap<>();
  private final Modules modules;

  /** The workspaces are the names of the tree's own packages. */
  public Project(Map<Path, String> texts, Set<String> workspaces) {
    modules = new Modules(this, files, workspaces);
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

  Meaning resolve(Syntax expression, int depth) {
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
              ? modules.module(bare.argument(0))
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

  Meaning binding(Syntax name, int depth) {
    Syntax holder = name.parent();
    if (!name.is("identifier", "shorthand_property_identifier_pattern")) {
      return new Code(name);
    }
    Syntax source = name.enclosing(above -> above.is("import_statement")).field("source");
    return switch (holder.type()) {
      case "import_specifier" -> modules.imported(source, holder.field("name").value(), depth);
      case "import_clause" -> modules.imported(source, "default", depth);
      case "namespace_import" -> modules.module(source);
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
          modules.exported(node.file(), name, depth).orElse(new Code(node.missing()));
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

  /** What a file exports under a name. */
  public Optional<Meaning> exported(SourceFile file, String name) {
    return modules.exported(file, name, DEPTH);
  }

  @Override
  public void close() {
    files().forEach(SourceFile::release);
  }
}
