package dev.sluice.app.source.syntax;

import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.treesitter.TSNode;

/** One node of a file's tree. A missing node answers every question with nothing. */
public final class Syntax {
  private static final Set<String> WRAPPERS =
      Set.of(
          "parenthesized_expression",
          "as_expression",
          "satisfies_expression",
          "non_null_expression",
          "await_expression",
          "instantiation_expression",
          "type_assertion");
  private static final Set<String> FUNCTIONS =
      Set.of(
          "arrow_function",
          "function_expression",
          "function_declaration",
          "generator_function",
          "generator_function_declaration",
          "method_definition");
  private static final Set<String> CLASSES =
      Set.of("class", "class_declaration", "abstract_class_declaration");

  private final SourceFile file;
  private final @Nullable TSNode node;
  private final @Nullable Syntax parent;
  private final String type;
  private final int start;
  private final int end;

  /** Kept, like the parent, because tree-sitter finds either by walking from the root. */
  private @Nullable List<Syntax> children;

  Syntax(SourceFile file, @Nullable TSNode node, @Nullable Syntax parent) {
    this.file = file;
    this.node = node == null || node.isNull() ? null : node;
    this.parent = this.node == null ? null : parent;
    type = this.node == null ? "" : this.node.getType();
    start = this.node == null ? 0 : this.node.getStartByte();
    end = this.node == null ? 0 : this.node.getEndByte();
  }

  public SourceFile file() {
    return file;
  }

  public boolean exists() {
    return node != null;
  }

  public String type() {
    return type;
  }

  public boolean is(String... types) {
    return Arrays.asList(types).contains(type);
  }

  public boolean isFunction() {
    return FUNCTIONS.contains(type);
  }

  public boolean isClass() {
    return CLASSES.contains(type);
  }

  public int start() {
    return start;
  }

  public int end() {
    return end;
  }

  public int line() {
    return node == null ? 0 : node.getStartPoint().getRow() + 1;
  }

  public String text() {
    return file.text().substring(start(), end());
  }

  /** A string literal's content, or a name or property key as it is written. */
  public String value() {
    return is("string", "template_string") ? text().substring(1, text().length() - 1) : text();
  }

  public Syntax parent() {
    return parent == null ? missing() : parent;
  }

  public Syntax field(String name) {
    var found = new Syntax(file, node == null ? null : node.getChildByFieldName(name), this);
    return found.exists()
        ? children().stream().filter(found::same).findFirst().orElse(found)
        : found;
  }

  /** Its named children, without comments. */
  public List<Syntax> children() {
    TSNode own = node;
    if (children == null) {
      children =
          own == null
              ? List.of()
              : IntStream.range(0, own.getNamedChildCount())
                  .mapToObj(index -> new Syntax(file, own.getNamedChild(index), this))
                  .filter(child -> !child.is("comment"))
                  .toList();
    }
    return children;
  }

  /** The smallest node that holds a range. For one in a comment, that is the code around it. */
  Syntax covering(int from, int to) {
    return children().stream()
        .filter(child -> child.start <= from && to <= child.end)
        .findFirst()
        .map(child -> child.covering(from, to))
        .orElse(this);
  }

  public Syntax child(int index) {
    return children().stream().skip(index).findFirst().orElse(missing());
  }

  public Syntax child(String childType) {
    return children().stream().filter(child -> child.is(childType)).findFirst().orElse(missing());
  }

  public Syntax missing() {
    return new Syntax(file, null, null);
  }

  /** Nearest first. */
  public Stream<Syntax> ancestors() {
    return Stream.iterate(parent(), Syntax::exists, Syntax::parent);
  }

  public Syntax enclosing(Predicate<Syntax> test) {
    return ancestors().filter(test).findFirst().orElse(missing());
  }

  /** Itself and all below it, in order, not entering what fails the test. */
  public Stream<Syntax> descendants(Predicate<Syntax> enter) {
    return Stream.concat(
        Stream.of(this),
        children().stream().filter(enter).flatMap(child -> child.descendants(enter)));
  }

  public boolean contains(Syntax other) {
    return exists()
        && other.exists()
        && file == other.file
        && start() <= other.start()
        && other.end() <= end();
  }

  public boolean same(Syntax other) {
    return contains(other) && other.contains(this);
  }

  /** The expression inside any casts, parentheses and awaits. */
  public Syntax bare() {
    return WRAPPERS.contains(type) ? child(is("type_assertion") ? 1 : 0).bare() : this;
  }

  /** The expression with any casts, parentheses and awaits around it. */
  public Syntax wrapped() {
    return WRAPPERS.contains(parent().type) ? parent().wrapped() : this;
  }

  /** For the name in {@code a.name}, that whole expression; otherwise the name itself. */
  public Syntax access() {
    return parent().is("member_expression") && parent().field("property").same(this)
        ? parent()
        : this;
  }

  /** For a name, the call or {@code new} that invokes it, if one does. */
  public Syntax invocation() {
    Syntax callee = access().wrapped();
    Syntax call = callee.parent();
    return call.field(call.is("new_expression") ? "constructor" : "function").same(callee)
        ? call
        : missing();
  }

  public Syntax argument(int index) {
    return field("arguments").child(index);
  }

  /** For a call, the last name in what it calls. */
  public String calleeName() {
    Syntax callee = field(is("new_expression") ? "constructor" : "function").bare();
    return (callee.is("member_expression") ? callee.field("property") : callee).text();
  }

  /** For a key in an object literal, its value, which for a shorthand is the key again. */
  public Syntax keyedValue() {
    if (is("shorthand_property_identifier")) {
      return this;
    }
    if (parent().is("method_definition") && parent().parent().is("object")) {
      return parent();
    }
    return parent().is("pair") && parent().field("key").same(this)
        ? parent().field("value")
        : missing();
  }

  /** For a function, what it can return. */
  public List<Syntax> returned() {
    Syntax body = field("body");
    return body.is("statement_block")
        ? body.descendants(below -> !below.isFunction() && !below.isClass())
            .filter(below -> below.is("return_statement"))
            .map(statement -> statement.child(0))
            .toList()
        : List.of(body);
  }

  /** The name that a class or function goes by: its own, or that of what holds it. */
  public String declaredName() {
    Syntax holder = wrapped().parent();
    return field("name").exists()
        ? field("name").text()
        : holder.is("variable_declarator", "public_field_definition")
            ? holder.field("name").text()
            : holder.is("pair") ? holder.field("key").value() : "";
  }

  /** Where the first thing that did not parse is, if anything did not. */
  Syntax firstError() {
    if (node == null || !node.hasError() || node.isError() || node.isMissing()) {
      return node != null && node.hasError() ? this : missing();
    }
    return children().stream()
        .map(Syntax::firstError)
        .filter(Syntax::exists)
        .findFirst()
        .orElse(this);
  }
}
