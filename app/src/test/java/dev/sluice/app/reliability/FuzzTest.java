package dev.sluice.app.reliability;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.sluice.app.demo.server.Hop;
import dev.sluice.app.support.ChatProject;
import dev.sluice.app.support.TailLog;
import dev.sluice.app.support.WithServer;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Mangled input gets a verdict or a worded refusal, never a crash. {@code -Dfuzz=3000} gives the
 * long run.
 */
final class FuzzTest extends WithServer {
  private static final int ROUNDS = Integer.getInteger("fuzz", 40);
  private static final List<String> PIECES =
      List.of(
          "\n",
          "\r",
          "\"",
          "'",
          ",",
          ";",
          ":",
          "{",
          "}",
          "[",
          "]",
          "(",
          ")",
          "=",
          "\\",
          " ",
          "\t",
          "null",
          "true",
          "0",
          "-1",
          "1e999",
          "9".repeat(19),
          "9".repeat(40),
          "\0",
          "\u00ff",
          "&a ",
          "*a",
          "- ",
          "? ",
          "...",
          "%",
          "@",
          "/",
          "#",
          "{}",
          "[]",
          "\"\"");

  private final Random random = new Random(20260728);

  static Stream<Arguments> files() throws IOException {
    Instant at = Instant.parse("2026-12-01T00:00:00Z");
    return Stream.of(
        arguments(
            "tail.json",
            new TailLog("https://a.example.com/mcp")
                .session(at, "a")
                .notice(at, "overload")
                .modern(at.plusSeconds(60))
                .text(),
            "traffic FILE"),
        arguments(
            "push.json",
            """
            {"EdgeStartTimestamp":"2026-12-01T00:00:00Z","ClientRequestURI":"/sse/message?sessionId=a","EdgeResponseStatus":200,"RequestHeaders":{"mcp-session-id":"a"}}
            {"sluice":1,"time":1796083200.5,"url":"https://a/mcp","session":"a","status":200}
            """,
            "traffic FILE"),
        arguments(
            "counts.csv",
            "time,active_sessions\n2026-12-01T00:00:00Z,3\n1796083800,0\n",
            "traffic FILE"),
        arguments(
            "list.csv",
            """
            name,url,tool,browser,timeout,source,header-env,origin
            a,https://a.example.com/mcp,t={},yes,5s,.,X=Y,https://b.example.com
            """,
            "import --dry-run FILE"),
        arguments(
            "list.yaml",
            """
            base: &a {timeout: 5s}
            endpoints:
              - <<: *a
                url: https://a.example.com/mcp
                ca-file: ca.pem
                tools: [t, u]
                header-env: {X: Y}
            """,
            "import --dry-run FILE"),
        arguments(
            "turn.json",
            "["
                + ChatProject.USER
                + ","
                + ChatProject.assistant("a", ChatProject.CALL, ChatProject.TEXT)
                + "]",
            "audit chat --fixture turn FILE"),
        arguments(
            "tree/package.json",
            "{\"engines\":{\"node\":\">=22\"},\"dependencies\":{\"agents\":\"^0.20.0\",\"ai\":\"6.x"
                + " || 7.0.1\"},\"overrides\":{\"agents\":\"catalog:\"}}",
            "scan TREE"),
        arguments(
            "tree/package-lock.json",
            "{\"packages\":{\"\":{\"dependencies\":{\"agents\":\"^0.20.0\"}},\"node_modules/agents\":{\"version\":\"0.20.1\",\"peerDependencies\":{\"ai\":\"^6.0.0\",\"@modelcontextprotocol/sdk\":\"1.30.0\"}}}}",
            "scan TREE"),
        arguments(
            "tree/pnpm-lock.yaml",
            """
            lockfileVersion: '9.0'
            importers:
              .:
                dependencies:
                  agents: {specifier: ^0.20.0, version: 0.20.1(a@1)}
            packages:
              agents@0.20.1:
                peerDependencies: {ai: ^6.0.0}
            """,
            "scan TREE"),
        arguments(
            "tree/yarn.lock",
            """
            "agents@^0.20.0", agents@0.20.1:
              version "0.20.1"
              dependencies:
                "@modelcontextprotocol/sdk" "1.30.0"
            """,
            "scan TREE"),
        arguments(
            "tree/bun.lock",
            "{\"workspaces\":{\"\":{\"dependencies\":{\"agents\":\"^0.20.0\"}}},\"packages\":{\"agents\":[\"agents@0.20.1\",\"\",{\"peerDependencies\":{\"ai\":\"^6\"}}],}}",
            "scan TREE"),
        arguments(
            "tree/wrangler.toml",
            """
            [[durable_objects.bindings]]
            class_name = 'A'
            [[migrations]]
            deleted_classes = ['A']
            [env.b.exports.A]
            type = 'durable-object'
            state = 'deleted'
            """,
            "scan TREE"),
        arguments(
            "tree/calls.ts",
            Files.readString(Path.of("src/test/resources/source/ai/calls.ts")),
            "scan TREE"),
        arguments(
            "tree/agent.ts",
            Files.readString(Path.of("src/test/resources/source/agents/index.ts")),
            "scan TREE"));
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("files")
  void ofFiles(String name, String sound, String command) throws IOException {
    operator.ok("add chat --playbook ai-sdk");
    Path tree =
        operator
            .write(
                "tree/package.json",
                "{\"dependencies\":{\"agents\":\"^0.20.0\",\"ai\":\"^6.0.0\"}}")
            .getParent();
    Path file = operator.folder.resolve(name);
    for (int round = 0; round < ROUNDS; round++) {
      String text = mangled(sound);
      Files.write(file, text.getBytes(StandardCharsets.ISO_8859_1));
      String playbook = command.startsWith("scan") && round % 2 == 0 ? " --playbook ai-sdk" : "";
      assertThat(
              operator
                  .run(
                      command.replace("FILE", file.toString()).replace("TREE", tree.toString())
                          + playbook)
                  .err())
          .as(text)
          .doesNotContain("unforeseen");
    }
  }

  @Test
  void ofARecord() throws IOException {
    add();
    Path json = operator.export("orders").resolve("record.json");
    String sound = Files.readString(json, StandardCharsets.ISO_8859_1);
    int journal = sound.indexOf("\"lastDigest\"");
    for (int round = 0; round < ROUNDS; round++) {
      String text =
          round % 2 == 0
              ? mangled(sound.substring(0, 900)) + sound.substring(900)
              : sound.substring(0, journal) + mangled(sound.substring(journal));
      Files.writeString(json, text, StandardCharsets.ISO_8859_1);
      operator.run("verify", json.getParent()).exits(text.equals(sound) ? 0 : 1);
    }
  }

  @Test
  void ofReplies() {
    server.fault(
        Hop.outbound(
            _ -> random.nextInt(4) == 0,
            answer -> {
              answer.endless = false;
              String message = String.valueOf(answer.message);
              answer.text =
                  mangled(
                      "text/event-stream".equals(answer.headers.get("Content-Type"))
                          ? "id: 1\nevent: message\ndata: " + message + "\n\n"
                          : message);
              if (random.nextInt(8) == 0) {
                answer.status = 401;
                answer.header(
                    "WWW-Authenticate",
                    mangled("Bearer realm=\"a\", scope=\"b c\", error=invalid_token")
                        .replaceAll("[^ -~]", ""));
              }
            }));
    for (int round = 0; round < ROUNDS / 4; round++) {
      assertThat(probe("--timeout=1s").err()).doesNotContain("unforeseen");
    }
  }

  private String mangled(String sound) {
    var text = new StringBuilder(sound);
    for (int edits = 1 + random.nextInt(3); edits > 0 && !text.isEmpty(); edits--) {
      int at = random.nextInt(text.length());
      int end = Math.min(text.length(), at + random.nextInt(12));
      List<MatchResult> values =
          Pattern.compile("\"[^\"]*\"|[\\w.^]+").matcher(text).results().toList();
      String piece = PIECES.get(random.nextInt(PIECES.size()));
      switch (random.nextInt(values.isEmpty() ? 3 : 6)) {
        case 0 -> text.replace(at, end, piece);
        case 1 -> text.delete(at, end);
        case 2 -> text.insert(at, text.substring(at, end));
        default -> {
          MatchResult value = values.get(random.nextInt(values.size()));
          text.replace(value.start(), value.end(), piece);
        }
      }
    }
    return text.toString();
  }
}
