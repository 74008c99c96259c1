package dev.sluice.app.source.packages;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toMap;

import dev.sluice.app.wire.Json;
import dev.sluice.model.evidence.Evidence;
import dev.sluice.model.evidence.Exit;
import dev.sluice.model.evidence.Outcome;
import dev.sluice.model.playbook.Check;
import dev.sluice.model.playbook.PinChecks;
import dev.sluice.model.text.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.MissingNode;

/** Stage 2's checks for one manifest. */
public final class Pins {
  public static final String AGENTS = "agents";
  static final String SDK = "@modelcontextprotocol/sdk";
  static final String CODEMODE = "@cloudflare/codemode";

  private static final List<String> MCP =
      List.of(SDK, "@modelcontextprotocol/server", "@modelcontextprotocol/client");

  /** The packages whose lockfile entries are ever needed. */
  public static final List<String> TRACKED =
      Stream.concat(Stream.of(AGENTS, CODEMODE, "ai"), MCP.stream()).toList();

  private static final Pattern EXACT =
      Pattern.compile(
          "workspace:.*|(npm:@?[^@]+@)?[=v]?\\d+\\.\\d+\\.\\d+(-[\\w.-]+)?(\\+[\\w.-]+)?");

  private final Installation installation;
  private final List<String> declared;

  public Pins(Installation installation) {
    this.installation = installation;
    declared = concerned(installation.manifest);
  }

  /** The packages in a manifest that must be pinned. The inspector and the like are only tools. */
  public static List<String> concerned(Manifest manifest) {
    return manifest.dependencies().stream()
        .filter(name ->
            name.equals(AGENTS)
                || name.matches(
                    "@modelcontextprotocol/(sdk|server|client|core|node|express|hono|fastify)"))
        .toList();
  }

  public Evidence exact() {
    List<String> loose =
        declared.stream().filter(name -> !EXACT.matcher(spec(name)).matches()).toList();
    if (loose.isEmpty()) {
      return passed(
          PinChecks.EXACT,
          declared.stream().map(name -> name + " " + spec(name)).collect(joining(", ")) + ".");
    }
    Map<String, String> required = required();
    Map<String, String> versions =
        loose.stream()
            .collect(
                toMap(
                    name -> name,
                    name ->
                        Optional.ofNullable(required.get(name))
                            .filter(EXACT.asMatchPredicate())
                            .or(() -> installation.locked(name).filter(EXACT.asMatchPredicate()))
                            .orElse(
                                spec(name).matches("[~^]\\d+\\.\\d+\\.\\d+\\S*")
                                    ? spec(name).substring(1)
                                    : "latest")));
    return failed(
        PinChecks.EXACT,
        "Not exact: "
            + loose.stream()
                .map(name -> name + " " + Installation.shown(spec(name)))
                .collect(joining(", "))
            + ". "
            + installation.install(versions));
  }

  public Evidence peers() {
    if (!declared.contains(AGENTS)) {
      return noAgents(PinChecks.PEERS);
    }
    if (!installation.lockProblem().isEmpty()) {
      return Evidence.of(PinChecks.PEERS.id(), Outcome.INCONCLUSIVE, installation.lockProblem());
    }
    JsonNode agents = installation.manifestOf(AGENTS);
    if (agents.isMissingNode()
        || (installation.hasLockfile() && installation.disagreement(AGENTS).isPresent())) {
      return Evidence.of(
          PinChecks.PEERS.id(),
          Outcome.INCONCLUSIVE,
          "Neither the lockfile nor an installed package says what this agents release requires."
              + " Run: "
              + installation.manager()
              + " install");
    }
    var wrong = new TreeMap<String, String>();
    var faults = new ArrayList<String>();
    required()
        .forEach((name, range) -> {
          Optional<String> got = installation.locked(name).or(() -> installation.spec(name));
          boolean optional =
              agents
                      .path("peerDependenciesMeta")
                      .path(name)
                      .path("optional")
                      .asString("")
                      .equals("true")
                  || Json.texts(agents.path("optionalPeers")).contains(name);
          boolean concerns =
              declared.contains(name) || (agents.path("peerDependencies").has(name) && !optional);
          if (concerns && got.filter(version -> Installation.satisfies(version, range)).isEmpty()) {
            wrong.put(name, range);
            faults.add(
                "%s %s, but it is %s"
                    .formatted(name, range, got.map(Installation::shown).orElse("missing")));
          }
        });
    String release =
        "agents " + Installation.shown(installation.locked(AGENTS).orElse(spec(AGENTS)));
    return wrong.isEmpty()
        ? passed(
            PinChecks.PEERS,
            release
                + " has what it requires"
                + (required().isEmpty()
                    ? "."
                    : ": "
                        + required().entrySet().stream()
                            .map(pin -> pin.getKey() + " " + pin.getValue())
                            .collect(joining(", "))
                        + "."))
        : failed(
            PinChecks.PEERS,
            release
                + " requires "
                + String.join("; ", faults)
                + ". "
                + installation.install(wrong));
  }

  public Evidence lockfile() {
    if (!installation.lockProblem().isEmpty()) {
      return Evidence.of(PinChecks.LOCKFILE.id(), Outcome.INCONCLUSIVE, installation.lockProblem());
    }
    List<String> faults =
        installation.hasLockfile()
            ? declared.stream().flatMap(name -> installation.disagreement(name).stream()).toList()
            : List.of("No lockfile covers this manifest");
    return faults.isEmpty()
        ? passed(PinChecks.LOCKFILE, "The lockfile holds what the manifest declares.")
        : failed(
            PinChecks.LOCKFILE,
            String.join("; ", faults) + ". Run: " + installation.manager() + " install");
  }

  /**
   * The imports are the places where this package's code imports agents/skills or agents/browser.
   */
  public Evidence codemode(List<String> imports) {
    if (imports.isEmpty()) {
      return declared.contains(AGENTS)
          ? passed(PinChecks.CODEMODE, "Neither agents/skills nor agents/browser is imported.")
          : noAgents(PinChecks.CODEMODE);
    }
    return installation.manifest.declared(CODEMODE).isPresent()
        ? passed(PinChecks.CODEMODE, CODEMODE + " is declared.")
        : failed(
            PinChecks.CODEMODE,
            "%s needs %s, which is not declared. %s"
                .formatted(
                    Words.some(imports),
                    CODEMODE,
                    installation.install(Map.of(CODEMODE, "latest"))));
  }

  /** What this agents release asks of the MCP packages, as peers or as dependencies. */
  private Map<String, String> required() {
    JsonNode agents =
        declared.contains(AGENTS) ? installation.manifestOf(AGENTS) : MissingNode.getInstance();
    var required = new TreeMap<String, String>();
    for (String section : List.of("dependencies", "peerDependencies")) {
      MCP.stream()
          .filter(agents.path(section)::has)
          .forEach(name ->
              required.put(
                  name,
                  Json.text(agents.path(section).path(name))
                      .replaceFirst("^npm:", "")
                      .replaceFirst("\\(.*", "")));
    }
    return required;
  }

  private String spec(String name) {
    return installation.spec(name).orElseThrow();
  }

  private static Evidence noAgents(Check check) {
    return Evidence.of(check.id(), Outcome.NOT_APPLICABLE, "The manifest does not declare agents.")
        .through(Exit.NO_AGENTS);
  }

  private static Evidence passed(Check check, String summary) {
    return Evidence.of(check.id(), Outcome.PASSED, summary);
  }

  private static Evidence failed(Check check, String summary) {
    return Evidence.of(check.id(), Outcome.FAILED, summary);
  }
}
