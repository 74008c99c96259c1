package dev.sluice.app.source;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.sluice.app.support.Operator;
import dev.sluice.app.support.Repository;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

final class PinsTest {
  private static final String MANIFEST =
      "{\"name\": \"worker\", \"dependencies\": {\"agents\": \"%s\","
          + " \"@modelcontextprotocol/server\": \"%s\"}}";

  private Operator operator;
  private Repository repository;

  @BeforeEach
  void create(@TempDir Path folder) {
    operator = new Operator(folder);
    repository = new Repository(folder.resolve("repository"));
  }

  /**
   * Each lockfile has agents 0.20.1, which requires server 2.0.0, and the server at the version
   * given.
   */
  static Stream<Arguments> lockfiles() {
    return Stream.of(
        arguments(
            "package-lock.json",
            "npm install --save-exact",
            """
            {"lockfileVersion": 3, "packages": {"": {}, "apps/worker": {"dependencies": {"agents": "0.20.1", "@modelcontextprotocol/server": "SERVER"}},
             "node_modules/agents": {"version": "0.20.1", %s}, "node_modules/@modelcontextprotocol/server": {"version": "1.0.0"},
             "apps/worker/node_modules/@modelcontextprotocol/server": {"version": "SERVER"}}}
            """
                .formatted(Repository.PEERS)),
        arguments(
            "pnpm-lock.yaml",
            "pnpm add --save-exact",
            """
            lockfileVersion: '9.0'
            # A comment.
            importers:
              apps/worker:
                dependencies:
                  '@modelcontextprotocol/server': {specifier: SERVER, version: SERVER}
                  agents:
                    specifier: 0.20.1
                    version: 0.20.1(@modelcontextprotocol/server@SERVER)
            packages:
              agents@0.20.1:
                peerDependencies:
                  '@modelcontextprotocol/server': 2.0.0
              zod@4.0.0:
                engines: {node: '>=18'}
            snapshots:
              agents@0.20.1(@modelcontextprotocol/server@SERVER): {}
            """),
        arguments(
            "pnpm-lock.yaml",
            "pnpm add --save-exact",
            """
            lockfileVersion: '6.0'
            importers:
              apps/worker:
                dependencies:
                  '@modelcontextprotocol/server': {specifier: SERVER, version: SERVER}
                  agents: {specifier: 0.20.1, version: 0.20.1(zod@4.0.0)}
            packages:
              /agents@0.20.1(zod@4.0.0):
                peerDependencies:
                  '@modelcontextprotocol/server': 2.0.0
            """),
        arguments(
            "yarn.lock",
            "yarn add --exact",
            """
            __metadata:
              version: 8

            "@modelcontextprotocol/server@npm:SERVER":
              version: SERVER

            "agents@npm:0.20.1, agents@npm:^0.20.0":
              version: 0.20.1
              peerDependencies:
                "@modelcontextprotocol/server": 2.0.0

            "worker@workspace:apps/worker":
              version: 0.0.0-use.local
            """),
        arguments(
            "yarn.lock",
            "yarn add --exact",
            """
            # yarn lockfile v1

            "@modelcontextprotocol/server@SERVER":
              version "SERVER"

            agents@0.20.1, agents@^0.20.0:
              version "0.20.1"
              integrity sha512-AAAA==
              dependencies:
                "@cfworker/json-schema" "^4.1.1"
            """),
        arguments(
            "bun.lock",
            "bun add --exact",
            """
            {"workspaces": {"apps/worker": {"name": "worker", "dependencies": {"agents": "0.20.1", "@modelcontextprotocol/server": "SERVER",},},},
             "packages": {"agents": ["agents@0.20.1", "", {"peerDependencies": {"@modelcontextprotocol/server": "2.0.0"}}, ""],
                          "@modelcontextprotocol/server": ["@modelcontextprotocol/server@SERVER", "", {}, ""],},}
            """));
  }

