package dev.sluice.app.reliability;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.sluice.app.demo.server.Answer;
import dev.sluice.app.demo.server.Hop;
import dev.sluice.app.support.Child;
import dev.sluice.app.support.Operator;
import dev.sluice.app.support.TailLog;
import dev.sluice.app.support.WithServer;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.io.Writer;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Input past each limit gets a quick refusal that names it, in a small heap. */
@Timeout(60)
final class LimitsIT extends WithServer {
  private Child capped() {
    return new Child(operator, "-Xmx256m");
  }

  static Stream<Arguments> replies() {
    return Stream.of(
        arguments(
            Named.of("17 MiB", Answer.text(200, "application/json", " ".repeat(17 << 20))),
            "16 MiB"),
        arguments(
            Named.of("deep", Answer.text(200, "application/json", "[".repeat(100_000))),
            "depth of 200"),
        arguments(Named.of("endless", Answer.stream("")), "2 s"));
  }

  @ParameterizedTest
  @MethodSource("replies")
  void ofOneExchange(Answer answer, String limit) throws IOException {
    server.fault(Hop.instead(call -> call.rpc().startsWith("tools/"), _ -> answer));
    Operator.Result result = capped().run("probe --timeout 2s", server.url(), Operator.CANARY);
    assertThat(result.code()).as(result.err()).isIn(1, 3);
    assertThat(result.out()).as(result.err()).contains(limit);
  }

  @Test
  void ofPages() throws IOException {
    var pages = new AtomicInteger();
    server.fault(
        Hop.outbound(
            call -> call.rpc().equals("prompts/list"),
            answer -> answer.result().put("nextCursor", "page-" + pages.incrementAndGet())));
    assertThat(capped().run("probe", server.url()).out()).contains("1,000");
  }

  @Test
  void ofFiles() throws IOException {
    add();
    operator.ok("add chat --playbook ai-sdk");
    Path huge = sparse("huge.json", "{\"logs\": \"");
    assertThat(
            capped()
                .run("attest orders recovery.restart --by A --note B --attach", huge)
                .exits(2)
                .err())
        .contains("25 MiB");
    for (String start : List.of("{", "[{", "{}\n{")) {
      assertThat(
              capped()
                  .run(
                      "ingest orders",
                      operator.write(
                          "log.json", start + "\"event\": {\"type\": \"" + "a".repeat(90 << 20)))
                  .exits(2)
                  .err())
          .contains("4 MiB");
    }
    assertThat(capped().run("audit chat", huge).exits(2).err()).contains("64 MiB");
    assertThat(capped().run("import", huge).exits(2).err()).contains("2 MiB");
    assertThat(operator.json("history orders").json().path("entries")).hasSize(1);

    operator.write("tree/package.json", "{\"dependencies\": {\"agents\": \"0.20.1\"}}");
    sparse("tree/index.ts", "export {};");
    assertThat(
            capped().run("scan", sparse("tree/package-lock.json", "{").getParent()).exits(3).out())
        .contains("2 MiB", "64 MiB");
  }

  @Test
  void aLogHasNone() throws IOException {
    Process traffic = new Child(operator, "-Xmx96m").start("traffic - --format json");
    Instant start = operator.clock.instant();
    try (Writer log = traffic.outputWriter(UTF_8)) {
      for (int second = 0; second < 20_000; second++) {
        log.write(
            new TailLog(server.url())
                .modern(start.plusSeconds(second))
                .altered(event -> event.put("padding", "a".repeat(20_000)))
                .text());
      }
    }
    assertThat(Child.finish(traffic).json().at("/requests/modern").asInt()).isEqualTo(20_000);
  }

  /** A gibibyte that takes no room. */
  private Path sparse(String name, String start) throws IOException {
    Path file = operator.write(name, start + " ".repeat(2 << 20) + "\n");
    try (var open = new RandomAccessFile(file.toFile(), "rw")) {
      open.setLength(1 << 30);
    }
    return file;
  }
}
