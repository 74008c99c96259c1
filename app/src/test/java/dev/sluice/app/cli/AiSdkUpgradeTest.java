package dev.sluice.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sluice.app.support.ChatProject;
import dev.sluice.app.support.Operator;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.dataformat.yaml.YAMLMapper;

final class AiSdkUpgradeTest {
  private Operator operator;
  private ChatProject project;

  @BeforeEach
  void start(@TempDir Path folder) {
    operator = new Operator(folder);
    project = new ChatProject(folder);
    operator.ok("add chat --playbook ai-sdk --source", project.source);
    operator.ok("run chat");
    operator.ok("rollback-target chat --artifact v1 --routes all");
    operator.attest("chat", "reconnect.tried");
    operator.ok("audit chat --fixture reconnected", project.histories);
  }

  @Test
  void finishingAfterStageOneIsASignedOutcomeThatCanBeTakenUpAgain() throws IOException {
    operator.ok("sign chat --by Signer");
    assertThat(status().exits(0).json().path("standing").asString()).isEqualTo("signed");
    operator.run("status chat --gate 2").exits(1);
    JsonNode yaml = verified();
    assertThat(yaml.path("outcome").asString()).startsWith("finished after stage 1");
    assertThat(yaml.at("/acceptance_tests/2/status").asString()).isEqualTo("not-applicable");

    operator.ok("resume chat");
    assertThat(status().blockers()).contains("sdk.versions failed", "sdk.rollback-target missing");
  }

  @Test
  void stageTwoTakesItsOwnTargetAndAReviewOfEachChangeOfMeaning() throws IOException {
    operator.attest("chat", ChatProject.STATED);
    operator.ok("advance chat");
    project.packages("^7.0.0", "7.0.1", ChatProject.BOTH);
    project.code("experimental_prepareStep: () => ({})");
    operator.run("run chat").exits(1);
    operator.ok("rollback-target chat --artifact v1 --routes all");
    assertThat(status().blockers())
        .contains("sdk.no-breaks failed", "sdk.rollback-target failed", "behaviour.streams stale");
    assertThat(operator.run("label chat breaks --as reviewed").exits(2).err())
        .contains("takes no label");

    project.code("system: '',\nprepareStep: () => ({\nmessages: []\n})");
    operator.ok("run chat");
    operator.ok("rollback-target chat --artifact v2 --routes all");
    operator.attest("chat", ChatProject.STATED);
    assertThat(status().blockers()).containsExactly("sdk.reviewed missing");
    operator.ok("label chat unlabelled --as reviewed");
    status().exits(0);

    project.code("system: '',\nprepareStep: () => ({\nmessages: [edited]\n})");
    operator.ok("run chat");
    operator.attest("chat", "behaviour.prepare-step", "--outcome=not-applicable");
    assertThat(status().blockers())
        .containsExactly("behaviour.prepare-step stale", "sdk.reviewed missing");
    operator.ok("label chat unlabelled --as reviewed");
    operator.attest("chat", "behaviour.prepare-step");
    operator.ok("sign chat --by Signer");

    JsonNode yaml = verified();
    assertThat(
            Stream.of("outcome", "ai_version", "stage_1_rollback", "stage_2_rollback")
                .map(key -> yaml.path(key).asString()))
        .containsExactly("moved to AI SDK 7", "7.0.1", "v1; routes: all", "v2; routes: all");
    assertThat(operator.json("rolled-back chat --reason Errors").json().path("gate").asString())
        .isEqualTo("2");
  }

  @Test
  void anOpenMcpRolloutOnTheSameSourceBlocksIt() throws IOException {
    operator.ok("add elsewhere https://a.example.com/mcp --source", project.histories);
    status().exits(0);
    operator.ok(
        "add orders https://a.example.com/mcp --source",
        Files.createSymbolicLink(operator.folder.resolve("link"), project.source));

    assertThat(operator.run("advance chat").exits(1).err())
        .contains("The MCP migration of orders is open on the same source");
    operator.ok("abandon orders --reason Later");
    operator.ok("advance chat");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
          ^6.0.0;           6.0.1; ^6.0.0 || ^7.0.0; 0; moves each conversation to a new table
          ^6.0.0;           6.0.1; >=6.0.100;        0; moves each conversation to a new table
          ^6.0.0;           6.0.1; ^6.0.0;           1; accepts only ai ^6.0.0. Before you update
          ^6.0.0;           6.0.1; ^7.0.0;           1; accepts only ai ^7.0.0
          >=6;              6.0.1; *;                1; ai is declared as >=6, not as 6
          latest;           6.0.1; *;                1; ai is declared as latest, not as 6
          ^5.0.0;           5.0.1; *;                1; not as 6
          ^7.0.0;           7.0.1; ^6.0.0;           1; accepts only ai ^6.0.0
          7.0.1;            7.0.1; ^7.0.0;           0; 1 finding
          """)
  void aScanJudgesThePackagesOfTheStageThatTheTreeIsAt(
      String declared, String locked, String accepted, int code, String said) {
    project.packages(declared, locked, accepted);
    assertThat(operator.run("scan --playbook ai-sdk", project.source).exits(code).out())
        .contains(said);
  }

  @ParameterizedTest
  @CsvSource({"v20.11.1, failed", "20, failed", "22, passed", "lts/*, inconclusive"})
  void nodeIsAtLeastTwentyTwo(String version, String outcome) {
    project.packages("^7.0.0", "7.0.1", ChatProject.BOTH);
    operator.write("chat/.nvmrc", version + "\r\n");
    assertThat(operator.json("scan --playbook ai-sdk", project.source).outcome("sdk.node"))
        .isEqualTo(outcome);
  }

  @Test
  void tracesNeedTheirPackageDeclaredAndRegistered() throws IOException {
    project.packages("^7.0.0", "7.0.1", ChatProject.BOTH);
    project.code("telemetry: {}");
    Path manifest = project.source.resolve("package.json");
    Files.writeString(
        manifest, Files.readString(manifest).replace("\"ai\"", "\"@ai-sdk/otel\": \"1\", \"ai\""));
    assertThat(operator.json("scan --playbook ai-sdk", project.source).outcome("sdk.otel"))
        .isEqualTo("failed");

    operator.write(
        "chat/start.ts",
        "import { registerTelemetry } from 'ai'; registerTelemetry(new OpenTelemetry());");
    assertThat(operator.json("scan --playbook ai-sdk", project.source).outcome("sdk.otel"))
        .isEqualTo("passed");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "smoke chat",
        "canary chat",
        "drill chat",
        "login-test chat",
        "lane chat dual",
        "ingest chat -",
        "watch chat",
        "catalog chat",
        "attest chat pins.exact --by A --note B"
      })
  void aVerbOfTheOtherPlaybookIsRefused(String command) {
    operator.run(command).exits(2);
  }

  private Operator.Result status() {
    return operator.json("status chat");
  }

  private JsonNode verified() throws IOException {
    Path record = operator.export("chat");
    operator.ok("verify", record);
    return new YAMLMapper()
        .readTree(record.resolve("record.yaml"))
        .path("cloudflare_ai_sdk_7_upgrade");
  }
}
