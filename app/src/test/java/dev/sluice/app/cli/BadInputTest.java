package dev.sluice.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sluice.app.support.Operator;
import dev.sluice.app.support.WithServer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Bad input gets a message that names the cause, and nothing is lost. */
final class BadInputTest extends WithServer {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          probe mcp.example.com/mcp                              | not an http or https URL
          probe ftp://127.0.0.1/mcp                              | not an http or https URL
          probe http://[bad                                      | is not a URL
          probe http://me:hunter2@127.0.0.1/mcp                  | user name or password
          add a http://127.0.0.1/mcp?api_key=hunter2             | seems to hold a secret
          add a http://mcp.example.com/mcp --token-env TOKEN     | never sent over plain HTTP
          add a http://127.0.0.1/mcp --token-env hunter2.x-y     | not its value
          add a http://127.0.0.1/mcp --tool t={                  | not JSON
          add a http://127.0.0.1/mcp --origin http://a.test/app  | has no path
          add a http://127.0.0.1/mcp --timeout 10                | not a duration
          status nobody                                          | no endpoint 'nobody'
          traffic absent.json                                    | no such file
          traffic - --at 2027-01-01T09:00                        | with a zone
          checks --format junit                                  | text or json
          frobnicate                                             | frobnicate
          """)
  void isRefusedByName(String command, String cause) {
    Operator.Result result = operator.run(command).exits(2);

    assertThat(result.err()).contains(cause).doesNotContain("hunter2", "Exception");
    assertThat(result.out()).isEmpty();
  }

  @Test
  void aMissingSecretStopsARunBeforeAnythingIsSent() {
    assertThat(probe("--token-env=MCP_TOKEN").exits(2).err()).contains("MCP_TOKEN is not set");
    assertThat(server.takeTail()).isEmpty();
  }

  @Test
  void aDatabaseThatCannotBeWrittenIsNamed() {
    assertThat(
            operator
                .run("add a", server.url(), "--db", operator.write("file", "").resolve("sluice.db"))
                .exits(2)
                .err())
        .contains("cannot be created");
    assertThat(operator.run("add a", server.url(), "--db", operator.folder).exits(2).err())
        .contains("cannot be opened");
  }

  @Test
  void aWriteThatFailsHalfWayKeepsNothingOfItself() throws SQLException {
    add();
    try (Connection other = DriverManager.getConnection("jdbc:sqlite:" + operator.database());
        Statement sql = other.createStatement()) {
      sql.execute(
          "CREATE TRIGGER full BEFORE INSERT ON entry WHEN NEW.position = 3 BEGIN SELECT"
              + " RAISE(ABORT, 'no room'); END");
    }

    assertThat(operator.run("attest orders pins.exact pins.peers --by A --note N").exits(2).err())
        .contains("no room");
    assertThat(operator.ok("history orders").out()).contains("Added").doesNotContain("attested");
  }

  @Test
  void anAttachmentOverTheLimitIsRefused() throws IOException {
    add();
    Path large = Files.write(operator.folder.resolve("large"), new byte[(25 << 20) + 1]);

    assertThat(
            operator.run("attest orders pins.exact --by A --note N --attach", large).exits(2).err())
        .contains("25 MiB");
  }

  @Test
  void anExportNeverWritesOverOtherFiles() {
    add();
    Path kept = operator.write("out/notes.txt", "mine");

    assertThat(operator.run("export orders --out", kept.getParent()).exits(2).err())
        .contains("already holds something");
    assertThat(kept.getParent().toFile().list()).containsExactly("notes.txt");
  }
}
