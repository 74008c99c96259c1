package dev.sluice.model.inventory;

import static dev.sluice.model.text.Words.count;
import static java.util.stream.Collectors.joining;

import dev.sluice.model.evidence.Evidence;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What one look at a source tree found.
 *
 * @param results the checks that it settles; a monorepo has one for each manifest
 * @param skipped how many files and folders were passed over, by reason
 * @param unread the files that should have been scanned and could not be, with why
 * @param commit the git commit, if the tree is in a repository
 */
public record Scan(
    int files,
    List<Finding> findings,
    List<Pin> packages,
    List<Evidence> results,
    Map<String, Integer> skipped,
    Map<String, String> unread,
    @Nullable String commit,
    boolean clean,
    Fingerprint fingerprint) {

  /** One package in one manifest: as declared, through any catalog or override, and as locked. */
  public record Pin(String name, String manifest, String declared, @Nullable String locked) {}

  /** Digests of the source files, and of the manifests and lockfiles. */
  public record Fingerprint(String source, String packages) {
    public static final Fingerprint UNREADABLE = new Fingerprint("unreadable", "unreadable");
  }

  public Scan {
    findings = List.copyOf(findings);
    packages = List.copyOf(packages);
    results = List.copyOf(results);
    skipped = Collections.unmodifiableMap(new TreeMap<>(skipped));
    unread = Collections.unmodifiableMap(new TreeMap<>(unread));
  }

  /** A package's locked version; in a monorepo, each one that is in use. */
  public Optional<String> locked(String name) {
    List<String> versions =
        packages.stream()
            .filter(pin -> pin.name().equals(name))
            .flatMap(pin -> Stream.ofNullable(pin.locked()))
            .distinct()
            .toList();
    return versions.isEmpty() ? Optional.empty() : Optional.of(String.join(", ", versions));
  }

  public String summary() {
    return "%s in %s%s"
        .formatted(
            count(findings.size(), "finding"),
            count(files, "file"),
            commit == null
                ? ""
                : " at commit "
                    + commit.substring(0, Math.min(12, commit.length()))
                    + (clean ? "" : ", with uncommitted changes"));
  }

  public String skippedText() {
    return skipped.isEmpty()
        ? ""
        : "Skipped: "
            + skipped.entrySet().stream()
                .map(reason -> reason.getKey() + " (" + reason.getValue() + ")")
                .collect(joining(", "))
            + ".";
  }
}
