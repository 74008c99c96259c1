package dev.sluice.app.source.syntax;

import dev.sluice.app.source.syntax.Meaning.Code;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Follows a value through variables, spreads and the project's own functions, a few steps either
 * way.
 */
public record ValueFlow(Project project) {
  private static final int STEPS = 5;

  /** The object, array and function literals that an expression may come to. */
  public Stream<Syntax> literals(Syntax expression) {
    return literals(expression, STEPS);
  }

  /** The keys of the objects that an expression may come to, and of those that they spread. */
  public Stream<Syntax> keys(Syntax expression) {
    return parts(expression, STEPS)
        .filter(part -> part.parent().is("object"))
        .map(entry ->
            entry.is("pair")
                ? entry.field("key")
                : entry.is("method_definition") ? entry.field("name") : entry);
  }

  public Stream<Syntax> keys(Syntax expression, String name) {
    return keys(expression).filter(key -> key.value().equals(name));
  }

  /**
   * The items of the arrays that an expression may come to, with what is pushed onto its variable.
   */
  public Stream<Syntax> items(Syntax expression) {
    Stream<Syntax> pushed =
        bound(Bindings.of(expression.bare().text(), expression), 2)
            .filter(method -> method.text().matches("push|unshift"))
            .flatMap(method -> method.invocation().field("arguments").children().stream());
    return Stream.concat(
        parts(expression, STEPS).filter(part -> part.parent().is("array")), pushed);
  }

  /** The name of each property that is read from a value, by a dot or by destructuring. */
  public Stream<Syntax> reads(Syntax value) {
    return reads(value, STEPS);
  }

  /** The same for a property that was itself read. */
  public Stream<Syntax> readsBelow(Syntax name) {
    return name.parent().is("member_expression")
        ? reads(name.parent())
        : bound(name.parent().is("pair_pattern") ? name.parent().field("value") : name, STEPS);
  }

  /** The same for what a callback is handed first. */
  public Stream<Syntax> readsIn(Syntax callback) {
    return literals(callback)
        .filter(Syntax::isFunction)
        .flatMap(function -> bound(parameter(function, 0), STEPS));
  }

  private Stream<Syntax> parts(Syntax expression, int steps) {
    return literals(expression, steps)
        .filter(literal -> literal.is("object", "array"))
        .flatMap(literal -> literal.children().stream())
        .flatMap(
            part -> part.is("spread_element") ? parts(part.child(0), steps - 1) : Stream.of(part));
  }

  private Stream<Syntax> literals(Syntax expression, int steps) {
    if (steps == 0 || !(project.resolve(expression) instanceof Code(Syntax node))) {
      return Stream.empty();
    }
    Stream<Syntax> sources =
        switch (node.type()) {
          case "ternary_expression" ->
              Stream.of(node.field("consequence"), node.field("alternative"));
          case "binary_expression" -> Stream.of(node.field("left"), node.field("right"));
          case "call_expression" ->
              callee(node).stream().flatMap(function -> function.returned().stream());
          case "identifier" -> passedAs(node);
          default -> Stream.empty();
        };
    return node.is("object", "array") || node.isFunction()
        ? Stream.of(node)
        : sources.flatMap(source -> literals(source, steps - 1));
  }

  /** For a parameter, the argument in each call of its function. */
  private Stream<Syntax> passedAs(Syntax name) {
    Syntax function = name.enclosing(Syntax::isFunction);
    return IntStream.range(0, Math.max(1, function.field("parameters").children().size()))
        .filter(index -> parameter(function, index).same(name))
        .boxed()
        .flatMap(index -> calls(function).map(call -> call.argument(index)));
  }

  private Stream<Syntax> reads(Syntax value, int steps) {
    Syntax whole = value.wrapped();
    Syntax holder = whole.parent();
    if (steps == 0) {
      return Stream.empty();
    }
    return switch (holder.type()) {
      case "member_expression" ->
          !holder.field("object").same(whole)
              ? Stream.empty()
              : holder.field("property").text().equals("then")
                  ? bound(parameter(holder.field("property").invocation().argument(0), 0), steps)
                  : Stream.of(holder.field("property"));
      case "variable_declarator" -> bound(holder.field("name"), steps);
      case "assignment_expression" ->
          holder.field("right").same(whole)
              ? bound(Bindings.of(holder.field("left").text(), holder), steps)
              : Stream.empty();
      case "return_statement", "arrow_function" ->
          calls(whole.enclosing(Syntax::isFunction)).flatMap(call -> reads(call, steps - 1));
      case "arguments" ->
          callee(holder.parent()).stream()
              .flatMap(function ->
                  bound(parameter(function, holder.children().indexOf(whole)), steps - 1));
      case "ternary_expression" ->
          holder.field("condition").same(whole) ? Stream.empty() : reads(holder, steps);
      default -> Stream.empty();
    };
  }

  /** What is read from a value that is bound to this name or pattern. */
  private Stream<Syntax> bound(Syntax pattern, int steps) {
    if (pattern.is("object_pattern")) {
      return pattern.children().stream()
          .map(part ->
              part.is("pair_pattern")
                  ? part.field("key")
                  : part.is("object_assignment_pattern") ? part.field("left") : part);
    }
    return !pattern.is("identifier", "shorthand_property_identifier_pattern")
        ? Stream.empty()
        : pattern
            .file()
            .find(pattern.text())
            .filter(use ->
                use.is("identifier")
                    && !use.same(pattern)
                    && Bindings.of(use.text(), use).same(pattern))
            .flatMap(use -> reads(use, steps - 1));
  }

  private Stream<Syntax> calls(Syntax function) {
    String name = function.declaredName();
    return name.isEmpty()
        ? Stream.empty()
        : project
            .find(name)
            .map(Syntax::invocation)
            .filter(call -> callee(call).filter(function::same).isPresent());
  }

  private Optional<Syntax> callee(Syntax call) {
    return project.resolve(call.field("function")) instanceof Code(Syntax node) && node.isFunction()
        ? Optional.of(node)
        : Optional.empty();
  }

  private static Syntax parameter(Syntax function, int index) {
    return index == 0 && function.field("parameter").exists()
        ? function.field("parameter")
        : function.field("parameters").child(Math.max(0, index)).field("pattern");
  }
}
