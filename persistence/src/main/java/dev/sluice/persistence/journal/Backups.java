package dev.sluice.persistence.journal;

import dev.sluice.model.BadInput;
import dev.sluice.model.text.FileProblems;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.UUID;
import org.apache.commons.io.FileUtils;

/** A copy of the database as of one moment, which appears whole or not at all. */
final class Backups {
  private Backups() {}

  /** Returns how many entries the copy holds. */
  static long write(Database database, Path file) {
    Path target = file.toAbsolutePath();
    if (Files.exists(target, LinkOption.NOFOLLOW_LINKS)) {
      throw new BadInput("%s already exists. Name a new file.".formatted(file));
    }
    // A folder, since SQLite puts files of its own beside the one that it writes.
    Path scratch = target.resolveSibling(".sluice-" + UUID.randomUUID() + ".partial");
    Path draft = scratch.resolve("copy.db");
    try {
      Database.createPrivately(draft);
      database.update("VACUUM INTO ?", draft.toString());
      long entries;
      // Read back whole, so that a copy of a damaged journal is never called a backup.
      try (SqliteJournal copy = SqliteJournal.open(draft)) {
        entries =
            copy.listings().stream()
                .mapToLong(listing -> copy.entries(listing.name()).size())
                .sum();
      }
      try (FileChannel written = FileChannel.open(draft, StandardOpenOption.WRITE)) {
        written.force(true);
      }
      Files.move(draft, target);
      return entries;
    } catch (IOException e) {
      throw new BadInput(
          "The backup cannot be written to %s: %s.".formatted(file, FileProblems.cause(e)), e);
    } finally {
      FileUtils.deleteQuietly(scratch.toFile());
    }
  }
}