  @ParameterizedTest(name = "{index}: {0}")
  @MethodSource("lockfiles")
  void eachPackageManagersLockfileIsRead(String name, String install, String lockfile) {
    repository
        .write("package.json", "{\"workspaces\": [\"apps/*\"]}")
        .write(".gitignore", "node_modules");
    if (lockfile.contains("lockfile v1")) {
      repository.write(
          "node_modules/agents/package.json",
          "{\"version\": \"0.20.1\", " + Repository.PEERS + "}");
    }

    repository
        .write("apps/worker/package.json", "\uFEFF" + MANIFEST.formatted("0.20.1", "2.0.0"))
        .write(name, "\uFEFF" + lockfile.replace("SERVER", "2.0.0").replace("\n", "\r\n"))
        .commit();
    assertThat(scan().exits(0).json().at("/packages/0").toString())
        .isEqualTo(
            "{\"name\":\"agents\",\"manifest\":\"apps/worker/package.json\",\"declared\":\"0.20.1\",\"locked\":\"0.20.1\"}");

    repository.write("apps/worker/package.json", MANIFEST.formatted("0.20.1", "2.1.0")).commit();
    assertThat(scan().exits(1).summary("pins.lockfile"))
        .contains("declared as 2.1.0, but locked for 2.0.0");

    repository.write(name, lockfile.replace("SERVER", "2.1.0")).commit();
    Operator.Result wrongPeer = scan().exits(1);
    assertThat(wrongPeer.failures()).containsExactly("pins.peers on endpoint");
    assertThat(wrongPeer.summary("pins.peers"))
        .endsWith(install + " @modelcontextprotocol/server@2.0.0");
  }

  @Test
  void whereNothingSaysWhatAgentsRequiresItCannotTell() {
    repository
        .write("package.json", MANIFEST.formatted("0.20.1", "2.0.0"))
        .write(
            "yarn.lock",
            """
            agents@0.20.1:
              version "0.20.1"
            "@modelcontextprotocol/server@2.0.0":
              version "2.0.0"
            """)
        .commit();

    assertThat(scan().exits(3).outcome("pins.peers")).isEqualTo("inconclusive");
  }

  @Test
  void aCaretFailsWithTheCommandThatMendsIt() {
    repository.npm("^0.20.1", "2.0.0", "6.0.0").commit();

    assertThat(scan().exits(1).summary("pins.exact"))
        .isEqualTo("Not exact: agents ^0.20.1. Run: npm install --save-exact agents@0.20.1");
  }

