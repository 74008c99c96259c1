package dev.sluice.app.source.rules;

import static java.util.function.Predicate.not;

import dev.sluice.app.source.syntax.Meaning.Code;
import dev.sluice.app.source.syntax.Meaning.External;
import dev.sluice.app.source.syntax.Project;
import dev.sluice.app.source.syntax.SourceFile;
import dev.sluice.app.source.syntax.Syntax;
import dev.sluice.model.inventory.FindingKind;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Classes that hold a session, and the state that they keep in it. */
final class AgentRules {
  private static final Pattern EXTENDS = Pattern.compile("\\bextends\\b");
  private static final Pattern THIS = Pattern.compile("\\bthis\\b");
  private static final Set<String> MUTATORS =
      Set.of("push", "unshift", "splice", "pop", "shift", "set", "add", "delete", "clear");
  private static final Set<String> SET_UP = Set.of("constructor", "init", "onStart");

  private final Project project;
  private final List<Syntax> agents = new ArrayList<>();

  AgentRules(Project project) {
    this.project = project;
    var words =
        new LinkedHashSet<>(project.aliasesOf("McpAgent", name -> isAgent(name.access(), 0)));
    var visited = new HashSet<SourceFile>();
    for (var pending = new ArrayDeque<>(words); !pending.isEmpty(); ) {
      String word = pending.remove();
      project.files().stream()
          .filter(file -> file.mentions(word) && visited.add(file))
          .forEach(file -> namesOfAgentsIn(file).filter(words::add).forEach(pending::add));
    }
    // A third party's base class gives itself away only by how its subclass is served.
    Stream.of("serve", "serveSSE", "mount")
        .flatMap(method ->
            project.find(
                method,
                file -> file.mentions("." + method + "(") && SessionRules.concernsMcp(file)))
        .filter(name -> name.invocation().argument(0).is("string"))
        .map(name -> project.resolve(name.parent().field("object")))
        .forEach(served -> {
          if (served instanceof Code(Syntax type)
              && project.resolve(base(type)) instanceof External
              && Project.member(type, "init").exists()
              && agents.stream().noneMatch(type::same)) {
            agents.add(type);
          }
        });
  }

  Stream<Hit> hits() {
    Stream<Syntax> transportHolders =
        SessionRules.sessionMakers(project)
            .map(maker -> maker.enclosing(Syntax::isClass))
            .filter(owner -> base(owner).exists());
    Stream<Syntax> inside = Stream.concat(agents.stream(), transportHolders).flatMap(this::stateIn);
    Stream<Syntax> outside =
        agents.stream()
            .map(Syntax::declaredName)
            .filter(not(String::isEmpty))
            .distinct()
            .flatMap(agent ->
                Stream.of("state", "setState", "sql", "storage")
                    .flatMap(word ->
                        project.find(
                            word, file -> file.mentions(agent) && file.mentions("." + word))))
            .filter(name ->
                isAgentState(name.access(), object -> isAgent(project.declaredType(object), 0)));
    return Stream.concat(
        Hit.of(FindingKind.MCP_AGENT, agents.stream().map(agent -> agent.child("class_heritage"))),
        Hit.of(FindingKind.SESSION_STATE, Stream.concat(inside, outside)));
  }

  boolean isAgent(Syntax expression) {
    return agents.stream().anyMatch(agent -> project.resolve(expression).isCode(agent::same))
        || isAgent(expression, 0);
  }

  /** Notes a file's agent classes, and returns the words by which other files could reach them. */
  private Stream<String> namesOfAgentsIn(SourceFile file) {
    List<Syntax> found =
        file.find(EXTENDS)
            .filter(clause -> clause.is("extends_clause"))
            .map(clause -> clause.parent().parent())
            .filter(type -> isAgent(base(type), 0))
            .toList();
    agents.addAll(found);
    return found.stream()
        .flatMap(type ->
            Stream.of(
                type.declaredName(),
                type.enclosing(Syntax::isFunction).declaredName(),
                file.mentions("export default")
                    ? "/" + String.valueOf(file.path().getFileName()).replaceFirst("\\.\\w+$", "")
                    : ""))
        .filter(word -> word.length() > 1 && !word.equals("/index"));
  }

  private boolean isAgent(Syntax expression, int depth) {
    return depth < 8
        && switch (project.resolve(expression)) {
          case External external -> external.name().endsWith("McpAgent");
          case Code(Syntax node) when node.isClass() -> isAgent(base(node), depth + 1);
          // A mixin is given the class, and a factory returns it.
          case Code(Syntax node) when node.is("call_expression") ->
              node.field("arguments").children().stream()
                      .anyMatch(argument -> isAgent(argument, depth + 1))
                  || project
                      .resolve(node.field("function"))
                      .isCode(function ->
                          function.isFunction()
                              && function.returned().stream()
                                  .anyMatch(result -> isAgent(result, depth + 1)));
          case Code _ -> false;
        };
  }

  private static Syntax base(Syntax type) {
    return type.child("class_heritage").child("extends_clause").field("value");
  }

  private Stream<Syntax> stateIn(Syntax owner) {
    Syntax initial = Project.member(owner, "initialState");
    Syntax value = initial.field("value").bare();
    Stream<Syntax> declared =
        value.exists()
                && !value.is("null", "undefined")
                && !(value.is("object") && value.children().isEmpty())
            ? Stream.of(initial)
            : Stream.empty();
    Stream<Syntax> used =
        owner
            .file()
            .find(THIS)
            .filter(self -> self.is("this") && self.enclosing(Syntax::isClass).same(owner))
            .map(self -> self.wrapped().parent())
            .filter(access -> access.is("member_expression"))
            .filter(access ->
                Stream.of(access, access.parent())
                        .anyMatch(path -> isAgentState(path, object -> object.is("this")))
                    || isChangedField(access, owner));
    return Stream.concat(declared, used);
  }

  private static boolean isAgentState(Syntax access, Predicate<Syntax> isOwner) {
    Syntax object = access.field("object").bare();
    return switch (access.field("property").text()) {
      case "state", "setState", "sql" -> isOwner.test(object);
      case "storage" ->
          object.field("property").text().equals("ctx")
              && isOwner.test(object.field("object").bare());
      default -> false;
    };
  }

  /** A plain field that changes after set-up lives exactly as long as the session's object does. */
  private static boolean isChangedField(Syntax access, Syntax owner) {
    String name = access.field("property").text();
    Syntax function = access.enclosing(Syntax::isFunction);
    boolean settingUp =
        !function.exists()
            || (function.is("method_definition")
                && (SET_UP.contains(function.declaredName())
                    || function.text().matches("(?s)[gs]et .*")));
    if (settingUp || name.matches("(?i)[#_]?(props|server|env|transport)")) {
      return false;
    }
    Syntax target = access;
    while (target.parent().is("member_expression", "subscript_expression")
        && target.parent().field("object").same(target)) {
      target = target.parent();
    }
    Syntax use = target.parent();
    boolean collection =
        Project.member(owner, name)
            .field("value")
            .bare()
            .text()
            .matches("(?s)[\\[{].*|new (Map|Set|Array)\\b.*");
    return use.is("update_expression")
        || (use.is("assignment_expression", "augmented_assignment_expression")
            && use.field("left").same(target))
        || (collection && use.is("call_expression") && MUTATORS.contains(use.calleeName()));
  }
}
