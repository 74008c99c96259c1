package dev.sluice.persistence.record;

import static java.util.Objects.requireNonNull;

import dev.sluice.model.BadInput;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.Map;
import java.util.UUID;
import org.apache.commons.io.file.PathUtils;

/** Writes a folder whole or not at all, and never over other files. */
final class WholeFolder {
  private WholeFolder() {}

  static void write(Path folder, Map<String, byte[]> files) throws IOException {
    Path target = Files.exists(folder) ? folder.toRealPath() : folder.toAbsolutePath().normalize();
    if (Files.exists(target)
        && !(Files.isDirectory(target) && PathUtils.isEmptyDirectory(target))) {
      throw new BadInput(
          "%s already holds something. Name a new or empty folder.".formatted(folder));
    }
    Path parent = Files.createDirectories(requireNonNull(target.getParent()));
    Path draft = Files.createDirectory(parent.resolve(".sluice-" + UUID.randomUUID() + ".partial"));
    try {
      for (var file : files.entrySet()) {
        Path path = draft.resolve(file.getKey());
        Files.createDirectories(requireNonNull(path.getParent()));
        Files.write(path, file.getValue(), StandardOpenOption.CREATE_NEW, StandardOpenOption.SYNC);
      }
      // Deleting refuses a folder that is no longer empty, and Windows cannot move onto one.
      Files.deleteIfExists(target);
      Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
    } finally {
      if (Files.exists(draft)) {
        PathUtils.deleteDirectory(draft);
      }
    }
  }
}
