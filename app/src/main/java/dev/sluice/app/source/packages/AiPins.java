package dev.sluice.app.source.packages;

import static java.util.Objects.requireNonNull;
import static java.util.function.Predicate.not;
import static java.util.stream.Collectors.joining;

import dev.sluice.app.wire.Json;
import dev.sluice.model.evidence.Evidence;
import dev.sluice.model.evidence.Outcome;
import dev.sluice.model.playbook.AiPackageChecks;
import dev.sluice.model.playbook.AiSdkChecks;
import dev.sluice.model.playbook.Check;
import dev.sluice.model.text.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** The AI SDK upgrade's package checks for one manifest. */
public record AiPins(Installation installation) {
  private static final String CHAT = "@cloudflare/ai-chat";
  private static final List<String> CLOUDFLARE =
      List.of(Pins.AGENTS, CHAT, Pins.CODEMODE, "@cloudflare/think");
  public static final List<String> TRACKED =
      Stream.concat(CLOUDFLARE.stream(), Stream.of("ai", "@ai-sdk/react", "@ai-sdk/otel")).toList();

  /** The major versions that go together. */
  private static final Map<String, Integer> SIX = Map.of("ai", 6, "@ai-sdk/react", 3);

  private static final Map<String, Integer> SEVEN = Map.of("ai", 7, "@ai-sdk/react", 4);

  private static final Pattern NUMBER = Pattern.compile("\\d{1,6}(\\.\\d{1,6}){0,2}");

  public static boolean concerns(Manifest manifest) {
    return Stream.of("ai", "@ai-sdk/react", CHAT, "@cloudflare/think")
        .anyMatch(name -> manifest.declared(name).isPresent());
  }

  public Stream<Evidence> results() {
    if (!installation.lockProblem().isEmpty()) {
      return Stream.of(
              AiPackageChecks.BOTH_MAJORS,
              AiPackageChecks.HELD,
              AiPackageChecks.HISTORY_TABLE,
              AiSdkChecks.VERSIONS)
          .map(check -> Evidence.of(check.id(), Outcome.INCONCLUSIVE, installation.lockProblem()));
    }
    return Stream.of(
        accepting(AiPackageChecks.BOTH_MAJORS, List.of(SIX, SEVEN)),
        at(AiPackageChecks.HELD, SIX),
        historyTable(),
        at(AiSdkChecks.VERSIONS, SEVEN),
        accepting(AiSdkChecks.VERSIONS, List.of(SEVEN)));
  }

  private Evidence at(Check check, Map<String, Integer> majors) {
    List<String> names =
        majors.keySet().stream()
            .filter(name -> installation.spec(name).or(() -> installation.locked(name)).isPresent())
            .sorted()
            .toList();
    var faults = new ArrayList<String>();
    if (installation.spec("ai").isEmpty()
        && (majors.equals(SIX) || installation.locked("ai").isEmpty())) {
      faults.add("ai is not declared, so nothing holds its version");
    }
    if (!installation.hasLockfile()) {
      faults.add("no lockfile covers this manifest");
    }
    for (String name : names) {
      int major = requireNonNull(majors.get(name));
      installation
          .spec(name)
          .filter(
              spec -> !allows(spec, major) || allows(spec, major + 1) || allows(spec, major - 1))
          .map(spec ->
              "%s is declared as %s, not as %d".formatted(name, Installation.shown(spec), major))
          .or(() ->
              installation
                  .spec(name)
                  .filter(_ -> installation.hasLockfile())
                  .flatMap(_ -> installation.disagreement(name)))
          .or(() ->
              installation
                  .locked(name)
                  .filter(version -> !version.startsWith(major + "."))
                  .map(version ->
                      "%s is locked at %s, not at %d"
                          .formatted(name, Installation.shown(version), major)))
          .ifPresent(faults::add);
    }
    return faults.isEmpty()
        ? Evidence.of(
            check.id(),
            Outcome.PASSED,
            "Locked: " + names.stream().map(this::release).collect(joining(", ")) + ".")
        : Evidence.of(check.id(), Outcome.FAILED, String.join("; ", faults) + ".");
  }