  @Test
  void catalogsAndOverridesDecideWhatIsDeclared() {
    repository
        .write("package.json", MANIFEST.formatted("catalog:", "^2.0.0"))
        .write(
            "pnpm-workspace.yaml",
            "catalog:\n  agents: &pin 0.20\noverrides:\n  '@modelcontextprotocol/server': 2.0.0\n")
        .write("pnpm-lock.yaml", "lockfileVersion: '9.0'\n");

    assertThat(scan().summary("pins.exact"))
        .startsWith("Not exact: agents 0.20. Set agents@")
        .contains("catalog");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"", "# Nothing yet\n", "---\n", "packages:\ncatalog:\noverrides:\n  agents:\n"})
  void yamlWithEmptyValuesReadsAsIfTheyWereLeftOut(String settings) {
    repository
        .npm("0.20.1", "2.0.0", "6.0.1")
        .write("pnpm-workspace.yaml", settings)
        .write(".yarnrc.yml", settings)
        .commit();

    assertThat(scan().exits(0).outcome("pins.lockfile")).isEqualTo("passed");
  }

  @ParameterizedTest
  @CsvSource({
    "package-lock.json, '{\n<<<<<<< HEAD\n}', merge markers",
    "bun.lockb, x, is binary",
    "package-lock.json, '{', does not parse",
    "pnpm-lock.yaml, '', is no lockfile",
    "pnpm-lock.yaml, 'lockfileVersion: 5.4', older than version 6"
  })
  void anUnusableLockfileIsNamed(String name, String text, String cause) {
    repository
        .write("package.json", MANIFEST.formatted("0.20.1", "2.0.0"))
        .write(name, text)
        .commit();

    assertThat(scan().exits(3).summary("pins.lockfile")).contains(name, cause);
  }

  @Test
  void manifestAndLockfileMustBeCommitted() {
    repository.npm("0.20.1", "2.0.0", "6.0.0").write(".gitignore", "package-lock.json").commit();

    assertThat(scan().exits(1).summary("pins.committed"))
        .isEqualTo("Not committed: package-lock.json.");
  }

  @Test
  void codemodeIsNeededByAnImportAndNotByAMention() {
    repository
        .npm("0.20.1", "2.0.0", "6.0.0")
        .write("src/a.ts", "// import 'agents/skills'\nimport type { A } from 'agents/browser';")
        .commit();
    scan().exits(0);

    repository.write("src/a.ts", "import { skills } from 'agents/skills';");
    assertThat(scan().exits(1).summary("pins.codemode"))
        .contains("src/a.ts:1", "npm install --save-exact @cloudflare/codemode");
  }

  @Test
  void theAiSdkMayNotMoveInTheSameChange() {
    repository.npm("0.19.0", "2.0.0", "6.0.0").commit().npm("0.20.1", "2.0.0", "7.0.0");
    assertThat(scan().summary("pins.ai-major")).contains("uncommitted change moves ai from 6 to 7");

    repository.commit();
    assertThat(scan().exits(1).summary("pins.ai-major")).contains("also moved ai from 6 to 7");

    repository.npm("0.21.0", "2.0.0", "7.0.0").commit();
    scan().exits(0);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {
        """
        wrangler.toml|`[[durable_objects.bindings]]
        name='M'
        class_name='Mcp'
        [[migrations]]
        new_sqlite_classes=['Mcp']`|passed|binds Mcp\
        """,
        "wrangler.jsonc|{/* c */"
            + " 'durable_objects':{'bindings':[{'class_name':'Mcp'},]},'migrations':[{'deleted_classes':['Mcp']}]}|failed|still"
            + " bound in the top level",
        "wrangler.json|{'migrations':[{'new_classes':['Mcp']},{'deleted_classes':['Mcp']}],'env':{'staging':{'migrations':[{'new_classes':['Mcp']}]}}}|failed|missing"
            + " in staging",
        "wrangler.jsonc|{'exports':{'Mcp':{'type':'durable-object','state':'deleted'}},'env':{'live':{}}}|failed|Deleting"
            + " Mcp in the top level, live ends rollback"
      })
  void wranglerIsReadForEachEnvironment(String name, String text, String outcome, String said) {
    repository.npm("0.20.1", "2.0.0", "6.0.0").write(name, text.replace('\'', '"')).commit();

    Operator.Result result = scan().exits(0);

    assertThat(result.outcome("inventory.durable-objects")).isEqualTo(outcome);
    assertThat(result.summary("inventory.durable-objects")).contains(said);
  }

  @Test
  void pickingAWorkerLeavesOutTheOthersButNotSharedCode() {
    String asks = "await server.elicitInput({});";
    for (String worker : List.of("a", "b")) {
      repository
          .write("apps/" + worker + "/package.json", MANIFEST.formatted("0.20.1", "2.0.0"))
          .write("apps/" + worker + "/wrangler.toml", "")
          .write("apps/" + worker + "/index.ts", asks);
    }
    repository.write("packages/shared/package.json", "{}").write("packages/shared/index.ts", asks);

    JsonNode picked = operator.json("scan --manifest apps/a", repository.folder).json();

    assertThat(picked.path("findings").findValuesAsString("file"))
        .containsExactly("apps/a/index.ts", "packages/shared/index.ts");
    assertThat(picked.path("packages").findValuesAsString("manifest"))
        .containsOnly("apps/a/package.json");
  }

  private Operator.Result scan() {
    return operator.json("scan", repository.folder);
  }
}
