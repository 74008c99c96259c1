package dev.sluice.app.source.rules;

import static java.util.stream.Collectors.toSet;

import dev.sluice.app.source.syntax.Meaning;
import dev.sluice.app.source.syntax.Project;
import dev.sluice.app.source.syntax.SourceFile;
import dev.sluice.app.source.syntax.Syntax;
import dev.sluice.model.inventory.FindingKind;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Code that reads a session, ends one, or pushes messages outside a request. */
record SessionRules(Project project) {
  private static final List<String> SESSION_HEADER =
      List.of(
          "mcp-session-id", "Mcp-Session-Id", "MCP-Session-Id", "MCP-Session-ID", "Mcp-Session-ID");
  private static final List<String> RESUME_HEADER =
      List.of("last-event-id", "Last-Event-ID", "Last-Event-Id");
  private static final List<String> PUSHES =
      List.of(
          "sendToolListChanged",
          "sendPromptListChanged",
          "sendResourceListChanged",
          "sendResourceUpdated",
          "sendLoggingMessage");
  private static final Set<String> REGISTRARS =
      Set.of(
          "tool",
          "registerTool",
          "prompt",
          "registerPrompt",
          "resource",
          "registerResource",
          "setRequestHandler");

  Stream<Hit> hits() {
    List<Syntax> headerReads = headerReads(SESSION_HEADER, _ -> true).toList();
    Set<SourceFile> sessionful =
        Stream.concat(sessionMakers(project), headerReads.stream())
            .map(Syntax::file)
            .collect(toSet());
    Stream<Syntax> ids =
        Stream.of(
                options("sessionIdGenerator"),
                headerReads.stream(),
                handlerReads(),
                project
                    .find("getSessionId", SessionRules::concernsMcp)
                    .filter(name ->
                        name.invocation().exists()
                            && name.parent().field("object").text().matches("this|agent")))
            .flatMap(places -> places);
    Stream<Syntax> pushes =
        PUSHES.stream()
            .flatMap(project::find)
            .filter(name -> name.invocation().exists() && name.parent().is("member_expression"));
    Stream<Syntax> replays =
        Stream.of(
                options("eventStore").filter(key -> concernsMcp(key.file())),
                headerReads(RESUME_HEADER, SessionRules::concernsMcp),
                Stream.of("replayEventsAfter", "getEventStore")
                    .flatMap(method -> project.find(method, SessionRules::concernsMcp))
                    .filter(name -> name.parent().is("method_definition")))
            .flatMap(places -> places);
    return Stream.of(
            Hit.of(FindingKind.SESSION_ID, ids),
            Hit.of(
                FindingKind.STANDALONE_STREAM,
                Stream.concat(
                    pushes,
                    methodBranches("GET", sessionful::contains)
                        .filter(branch ->
                            handled(branch).matches("(?is).*(event-stream|session|transport).*")))),
            Hit.of(
                FindingKind.SESSION_DELETE,
                Stream.concat(
                    options("onsessionclosed"), methodBranches("DELETE", sessionful::contains))),
            Hit.of(FindingKind.REPLAY, replays))
        .flatMap(hits -> hits);
  }

  static boolean concernsMcp(SourceFile file) {
    return file.mentions("mcp")
        || file.mentions("Mcp")
        || file.mentions("MCP")
        || file.mentions("@modelcontextprotocol");
  }

  /** Where a transport is told to make session ids. */
  static Stream<Syntax> sessionMakers(Project project) {
    return Stream.concat(
        new SessionRules(project).options("sessionIdGenerator"),
        project.invocationsOf("WorkerTransport", HandlerRules::isOurs).stream());
  }

  /**
   * A key that is set in an object, and not to "undefined", which is how sessions are turned off.
   */
  private Stream<Syntax> options(String key) {
    return project
        .find(key)
        .filter(name ->
            name.keyedValue().exists()
                && !project
                    .resolve(name.keyedValue())
                    .isCode(
                        value -> value.is("undefined", "null") || value.text().equals("void 0")));
  }

