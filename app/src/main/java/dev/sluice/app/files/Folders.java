package dev.sluice.app.files;

import static java.util.Objects.requireNonNull;

import dev.sluice.model.text.FileProblems;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Where a folder stands for the files in it. */
public final class Folders {
  private Folders() {}

  /** A file itself, or every file below a folder that is not hidden, in order. */
  public static List<Path> filesIn(Path path) {
    if (!Files.isDirectory(path)) {
      return List.of(path);
    }
    try (Stream<Path> inside = Files.walk(path, FileVisitOption.FOLLOW_LINKS)) {
      return inside
          .filter(Files::isRegularFile)
          .filter(file -> !String.valueOf(file.getFileName()).startsWith("."))
          .sorted()
          .toList();
    } catch (IOException e) {
      throw FileProblems.unreadable(path, e);
    } catch (UncheckedIOException e) {
      throw FileProblems.unreadable(path, requireNonNull(e.getCause()));
    }
  }
}
