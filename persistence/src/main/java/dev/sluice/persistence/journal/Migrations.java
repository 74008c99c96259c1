package dev.sluice.persistence.journal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.sluice.model.BadInput;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.concurrent.locks.LockSupport;

/** Brings a file up to this version's schema. One that is newer, or not ours, is left untouched. */
final class Migrations {
  /** "Slce". */
  private static final int APPLICATION_ID = 0x536c6365;

  private static final int VERSION = 3;
  private static final int WAL_ATTEMPTS = 50;

  private Migrations() {}

  static void apply(Database database) {
    boolean current = version(database) == VERSION;
    useWal(database);
    database.script("PRAGMA synchronous = FULL");
    if (current) {
      return;
    }
    database.transaction(() -> {
      // Asked again under the lock: another process may have migrated it meanwhile.
      for (int next = version(database) + 1; next <= VERSION; next++) {
        database.script(script(next));
        database.script(
            "PRAGMA application_id = " + APPLICATION_ID + "; PRAGMA user_version = " + next);
      }
    });
  }

  private static int version(Database database) {
    record Header(int application, int version, int objects) {}
    Header header =
        database
            .query(
                "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema) FROM"
                    + " pragma_application_id, pragma_user_version",
                row -> new Header(row.getInt(1), row.getInt(2), row.getInt(3)))
            .getFirst();
    if (header.application() != APPLICATION_ID && !header.equals(new Header(0, 0, 0))) {
      throw new BadInput(
          "The database %s is not a Sluice database, and was left untouched."
              .formatted(database.file()));
    }
    if (header.version() > VERSION) {
      throw new BadInput(
          "The database %s is from a newer Sluice (format %d; this one reads up to %d), and was left untouched."
              .formatted(database.file(), header.version(), VERSION));
    }
    return header.version();
  }

  /** This switch does not wait for a lock as other statements do, so first runs can collide. */
  private static void useWal(Database database) {
    for (int attempt = 1; ; attempt++) {
      try {
        database.script("PRAGMA journal_mode = WAL");
        return;
      } catch (BadInput busy) {
        if (attempt == WAL_ATTEMPTS) {
          throw busy;
        }
        LockSupport.parkNanos(Duration.ofMillis(20).toNanos());
      }
    }
  }

  private static String script(int version) {
    try (InputStream in = requireNonNull(Migrations.class.getResourceAsStream(version + ".sql"))) {
      return new String(in.readAllBytes(), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
