package dev.sluice.persistence.journal;

import static java.util.Objects.requireNonNull;

import dev.sluice.model.BadInput;
import dev.sluice.model.text.FileProblems;
import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Supplier;
import org.sqlite.SQLiteConfig;
import org.sqlite.SQLiteErrorCode;

/**
 * One connection, used by one thread at a time. Every failure comes out in the operator's words.
 */
final class Database implements AutoCloseable {
  private static final int BUSY_MILLIS = 60_000;

  /** Reads one row. */
  interface RowReader<T> {
    T read(ResultSet row) throws SQLException;
  }

  private final Path file;
  private final Connection connection;
  private final ReentrantLock lock = new ReentrantLock();
  private boolean writing;

  Database(Path file) {
    this.file = file.toAbsolutePath();
    try {
      createPrivately(this.file);
      var config = new SQLiteConfig();
      config.setBusyTimeout(BUSY_MILLIS);
      config.enableRecursiveTriggers(true);
      config.enforceForeignKeys(true);
      // As a URI, so that a question mark in the path is not taken for options.
      connection = config.createConnection("jdbc:sqlite:" + this.file.toUri());
    } catch (IOException e) {
      throw new BadInput(
          "The database %s cannot be created: %s.".formatted(this.file, FileProblems.cause(e)), e);
    } catch (SQLException e) {
      throw explained(e);
    }
  }

  /** SQLite gives its WAL the permissions of the file, so they must be right from the start. */
  static void createPrivately(Path file) throws IOException {
    Files.createDirectories(requireNonNull(file.getParent()));
    try {
      if (file.getFileSystem().supportedFileAttributeViews().contains("posix")) {
        Files.createFile(
            file,
            PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rw-------")));
      } else {
        Files.createFile(file);
      }
    } catch (FileAlreadyExistsException _) {
      // It is there from an earlier run, or another process has just made it.
    }
  }

  Path file() {
    return file;
  }

  <T> List<T> query(String sql, RowReader<T> reader, Object... arguments) {
    lock.lock();
    try (PreparedStatement statement = prepared(sql, arguments);
        ResultSet rows = statement.executeQuery()) {
      var found = new ArrayList<T>();
      while (rows.next()) {
        found.add(reader.read(rows));
      }
      return found;
    } catch (SQLException e) {
      throw explained(e);
    } finally {
      lock.unlock();
    }
  }

  long number(String sql) {
    return query(sql, row -> row.getLong(1)).getFirst();
  }

  void update(String sql, Object... arguments) {
    lock.lock();
    try (PreparedStatement statement = prepared(sql, arguments)) {
      statement.execute();
    } catch (SQLException e) {
      throw explained(e);
    } finally {
      lock.unlock();
    }
  }

  void script(String sql) {
    locked(() -> {
      try (Statement statement = connection.createStatement()) {
        return statement.executeUpdate(sql);
      } catch (SQLException e) {
        throw explained(e);
      }
    });
  }

  <T> T locked(Supplier<T> work) {
    lock.lock();
    try {
      return work.get();
    } finally {
      lock.unlock();
    }
  }

  /** Whether the calling thread, which holds the lock, may be seeing rows that are not kept. */
  boolean writing() {
    return writing;
  }

  void transaction(Runnable work) {
    lock.lock();
    try {
      if (writing) {
        work.run();
      } else {
        outermost(work);
      }
    } finally {
      lock.unlock();
    }
  }

  private void outermost(Runnable work) {
    script("BEGIN IMMEDIATE");
    writing = true;
    try {
      work.run();
      script("COMMIT");
    } catch (RuntimeException | Error failure) {
      try {
        script("ROLLBACK");
      } catch (BadInput alreadyRolledBack) {
        // After a full disk SQLite has rolled back by itself, and the first cause is the news.
        failure.addSuppressed(alreadyRolledBack);
      }
      throw failure;
    } finally {
      writing = false;
    }
  }

  private PreparedStatement prepared(String sql, Object[] arguments) throws SQLException {
    PreparedStatement statement = connection.prepareStatement(sql);
    for (int i = 0; i < arguments.length; i++) {
      statement.setObject(i + 1, arguments[i]);
    }
    return statement;
  }

  private BadInput explained(SQLException e) {
    String problem =
        switch (SQLiteErrorCode.getErrorCode(e.getErrorCode() & 0xff)) {
          case SQLITE_NOTADB -> "is not a Sluice database, and was left untouched";
          case SQLITE_CORRUPT -> "is damaged. Restore it from a backup";
          case SQLITE_READONLY, SQLITE_PERM ->
              "cannot be written: it or its folder is read-only. Nothing was changed";
          case SQLITE_CANTOPEN ->
              "cannot be opened. Check that it is a file, and that it and its folder are writable";
          case SQLITE_FULL -> "cannot grow: the disk is full. Nothing was changed";
          case SQLITE_IOERR ->
              "cannot be read or written: the disk failed, is full, or is over a quota. Nothing was"
                  + " changed";
          case SQLITE_BUSY -> "is held by another writer. Nothing was changed; try again";
          default -> "failed: " + e.getMessage();
        };
    return new BadInput("The database %s %s.".formatted(file, problem), e);
  }

  @Override
  public void close() {
    lock.lock();
    try {
      connection.close();
    } catch (SQLException e) {
      throw explained(e);
    } finally {
      lock.unlock();
    }
  }
}
