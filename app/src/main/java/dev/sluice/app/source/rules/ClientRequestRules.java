package dev.sluice.app.source.rules;

import dev.sluice.app.source.syntax.Project;
import dev.sluice.app.source.syntax.Syntax;
import dev.sluice.model.inventory.FindingKind;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Code that asks the client something in the middle of a call, or recalls what it once said. */
record ClientRequestRules(Project project) {
  private static final String UNCONFIRMED =
      "A missing elicitation capability is taken for a yes here. Without a handshake it is always"
          + " missing, so the action would go unconfirmed.";

  Stream<Hit> hits() {
    return Stream.of(
            Hit.of(
                FindingKind.SAMPLING,
                Stream.of(
                        calls("createMessage").filter(ClientRequestRules::asksAModel),
                        calls("requestSampling"),
                        rawRequests("sampling/createMessage"))
                    .flatMap(places -> places)),
            Hit.of(
                FindingKind.ROOTS,
                Stream.concat(
                    calls("listRoots").filter(ClientRequestRules::onAServer),
                    rawRequests("roots/list"))),
            Hit.of(
                FindingKind.ELICITATION,
                Stream.concat(calls("elicitInput"), rawRequests("elicitation/create"))),
            calls("getClientCapabilities")
                .map(name ->
                    new Hit(
                        FindingKind.HANDSHAKE_STATE,
                        name,
                        skipsConfirmation(name) ? UNCONFIRMED : "")))
        .flatMap(hits -> hits);
  }

  /**
   * SDK v2's {@code inputRequired} has builders of the same names, and those are the stateless way.
   */
  private Stream<Syntax> calls(String method) {
    return project
        .find(
            method,
            file ->
                file.mentions("." + method)
                    && !(method.equals("createMessage")
                        && !file.mentions("erver")
                        && !SessionRules.concernsMcp(file)))
        .filter(name ->
            name.parent().is("member_expression")
                && (name.invocation().exists()
                    || name.parent().parent().field("property").text().equals("bind")))
        .filter(
            name -> !project.resolve(name.parent().field("object")).isExternal("inputRequired"));
  }

  /** Chat and mail clients have a createMessage too. */
  private static boolean asksAModel(Syntax name) {
    return onAServer(name)
        || (name.invocation().argument(0).text().contains("maxTokens")
            && SessionRules.concernsMcp(name.file()));
  }

  private static boolean onAServer(Syntax name) {
    return name.parent().field("object").text().matches("(?is).*(server|mcp)\\W*");
  }

  private Stream<Syntax> rawRequests(String method) {
    return project
        .find(method)
        .filter(literal -> literal.parent().field("key").value().equals("method"))
        .filter(literal -> {
          Syntax request = literal.parent().parent();
          Stream<Syntax> uses =
              request.declaredName().isEmpty()
                  ? Stream.of(request)
                  : literal
                      .file()
                      .find(request.declaredName())
                      .filter(use -> project.resolve(use).isCode(request::same));
          return uses.anyMatch(use ->
              use.wrapped().parent().parent().calleeName().matches("request|send|sendRequest"));
        });
  }

  private static boolean skipsConfirmation(Syntax read) {
    Syntax function = read.enclosing(Syntax::isFunction);
    String variable =
        read.enclosing(above ->
                above.is("variable_declarator")
                    && above.field("value").text().contains("elicitation"))
            .field("name")
            .text();
    return function
        .descendants(_ -> true)
        .filter(node -> node.is("if_statement"))
        .anyMatch(branch -> {
          String condition = branch.field("condition").bare().text();
          if (!condition.contains("elicitation")
              && !(function.contains(branch)
                  && !variable.isEmpty()
                  && condition.matches("!?" + Pattern.quote(variable)))) {
            return false;
          }
          List<Syntax> after =
              branch.parent().children().stream()
                  .filter(statement -> statement.start() > branch.end())
                  .toList();
          if (condition.startsWith("!") || condition.matches("(?s).*===? *(undefined|null)")) {
            return saysYes(branch.field("consequence").text());
          }
          boolean asks = branch.field("consequence").text().contains("elicit");
          if (branch.field("alternative").exists()) {
            return asks && saysYes(branch.field("alternative").text());
          }
          // Asked only when possible, and then carrying on either way.
          return asks
              && !after.isEmpty()
              && (saysYes(after.getFirst().text())
                  || !after.getFirst().is("return_statement", "throw_statement"));
        });
  }

  private static boolean saysYes(String code) {
    return code.matches(
        "(?s).*return\\s+(true\\b|[^;]*([\"']accept[\"']|(confirmed|approved): *true)).*");
  }
}
