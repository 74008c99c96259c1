package dev.sluice.persistence.journal;

import dev.sluice.model.BadInput;
import dev.sluice.model.text.FileProblems;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.UUID;

/** A copy of the database as of one moment, which appears whole or not at all. */
final class Backups {
  private Backups() {}

  /** Returns how many entries the copy holds. */
  static long write(Database database, Path file) {
    Path target = file.toAbsolutePath();
    if (Files.exists(target, LinkOption.NOFOLLOW_LINKS)) {
      throw new BadInput("%s already exists. Name a new file.".formatted(file));
    }
    Path draft = target.resolveSibling(".sluice-" + UUID.randomUUID() + ".partial");
    try {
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
        Files.move(draft, target);
        return entries;
      } finally {
        Files.deleteIfExists(draft);
      }
    } catch (IOException e) {
      throw new BadInput(
          "The backup cannot be written to %s: %s.".formatted(file, FileProblems.cause(e)), e);
    }
  }
}
