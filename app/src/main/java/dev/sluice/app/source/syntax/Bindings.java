package dev.sluice.app.source.syntax;

import java.util.stream.Stream;

/** Where a name is declared, by JavaScript's scopes. */
final class Bindings {
  private Bindings() {}

  /** The name where it is declared, or the class or function of that name; missing for a global. */
  static Syntax of(String name, Syntax use) {
    return use.ancestors().flatMap(scope -> in(scope, name)).findFirst().orElse(use.missing());
  }

  static Stream<Syntax> in(Syntax scope, String name) {
    if (scope.isFunction()) {
      return Stream.concat(
              Stream.of(scope.field("parameter")),
              scope.field("parameters").children().stream()
                  .map(parameter -> parameter.field("pattern")))
          .flatMap(pattern -> inPattern(pattern, name));
    }
    if (scope.is("for_in_statement", "catch_clause")) {
      return inPattern(scope.field(scope.is("catch_clause") ? "parameter" : "left"), name);
    }
    return scope.is("program", "statement_block", "switch_case", "for_statement")
        ? scope.children().stream().flatMap(statement -> declaredBy(statement, name))
        : Stream.empty();
  }

  private static Stream<Syntax> declaredBy(Syntax statement, String name) {
    return switch (statement.type()) {
      case "export_statement" -> declaredBy(statement.field("declaration"), name);
      case "lexical_declaration", "variable_declaration" ->
          statement.children().stream()
              .flatMap(declarator -> inPattern(declarator.field("name"), name));
      case "import_statement" ->
          statement.text().contains(name)
              ? statement
                  .descendants(_ -> true)
                  .filter(part ->
                      part.is("identifier")
                          && part.text().equals(name)
                          && !(part.parent().field("alias").exists()
                              && part.parent().field("name").same(part)))
              : Stream.empty();
      default ->
          (statement.isFunction() || statement.isClass())
                  && statement.field("name").text().equals(name)
              ? Stream.of(statement)
              : Stream.empty();
    };
  }

  private static Stream<Syntax> inPattern(Syntax pattern, String name) {
    return switch (pattern.type()) {
      case "identifier", "shorthand_property_identifier_pattern" ->
          pattern.text().equals(name) ? Stream.of(pattern) : Stream.empty();
      case "pair_pattern" -> inPattern(pattern.field("value"), name);
      case "assignment_pattern", "object_assignment_pattern" ->
          inPattern(pattern.field("left"), name);
      case "object_pattern", "array_pattern", "rest_pattern" ->
          pattern.children().stream().flatMap(part -> inPattern(part, name));
      default -> Stream.empty();
    };
  }
}
