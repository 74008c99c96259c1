package dev.sluice.persistence.record;

import static dev.sluice.model.text.Words.count;
import static java.util.Objects.requireNonNull;

import dev.sluice.model.BadInput;
import dev.sluice.model.evidence.Digest;
import dev.sluice.model.evidence.Evidence;
import dev.sluice.model.evidence.Outcome;
import dev.sluice.model.text.FileProblems;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/** What lies in an exported folder, set against its sums. No link is followed. */
final class ExportedFiles {
  private static final String CHECK = "sums";
  private static final int MOST_FILES = 100_000;

  private final Path folder;
  private final Map<String, Path> files = new TreeMap<>();

  ExportedFiles(Path folder) {
    this.folder = folder;
    if (!Stream.of(Pages.JSON, Sums.FILE).map(folder::resolve).anyMatch(Files::exists)) {
      throw new BadInput(
          "%s is not an exported record: it holds neither %s nor %s."
              .formatted(folder, Pages.JSON, Sums.FILE));
    }
    try (Stream<Path> inside = Files.walk(folder.toRealPath())) {
      Path root = folder.toRealPath();
      inside
          .filter(file -> !Files.isDirectory(file, LinkOption.NOFOLLOW_LINKS))
          .limit(MOST_FILES)
          .forEach(file ->
              files.put(root.relativize(file).toString().replace(File.separatorChar, '/'), file));
    } catch (IOException e) {
      throw FileProblems.unreadable(folder, e);
    } catch (UncheckedIOException e) {
      throw FileProblems.unreadable(folder, requireNonNull(e.getCause()));
    }
  }

  boolean has(String name) {
    return files.containsKey(name);
  }

  Set<String> names() {
    return files.keySet();
  }

  Path path(String name) {
    return folder.resolve(name);
  }

  Optional<byte[]> read(String name) {
    return Optional.ofNullable(files.get(name))
        .filter(file -> Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS))
        .map(file -> {
          try {
            return Files.readAllBytes(file);
          } catch (IOException e) {
            throw FileProblems.unreadable(file, e);
          }
        });
  }

  boolean holds(String name, Digest digest) {
    return read(name).map(Digest::of).filter(digest::equals).isPresent();
  }

  Evidence againstSums() {
    Optional<byte[]> listed = read(Sums.FILE);
    if (listed.isEmpty()) {
      return Evidence.of(CHECK, Outcome.FAILED, Sums.FILE + " was removed.");
    }
    Sums sums = Sums.parse(listed.get());
    var faults = new ArrayList<String>();
    if (!Arrays.equals(sums.bytes(), listed.get())) {
      faults.add(Sums.FILE + " was changed.");
    }
    new TreeMap<>(sums.files())
        .forEach((name, digest) -> {
          if (!holds(name, digest)) {
            faults.add(
                name
                    + (has(name)
                        ? " does not match its line in " + Sums.FILE + "."
                        : " was removed."));
          }
        });
    files.keySet().stream()
        .filter(name ->
            !sums.files().containsKey(name)
                && !name.equals(Sums.FILE)
                && !name.equals(Sums.SIGNATURE))
        .forEach(name -> faults.add(name + " was added."));
    return Verifier.result(
        CHECK,
        faults,
        "All %s match, and there is no other.".formatted(count(sums.files().size(), "file")));
  }
}