  /**
   * Naming a header for CORS reads nothing, and a client that reads it from a reply is no server.
   */
  private Stream<Syntax> headerReads(List<String> spellings, Predicate<SourceFile> where) {
    return spellings.stream()
        .flatMap(spelling ->
            project.find(
                spelling,
                file ->
                    where.test(file)
                        && Stream.of("'", "\"", "`")
                            .anyMatch(quote -> file.mentions(quote + spelling + quote))))
        .flatMap(literal ->
            literal.declaredName().isEmpty()
                ? Stream.of(literal)
                : project
                    .find(literal.declaredName())
                    .filter(use -> project.resolve(use.access()).isCode(literal::same))
                    .map(Syntax::access))
        .filter(name -> {
          Syntax use = name.parent().is("arguments") ? name.parent().parent() : name.parent();
          boolean read =
              use.is("subscript_expression")
                  ? !use.parent().field("left").same(use)
                  : Set.of("get", "has", "header").contains(use.calleeName())
                      && use.argument(0).same(name);
          return read && !use.text().matches("(?is)(\\w*(response|reply)|resp?|\\w+Resp?)\\W.*");
        });
  }

  /** {@code sessionId} on what the SDK passes to a handler, or on a transport. */
  private Stream<Syntax> handlerReads() {
    return project
        .find(
            "sessionId",
            file ->
                concernsMcp(file)
                    && (file.mentions("@modelcontextprotocol")
                        || file.mentions("agents/mcp")
                        || file.mentions("extra.sessionId")
                        || file.mentions("registerTool")
                        || file.mentions("server.tool(")))
        .filter(name -> {
          if (name.is("shorthand_property_identifier_pattern")) {
            return isHandlerContext(name.parent().parent())
                || isContext(name.parent().parent().field("value"));
          }
          return name.parent().is("member_expression") && isContext(name.parent().field("object"));
        });
  }

  private boolean isContext(Syntax object) {
    return project
            .declaredType(object)
            .text()
            .matches(
                "(?s)(RequestHandlerExtra|ServerContext|\\w*ServerTransport|WorkerTransport)\\b.*")
        || project
            .resolve(object)
            .isCode(node ->
                node.is("new_expression")
                    ? node.calleeName().matches("\\w*ServerTransport|WorkerTransport")
                    : isHandlerContext(node.parent()));
  }

  /** A handler's first parameter is the tool's own arguments, unless the tool takes none. */
  private static boolean isHandlerContext(Syntax parameter) {
    Syntax function =
        parameter.parent().is("formal_parameters") ? parameter.parent().parent() : parameter;
    boolean first =
        !parameter.parent().is("formal_parameters") || parameter.parent().child(0).same(parameter);
    String name =
        (function.field("parameter").exists()
                ? function.field("parameter")
                : parameter.field("pattern"))
            .text();
    return function.isFunction()
        && REGISTRARS.contains(function.wrapped().parent().parent().calleeName())
        && (!first || name.matches("_?(extra|ctx|context)"));
  }

  /** Where a file that deals in sessions handles this HTTP method, other than by refusing it. */
  private Stream<Syntax> methodBranches(String method, Predicate<SourceFile> sessionful) {

    Stream<Syntax> compared =
        project
            .find(method, sessionful)
            .filter(literal ->
                literal.parent().is("switch_case")
                    || literal.parent().field("operator").text().startsWith("=="));
    Stream<Syntax> routed =
        project
            .find(method.toLowerCase(Locale.ROOT), sessionful)
            .filter(name ->
                name.invocation().argument(0).value().matches("/(.*/)?mcp/?")
                    && name.invocation().argument(1).exists());
    return Stream.concat(compared, routed).filter(place -> !handled(place).contains("405"));
  }

  private String handled(Syntax place) {
    Syntax call = place.invocation();
    if (call.exists()) {
      return project.resolve(call.field("arguments").children().getLast())
              instanceof Meaning.Code(Syntax handler)
          ? handler.text()
          : "";
    }
    Syntax branch =
        place.enclosing(above ->
            above.isFunction() || above.is("if_statement", "switch_case", "ternary_expression"));
    return branch.is("if_statement")
        ? branch.field("condition").text() + branch.field("consequence").text()
        : branch.text();
  }
}
