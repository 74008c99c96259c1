package dev.sluice.app.source.rules;

import static java.util.function.Predicate.not;

import dev.sluice.app.source.syntax.Meaning.Code;
import dev.sluice.app.source.syntax.Meaning.External;
import dev.sluice.app.source.syntax.Project;
import dev.sluice.app.source.syntax.Syntax;
import dev.sluice.model.inventory.FindingKind;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** How requests reach a server: its transports and handlers. */
record HandlerRules(Project project, AgentRules agents) {
  Stream<Hit> hits() {
    List<Syntax> handlers =
        Stream.of("createMcpHandler", "experimental_createMcpHandler")
            .flatMap(name -> project.invocationsOf(name, HandlerRules::isOurs).stream())
            .toList();
    return Stream.of(
            Hit.of(
                FindingKind.WORKER_TRANSPORT,
                Stream.concat(
                    Stream.of("WorkerTransport", "createLegacyMcpHandler")
                        .flatMap(
                            name -> project.invocationsOf(name, HandlerRules::isOurs).stream()),
                    transportSubclasses())),
            Hit.of(
                FindingKind.V1_HANDLER,
                handlers.stream().filter(call -> isInstance(call.argument(0), 0))),
            Hit.of(FindingKind.FUNCTION_EXPORT, functionExports(handlers)),
            Hit.of(FindingKind.HTTP_SSE, httpSse()),
            Hit.of(
                FindingKind.WILDCARD_ORIGIN,
                Stream.of("allowedOriginHostnames", "allowedOrigins")
                    .flatMap(key -> project.find(key, SessionRules::concernsMcp))
                    .filter(key -> isWildcard(key.keyedValue(), 0))),
            Hit.of(FindingKind.STORED_CLIENT_SESSION, clients()))
        .flatMap(hits -> hits);
  }

  /** Vercel's mcp-handler exports the same name for something else. */
  static boolean isOurs(String module) {
    return module.matches("(agents|agents-sdk|@modelcontextprotocol/[^/]+)(/.*)?");
  }

  private Stream<Syntax> transportSubclasses() {
    return project
        .find("WorkerTransport")
        .filter(name ->
            name.access().parent().is("extends_clause")
                && project.resolve(name.access()).isExternal("WorkerTransport"));
  }

  private boolean isInstance(Syntax argument, int depth) {
    if (depth > 6 || !argument.exists()) {
      return false;
    }
    String type = project.declaredType(argument).text();
    if (type.matches("\\w*Server\\b[^=]*")) {
      return true;
    }
    return switch (project.resolve(argument)) {
      case Code(Syntax node) when node.is("new_expression") -> true;
      case Code(Syntax node) when node.isFunction() -> false;
      case Code(Syntax node) when node.is("ternary_expression") ->
          isInstance(node.field("consequence"), depth + 1)
              || isInstance(node.field("alternative"), depth + 1);
      case Code(Syntax node) when node.is("call_expression") -> returnsInstance(node, depth);
      // Nothing shows what it is, so its name must: "server" is one, and "createServer" makes one.
      case Code _, External _ ->
          type.isEmpty()
              && argument
                  .bare()
                  .text()
                  .matches("(.*\\.)?(?!create|make|build|get|new|init)\\w*[sS]erver");
    };
  }

  private boolean returnsInstance(Syntax call, int depth) {
    if (project.resolve(call.field("function")) instanceof Code(Syntax function)
        && function.isFunction()) {
      return function.field("return_type").text().matches(":\\s*(Promise<)?\\w*Server>?")
          || function.returned().stream().anyMatch(result -> isInstance(result, depth + 1));
    }
    return call.calleeName().endsWith("Server");
  }

  private Stream<Syntax> functionExports(List<Syntax> handlers) {
    List<String> names =
        handlers.stream()
            .flatMap(call -> Stream.of(call.calleeName(), call.declaredName()))
            .filter(not(String::isEmpty))
            .distinct()
            .toList();
    return project.files().stream()
        .filter(file ->
            file.mentions("default")
                && (handlers.stream().anyMatch(call -> call.file() == file)
                    || names.stream()
                        .anyMatch(name ->
                            file.mentions("export default " + name)
                                || file.mentions(name + " as default"))))
        .filter(file ->
            project
                .exported(file, "default")
                .filter(meaning -> handlers.stream().anyMatch(call -> meaning.isCode(call::same)))
                .isPresent())
        .flatMap(file ->
            file.root().children().stream()
                .filter(statement ->
                    statement.text().matches("(?s)export\\s+(default\\b|\\{[^}]*\\bdefault\\b).*"))
                .limit(1));
  }

  private Stream<Syntax> httpSse() {
    Stream<Syntax> served =
        Stream.of("serveSSE", "mount", "serve")
            .flatMap(method ->
                project.find(
                    method,
                    file ->
                        file.mentions("." + method + "(")
                            && (method.equals("serveSSE") || SessionRules.concernsMcp(file))))
            .filter(name ->
                name.invocation().exists()
                    && switch (name.text()) {
                      case "serveSSE" -> true;
                      case "mount" -> agents.isAgent(name.parent().field("object"));
                      default ->
                          Set.of("sse", "auto")
                              .contains(
                                  Project.valueIn(name.invocation().argument(1), "transport")
                                      .value());
                    });
    return Stream.concat(
        served,
        Stream.of("SSEServerTransport", "SSEEdgeServerTransport")
            .flatMap(name -> project.invocationsOf(name, _ -> true).stream()));
  }

  private boolean isWildcard(Syntax value, int depth) {
    return depth < 4
        && project
            .resolve(value)
            .isCode(node ->
                node.is("string", "template_string")
                    ? node.value().equals("*")
                    : node.is("array", "ternary_expression", "binary_expression")
                        && node.children().stream()
                            .filter(part -> !part.same(node.field("condition")))
                            .anyMatch(part -> isWildcard(part, depth + 1)));
  }

  private Stream<Syntax> clients() {
    Stream<Syntax> added =
        project
            .find("addMcpServer", file -> file.mentions(".addMcpServer("))
            .filter(name ->
                name.invocation().exists()
                    && (name.parent().field("object").is("this")
                        || name.file().mentions("agents")));
    Stream<Syntax> connected =
        Stream.of("connect", "registerServer")
            .flatMap(method ->
                project.find(
                    method,
                    file -> file.mentions("this.mcp." + method + "(") && file.mentions("agents")))
            .filter(name -> name.parent().field("object").text().equals("this.mcp"));
    return Stream.of(
            added,
            connected,
            project.invocationsOf("MCPClientManager", HandlerRules::isOurs).stream())
        .flatMap(places -> places);
  }
}
