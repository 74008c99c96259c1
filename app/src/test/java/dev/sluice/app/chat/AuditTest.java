package dev.sluice.app.chat;

import static dev.sluice.app.support.ChatProject.CALL;
import static dev.sluice.app.support.ChatProject.TEXT;
import static dev.sluice.app.support.ChatProject.USER;
import static dev.sluice.app.support.ChatProject.assistant;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.sluice.app.support.ChatProject;
import dev.sluice.app.support.Operator;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import tools.jackson.databind.JsonNode;

final class AuditTest {
  private Operator operator;
  private ChatProject project;

  @BeforeEach
  void start(@TempDir Path folder, @TempDir Path elsewhere) {
    operator = new Operator(folder);
    project = new ChatProject(elsewhere);
    operator.ok("add chat --playbook ai-sdk --source", project.source);
  }

  @Test
  void countsByConversationAndKeepsNoWord() throws IOException {
    project.history(
        "a/old",
        USER.replace("user", "system"),
        "{\"role\":\"data\",\"content\":\"PRIVATE\"}",
        "\"PRIVATE\"",
        "{\"role\":\"PRIVATE\"}",
        USER);

    JsonNode old =
        operator.json("audit chat", project.histories).exits(1).json().at("/conversations/0");
    assertThat(old.toString())
        .isEqualTo("{\"name\":\"a/old\",\"entries\":5,\"system\":1,\"data\":1,\"unreadable\":2}");
    assertThat(
            operator.run("audit chat", project.history("cut", "{\"role\": PRIVATE")).exits(2).err())
        .contains("cut.json is not JSON");
    operator.export("chat");
    assertThat(operator.everything()).doesNotContain("PRIVATE");
  }

  @Test
  void aCleanFileDoesNotTakeBackWhatAnotherShowed() {
    operator.ok("audit chat --fixture reconnected", project.histories.resolve("reconnected.json"));
    assertThat(history()).isEqualTo("inconclusive");

    operator.run("audit chat", project.history("old", USER.replace("user", "system"))).exits(1);
    operator.ok("audit chat", project.histories.resolve("other.json"));
    assertThat(history()).isEqualTo("failed");

    operator.ok("audit chat", project.history("old", USER));
    assertThat(history()).isEqualTo("passed");
    operator.clock.advance(Duration.ofDays(31));
    assertThat(history()).isEqualTo("stale");
  }

  @Test
  void eachConversationAgesByItsOwnAudit() {
    operator.ok("audit chat", project.history("first", USER));
    operator.clock.advance(Duration.ofDays(31));
    operator.run("audit chat", project.history("second", USER));
    assertThat(history()).isEqualTo("stale");
    assertThat(operator.json("status chat").summary("history.no-system"))
        .endsWith("Audit again: first.");

    operator.run("audit chat", project.history("first"));
    assertThat(history()).isEqualTo("passed");
  }

  @Test
  void anApplicationThatStripsThemMaySaySo() {
    operator.run("audit chat", project.history("old", USER.replace("user", "system"))).exits(1);
    operator.attest("chat", "history.no-system");
    assertThat(
            operator.json("status chat").check("history.no-system").path("provenance").asString())
        .isEqualTo("attested");
  }

  static Stream<Arguments> fixtures() {
    return Stream.of(
        arguments(List.of(assistant("a", CALL), assistant("b", TEXT)), 0, "completed once"),
        arguments(List.of(assistant("a", CALL, CALL, TEXT)), 1, "stored more than once"),
        arguments(
            List.of(assistant("a", CALL, CALL.replace("\"c\"", "\"d\""), TEXT)), 1, "ran twice"),
        arguments(
            List.of(assistant("a", CALL.replace("output-available", "input-available"), TEXT)),
            1,
            "did not complete"),
        arguments(
            List.of(assistant("a", CALL, TEXT), assistant("b", TEXT)),
            1,
            "final message is stored more than once"),
        arguments(List.of(assistant("a", CALL)), 1, "no finished final message"),
        arguments(
            List.of(assistant("a", CALL, TEXT.replace("done", "streaming"))),
            1,
            "no finished final message"),
        arguments(List.of(assistant("a", TEXT)), 3, "holds no tool call"),
        arguments(List.of(assistant("a", CALL, TEXT), "null"), 3, "cannot be read"));
  }

  @ParameterizedTest
  @MethodSource("fixtures")
  void theReconnectedTurnIsStoredOnce(List<String> replies, int code, String summary) {
    Path file = project.history("turn", USER, String.join(",", replies));
    assertThat(
            operator
                .json("audit chat --fixture turn.json", file)
                .exits(code)
                .summary("reconnect.stored-once"))
        .contains(summary);
    operator.run("attest chat reconnect.stored-once --by A --note B").exits(code == 1 ? 1 : 0);
  }

  private String history() {
    return operator.json("status chat").outcome("history.no-system");
  }
}
