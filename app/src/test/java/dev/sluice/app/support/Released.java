package dev.sluice.app.support;

import java.io.IOException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;

/**
 * A database, and an export of its signed rollout, as each released format wrote them. Never write
 * these again.
 */
public final class Released {
  private Released() {}

  /** Gives the folder a sluice.db and a record. */
  public static void unpack(int format, Path folder) throws IOException {
    try (var zip =
            FileSystems.newFileSystem(
                Path.of("src/test/resources/released/format-" + format + ".zip"));
        Stream<Path> entries = Files.walk(zip.getPath("/"))) {
      for (Path entry : entries.filter(Files::isRegularFile).toList()) {
        Path copy = folder.resolve(entry.toString().substring(1));
        Files.createDirectories(copy.getParent());
        Files.copy(entry, copy);
      }
    }
  }
}
