package dev.sluice.app.source.packages;

import dev.sluice.app.wire.Json;
import dev.sluice.model.BadInput;
import dev.sluice.model.evidence.Evidence;
import dev.sluice.model.evidence.Outcome;
import dev.sluice.model.playbook.Check;
import dev.sluice.model.playbook.PinChecks;
import dev.sluice.model.text.Words;
import java.io.File;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.MissingNode;

/** The two pin checks that only git can answer. */
public final class PinHistory {
  private static final String AGENTS_LINE =
      "^[[:space:]]*[\"']?agents[\"']?[[:space:]]*:|\"agents\":";
  private static final Pattern MAJOR = Pattern.compile("\\d+");

  private final Git git;
  private final Set<String> uncommitted;
  private final Map<List<Object>, JsonNode> shown = new ConcurrentHashMap<>();

  public PinHistory(Git git, Collection<String> uncommitted) {
    this.git = git;
    this.uncommitted = Set.copyOf(uncommitted);
  }

  public static Evidence withoutGit(Check check) {
    return Evidence.of(
        check.id(),
        Outcome.INCONCLUSIVE,
        "The folder is not in a git repository with a commit, or git cannot read it.");
  }

  public Evidence committed(Installation installation) {
    List<String> pending =
        installation.files().stream()
            .map(file -> git.folder().relativize(file).toString().replace(File.separatorChar, '/'))
            .filter(uncommitted::contains)
            .toList();
    if (!installation.hasLockfile()) {
      return Evidence.of(
          PinChecks.COMMITTED.id(), Outcome.FAILED, "There is no lockfile to commit.");
    }
    return pending.isEmpty()
        ? Evidence.of(
            PinChecks.COMMITTED.id(),
            Outcome.PASSED,
            "The manifest and the lockfile are committed.")
        : Evidence.of(
            PinChecks.COMMITTED.id(),
            Outcome.FAILED,
            "Not committed: " + Words.some(pending) + ".");
  }

  /** The change is whatever is uncommitted, and the commit that brought in the present agents. */
  public Evidence aiMajor(Installation installation) {
    String check = PinChecks.AI_MAJOR.id();
    Optional<String> now = installation.spec("ai").flatMap(PinHistory::major);
    Optional<String> committed = declared(installation, "HEAD", "ai").flatMap(PinHistory::major);
    if (now.isPresent() && committed.isPresent() && !now.equals(committed)) {
      return Evidence.of(
          check,
          Outcome.FAILED,
          "The uncommitted change moves ai from %s to %s.".formatted(committed.get(), now.get()));
    }
    // A release from before the stateless handler was not brought in by this migration.
    boolean migrated =
        installation
            .locked(Pins.AGENTS)
            .filter(version -> Installation.satisfies(version, ">=0.20.0"))
            .isPresent();
    Optional<String> commit =
        migrated ? git.lastChange(AGENTS_LINE, holders(installation)) : Optional.empty();
    if (commit.isPresent()) {
      Optional<String> before =
          declared(installation, commit.get() + "^", "ai").flatMap(PinHistory::major);
      Optional<String> after =
          declared(installation, commit.get(), "ai").flatMap(PinHistory::major);
      if (before.isPresent() && after.isPresent() && !before.equals(after)) {
        return Evidence.of(
            check,
            Outcome.FAILED,
            "Commit %s changed agents, and also moved ai from %s to %s."
                .formatted(commit.get().substring(0, 12), before.get(), after.get()));
      }
      if (before.isEmpty() && git.shallow()) {
        return Evidence.of(
            check,
            Outcome.INCONCLUSIVE,
            "The clone is too shallow to show the change. Run: git fetch --unshallow");
      }
    }
    return Evidence.of(
        check, Outcome.PASSED, "ai did not change its major version together with agents.");
  }

  private Optional<String> declared(Installation installation, String revision, String name) {
    return Manifest.declared(at(revision, installation.manifest.file()), name)
        .map(Json::text)
        .map(spec ->
            spec.startsWith("catalog:")
                ? Workspace.fromCatalog(
                    spec,
                    name,
                    holders(installation).stream().map(file -> at(revision, file)).toList())
                : spec);
  }

  private static List<Path> holders(Installation installation) {
    return installation.files().stream()
        .filter(file -> !String.valueOf(file.getFileName()).matches(".*(lock|shrinkwrap).*"))
        .toList();
  }

  private JsonNode at(String revision, Path file) {
    return shown.computeIfAbsent(
        List.of(revision, file),
        _ -> {
          try {
            return git.show(revision, file)
                .map(text -> Documents.read(file, text.replace("\uFEFF", "")))
                .orElse(MissingNode.getInstance());
          } catch (BadInput _) {
            // A file that was broken then declared nothing then.
            return MissingNode.getInstance();
          }
        });
  }

  private static Optional<String> major(String spec) {
    return MAJOR.matcher(spec).results().findFirst().map(MatchResult::group);
  }
}