  private Evidence accepting(Check check, List<Map<String, Integer>> wanted) {
    List<String> declared =
        CLOUDFLARE.stream().filter(name -> installation.spec(name).isPresent()).toList();
    List<String> unknown =
        declared.stream()
            .filter(name ->
                installation.manifestOf(name).isMissingNode()
                    || (installation.hasLockfile() && installation.disagreement(name).isPresent()))
            .toList();
    List<String> faults =
        declared.stream()
            .filter(not(unknown::contains))
            .flatMap(name ->
                Stream.of("ai", "@ai-sdk/react")
                    .flatMap(peer ->
                        asked(name, peer)
                            .filter(range ->
                                !wanted.stream()
                                    .allMatch(
                                        majors -> allows(range, requireNonNull(majors.get(peer)))))
                            .map(range ->
                                "%s accepts only %s %s".formatted(release(name), peer, range))
                            .stream())
                    .limit(1))
            .toList();
    if (!faults.isEmpty()) {
      return Evidence.of(
          check.id(),
          Outcome.FAILED,
          String.join("; ", faults)
              + "."
              + (historyTable().outcome() == Outcome.FAILED
                  ? " Before you update: " + historyTable().summary()
                  : ""));
    }
    if (!unknown.isEmpty()) {
      return Evidence.of(
          check.id(),
          Outcome.INCONCLUSIVE,
          "Neither the lockfile nor an installed package says what %s accepts. Run: %s install"
              .formatted(Words.some(unknown), installation.manager()));
    }
    return declared.isEmpty()
        ? Evidence.of(
            check.id(),
            Outcome.NOT_APPLICABLE,
            "The manifest declares none of Cloudflare's packages.")
        : Evidence.of(
            check.id(),
            Outcome.PASSED,
            "Accepting AI SDK %s: %s."
                .formatted(
                    wanted.size() > 1 ? "6 and 7" : "7",
                    declared.stream().map(this::release).collect(joining(", "))));
  }

  private Evidence historyTable() {
    String check = AiPackageChecks.HISTORY_TABLE.id();
    return installation
        .locked(CHAT)
        .or(() -> installation.spec(CHAT))
        .map(version ->
            Installation.satisfies(version.replaceFirst("^[~^]", ""), ">=0.12.0")
                ? Evidence.of(
                    check,
                    Outcome.PASSED,
                    release(CHAT)
                        + " keeps history in the new table. A rollback to a release before 0.12"
                        + " will not find it.")
                : Evidence.of(
                    check,
                    Outcome.FAILED,
                    "@cloudflare/ai-chat 0.12 moves each conversation to a new table and drops the"
                        + " old one, and no rollback brings it back. Save the histories first."))
        .orElse(
            Evidence.of(
                check, Outcome.NOT_APPLICABLE, "The manifest does not declare " + CHAT + "."));
  }

  /** The range that a package asks of another. Early releases had ai as a plain dependency. */
  private Optional<String> asked(String name, String other) {
    JsonNode manifest = installation.manifestOf(name);
    return Stream.of("peerDependencies", "dependencies")
        .map(section -> Json.text(manifest.path(section).path(other)))
        .filter(not(String::isEmpty))
        .map(range -> range.replaceFirst("^npm:", "").replaceFirst("\\(.*", ""))
        .findFirst();
  }

  /**
   * Whether a range lets in any release of a major version: if it does, an end of that major or a
   * version that it names.
   */
  static boolean allows(String range, int major) {
    Stream<String> named =
        NUMBER
            .matcher(range)
            .results()
            .map(found -> (found.group() + ".0.0").replaceFirst("^(\\d+\\.\\d+\\.\\d+).*", "$1"));
    return Stream.concat(Stream.of(major + ".0.0", major + ".9999.0", range), named)
        .filter(version -> version.startsWith(major + "."))
        .anyMatch(version -> Installation.satisfies(version, range));
  }

  private String release(String name) {
    return name
        + " "
        + Installation.shown(
            installation.locked(name).or(() -> installation.spec(name)).orElse(""));
  }
}
