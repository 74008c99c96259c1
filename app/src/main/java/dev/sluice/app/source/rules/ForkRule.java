package dev.sluice.app.source.rules;

import dev.sluice.app.source.syntax.Meaning.Code;
import dev.sluice.app.source.syntax.Project;
import dev.sluice.app.source.syntax.Syntax;
import dev.sluice.model.inventory.FindingKind;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** An {@code isLegacyRequest} fork whose legacy side is reached with no check of Origin or Host. */
record ForkRule(Project project) {
  Stream<Hit> hits() {
    return project.invocationsOf("isLegacyRequest", _ -> true).stream()
        .flatMap(fork -> {
          List<Syntax> path = onTheLegacyPath(fork);
          List<String> unchecked =
              Stream.of("Origin", "Host")
                  .filter(header -> path.stream().noneMatch(code -> checks(code, header, 0)))
                  .toList();
          return unchecked.isEmpty()
              ? Stream.empty()
              : Stream.of(
                  new Hit(
                      FindingKind.UNGUARDED_LEGACY_LANE,
                      fork,
                      unchecked.size() == 1
                          ? "Only " + unchecked.getFirst() + " goes unchecked here."
                          : ""));
        });
  }

  /** What runs before the fork, here or in a caller in this file, and the fork's legacy side. */
  private List<Syntax> onTheLegacyPath(Syntax fork) {
    String variable = fork.declaredName();
    Syntax test =
        variable.isEmpty()
            ? fork
            : fork.file()
                .find(variable)
                .filter(use -> use.start() > fork.end())
                .findFirst()
                .orElse(fork);
    Syntax branch = test.enclosing(above -> above.is("if_statement", "ternary_expression"));
    boolean negated = test.wrapped().parent().is("unary_expression");
    Stream<Syntax> legacySide =
        !negated
            ? Stream.of(branch.field("consequence"))
            : Stream.concat(
                Stream.of(branch.field("alternative")),
                branch.parent().children().stream()
                    .filter(statement -> statement.start() > branch.end()));
    String function = fork.enclosing(Syntax::isFunction).declaredName();
    Stream<Syntax> callers =
        function.isEmpty() || function.equals("fetch")
            ? Stream.empty()
            : project.find(function).map(Syntax::invocation).filter(Syntax::exists);
    return Stream.concat(
            legacySide, Stream.concat(Stream.of(test), callers).flatMap(ForkRule::before))
        .toList();
  }

  /** At the top of a file, only middleware runs before a request is handled. */
  private static Stream<Syntax> before(Syntax place) {
    return place
        .ancestors()
        .filter(block -> block.is("statement_block", "program"))
        .flatMap(block ->
            block.children().stream()
                .filter(statement ->
                    statement.end() <= place.start()
                        && !statement.isFunction()
                        && (!block.is("program")
                            || statement.child(0).calleeName().equals("use"))));
  }

  private boolean checks(Syntax code, String header, int depth) {
    return code.descendants(_ -> true)
        .filter(node -> node.is("call_expression", "member_expression"))
        .anyMatch(node -> {
          if (node.is("member_expression")) {
            return header.equals("Host")
                && node.field("property").text().matches("host(name)?")
                && node.parent().is("binary_expression", "arguments");
          }
          if (Set.of("get", "header").contains(node.calleeName())) {
            return node.argument(0).value().equalsIgnoreCase(header);
          }
          if (project.resolve(node.field("function")) instanceof Code(Syntax function)
              && function.isFunction()) {
            return depth < 3 && checks(function.field("body"), header, depth + 1);
          }
          return node.calleeName()
              .matches("(?i)(?=.*(valid|check|guard|allow|verify|assert)).*" + header + ".*");
        });
  }
}
