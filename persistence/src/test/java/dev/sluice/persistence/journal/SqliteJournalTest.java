package dev.sluice.persistence.journal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sluice.model.BadInput;
import dev.sluice.model.rollout.Entry;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Instant;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

final class SqliteJournalTest {
  private static final Instant NOW = Instant.parse("2027-01-01T00:00:00Z");

  private Path file;

  @BeforeEach
  void chooseFile(@TempDir Path folder) {
    file = folder.resolve("a folder?#%/sluice.db");
  }

  @Test
  void whatWasWrittenIsThereAfterARestartAndOnlyItsOwnerCanReadIt() throws IOException {
    var entry = new Entry.Abandoned("日本語 \0 \ud800 and 🚀");
    try (SqliteJournal journal = SqliteJournal.open(file)) {
      journal.append("a", NOW, entry);
      assertThat(Files.getPosixFilePermissions(Path.of(file + "-wal")))
          .isEqualTo(PosixFilePermissions.fromString("rw-------"));
    }

    try (SqliteJournal journal = SqliteJournal.open(file)) {
      assertThat(journal.entries("a"))
          .singleElement()
          .satisfies(recorded -> assertThat(recorded.entry()).isEqualTo(entry));
    }
  }

  @Test
  void aFailedTransactionLeavesNothingEvenInMemory() {
    try (SqliteJournal journal = SqliteJournal.open(file)) {
      assertThatThrownBy(() ->
              journal.atomically(() -> {
                journal.append("a", NOW, new Entry.Deployed("v1", Map.of()));
                throw new BadInput("Saw " + journal.entries("a").size());
              }))
          .hasMessage("Saw 1");

      assertThat(journal.entries("a")).isEmpty();
    }
  }

  @Test
  void writersThatStartFromNoFileShareOneChain() {
    IntStream.range(0, 4)
        .mapToObj(writer ->
            CompletableFuture.runAsync(
                () -> {
                  try (SqliteJournal journal = SqliteJournal.open(file)) {
                    IntStream.range(0, 10)
                        .forEach(_ ->
                            journal.append("a", NOW, new Entry.Deployed("v" + writer, Map.of())));
                  }
                },
                Thread.ofPlatform()::start))
        .toList()
        .forEach(CompletableFuture::join);

    try (SqliteJournal journal = SqliteJournal.open(file)) {
      assertThat(journal.entries("a")).hasSize(40);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"DELETE FROM entry", "UPDATE entry SET at = ''"})
  void theJournalOnlyGrows(String change) {
    writeThree();

    assertThatThrownBy(() -> sql(change)).hasMessageContaining("only grows");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          UPDATE entry SET body = '{}' WHERE position = 2  | Entry 2 of a does not match
          UPDATE entry SET at = '2020' WHERE position = 3  | Entry 3 of a does not match
          DELETE FROM entry WHERE position = 3             | 1 entry is missing
          """)
  void anAlteredJournalIsNamed(String change, String message) throws SQLException {
    writeThree();
    sql("DROP TRIGGER entry_kept; DROP TRIGGER entry_unchanged; " + change);

    assertThatThrownBy(
            () -> {
              try (SqliteJournal journal = SqliteJournal.open(file)) {
                journal.entries("a");
              }
            })
        .isInstanceOf(BadInput.class)
        .hasMessageContaining(message);
  }

  @ParameterizedTest
  @CsvSource({
    "PRAGMA user_version = 99, newer Sluice",
    "PRAGMA application_id = 7, not a Sluice database",
    "PRAGMA application_id = 0, not a Sluice database"
  })
  void aNewerOrForeignFileIsRefusedUntouched(String change, String message) throws Exception {
    writeThree();
    sql("PRAGMA journal_mode = DELETE; " + change);
    byte[] before = Files.readAllBytes(file);

    assertThatThrownBy(() -> SqliteJournal.open(file))
        .isInstanceOf(BadInput.class)
        .hasMessageContaining(message);
    assertThat(file).hasBinaryContent(before);
  }

  @Test
  void aFileThatIsNoDatabaseIsRefusedUntouched() throws IOException {
    Files.createDirectories(file.getParent());
    Files.writeString(file, "notes ".repeat(100));

    assertThatThrownBy(() -> SqliteJournal.open(file))
        .hasMessageContaining("not a Sluice database");
    assertThat(file).hasContent("notes ".repeat(100));
  }

  private void writeThree() {
    try (SqliteJournal journal = SqliteJournal.open(file)) {
      IntStream.range(0, 3)
          .forEach(
              version -> journal.append("a", NOW, new Entry.Deployed("v" + version, Map.of())));
    }
  }

  private void sql(String script) throws SQLException {
    try (Connection connection = DriverManager.getConnection("jdbc:sqlite:" + file.toUri());
        Statement statement = connection.createStatement()) {
      statement.executeUpdate(script);
    }
  }
}
