package dev.sluice.app.desktop;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sluice.app.demo.server.DemoServer;
import dev.sluice.app.demo.server.Fault;
import dev.sluice.app.demo.server.Hop;
import dev.sluice.app.interop.ProvingGround;
import dev.sluice.app.support.TailLog;
import dev.sluice.app.support.Window;
import dev.sluice.app.support.WithServer;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.FutureTask;
import java.util.stream.IntStream;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import javafx.scene.text.Text;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(180)
final class FleetPanelTest extends WithServer {
  @Test
  void aFirstRunOffersTheDemoWhichLeavesTheDatabaseAlone() throws Exception {
    try (var window = new Window(operator)) {
      window.click("#try-demo").awaitText("#endpoints", "2 of 2");
      assertThat(window.text("#endpoints"))
          .contains("try-it-yourself", "Draining", "Blocked", "Signed");
      assertThat(window.click("#leave-demo").text("#welcome")).contains("No endpoints yet");
    }
  }

  @Test
  void anImportIsPreviewedAndAnEndpointCanBeArchivedAndBroughtBack() throws Exception {
    Path list =
        operator.write(
            "list.csv", "name,url\norders,%s\nbilling,%s\n".formatted(server.url(), server.url()));
    try (var window = new Window(operator)) {
      window.click("#first-import").fill("#file", list).click("#submit");
      assertThat(window.text("#import-preview")).contains("orders", "billing");
      assertThat(operator.json("status").json().path("endpoints")).isEmpty();

      window.submit().click("billing").click("#more-actions").choose("Archive");
      assertThat(window.text("#endpoints")).contains("orders").doesNotContain("billing");
      assertThat(operator.json("run --all").json().path("endpoints")).hasSize(1);

      window
          .click("#show-archived")
          .click("billing")
          .click("#more-actions")
          .choose("Bring back from the archive");
      assertThat(window.text("#endpoints")).contains("orders", "billing");
    }
  }

  @Test
  void aTimedRecheckAnnouncesAGateThatChanges() throws Exception {
    reachPromotion(DemoServer.Artifact.STATELESS);
    try (var window = new Window(operator)) {
      window.menu("Every hour");
      try {
        server.fault(Fault.ANY_ORIGIN);
        operator.clock.advance(Duration.ofMinutes(61));
        window.awaitText("#notice", "orders is now blocked");
      } finally {
        window.menu("Never");
      }
    }
  }

  @Test
  void closingTheWindowDuringAWatchEndsItsProcessAndKeepsItsEvents() throws Exception {
    reachPromotion(DemoServer.Artifact.DUAL);
    operator.ok("sign orders --by Signer");
    Path log =
        operator.write(
            "tail.json",
            new TailLog(server.url())
                .session(operator.clock.instant(), "a")
                .modern(operator.clock.instant())
                .text());
    try (var window = new Window(operator)) {
      window
          .click("orders")
          .click("#watch")
          .fill("#command", "cat " + log + "; sleep 987")
          .robot
          .clickOn("#submit");
      window.awaitText("#banner", "1 active legacy session");
    }
    assertThat(
            ProcessHandle.current()
                .descendants()
                .flatMap(process -> process.info().commandLine().stream()))
        .noneMatch(command -> command.contains("987"));
    assertThat(status().outcome("drain.finished")).isEqualTo("failed");
  }

  @Test
  void closingTheWindowDuringAnImportStoresNoneOfIt() throws Exception {
    add();
    Path pipe = operator.folder.resolve("pipe");
    ProvingGround.exec(operator.folder, "mkfifo", "pipe");
    byte[] event =
        new TailLog(server.url()).session(operator.clock.instant(), "a").text().getBytes(UTF_8);
    var reading = new CountDownLatch(1);
    var feeding =
        new FutureTask<Void>(() -> {
          try (OutputStream log = Files.newOutputStream(pipe)) {
            reading.countDown();
            while (true) {
              log.write(event);
            }
          }
        });
    Thread.ofPlatform().daemon().start(feeding);
    try (var window = new Window(operator)) {
      window
          .click("orders")
          .click("#stage-4")
          .click("#import")
          .fill("#file", pipe)
          .robot
          .clickOn("#submit");
      reading.await();
    }
    assertThatThrownBy(feeding::get).hasCauseInstanceOf(IOException.class);
    assertThat(operator.json("history orders").json().path("entries")).hasSize(1);
  }

  @Test
  void withNoLogsTheDrainPageClaimsNoZero() throws Exception {
    reachPromotion(DemoServer.Artifact.DUAL);
    operator.ok("sign orders --by Signer");
    try (var window = new Window(operator)) {
      assertThat(window.click("orders").text("#legacy-clients"))
          .contains("No log covers the quiet window");
      assertThat(window.text("#active-sessions") + window.text("#opened-sessions")).isEqualTo("??");
    }
  }

  @Test
  void aLongListIsJudgedToItsEndAndAfterAScroll() throws Exception {
    operator.ok(
        "import",
        operator.write(
            "list.csv",
            IntStream.range(100, 220)
                .mapToObj("e%1$d,https://e%1$d.example.com/mcp"::formatted)
                .collect(joining("\n", "name,url\n", ""))));
    try (var window = new Window(operator)) {
      assertThat(window.text("#waiting")).contains("120");
      assertThat(window.press(KeyCode.END).text("#endpoints"))
          .contains("e219", "Waiting")
          .doesNotContain("Reading");
    }
  }

  @Test
  void anEndpointOpensWhileAReadingAsideIsStuck() throws Exception {
    add();
    var release = new CompletableFuture<Boolean>();
    try (var window = new Window(operator)) {
      try {
        window.work.readAside(release::join, _ -> {}, _ -> {});
        assertThat(window.start("orders").text("#endpoint-name")).isEqualTo("orders");
      } finally {
        release.complete(true);
      }
    }
  }

  @Test
  void aRenamedEndpointStaysOpenAndIsListedOnce() throws Exception {
    add();
    try (var window = new Window(operator)) {
      window.click("orders").click("#settings").fill("#name", "shop").submit();
      assertThat(window.text("#endpoint-name")).isEqualTo("shop");
      assertThat(window.click("#run").text(".root")).contains("Last run");
      assertThat(window.click("#endpoints-link").text("#endpoints"))
          .contains("shop")
          .doesNotContain("orders");

      operator.ok("edit shop --name store");
      window.awaitText("#endpoints", "store");
      assertThat(window.settle().text("#endpoints")).doesNotContain("shop");
    }
  }

  @Test
  void aFailureMarksTheHeaderThatItQuotesAndTheStatus() throws Exception {
    add();
    deploy(DemoServer.Artifact.DUAL);
    server.fault(Fault.ANY_ORIGIN);
    operator.run("run orders");
    try (var window = new Window(operator)) {
      Node evidence = window.click("orders").click("#stage-4").find("#evidence");
      Callable<List<String>> marked =
          () ->
              evidence.lookupAll(".quoted").stream()
                  .map(line -> ((Text) line).getText().strip())
                  .toList();
      assertThat(Window.fx(marked))
          .containsExactlyInAnyOrder("Origin: https://sluice-probe.invalid", "HTTP 200");

      window.click("No redirect, sign-in page or edge refusal").find("#copy-curl");
      assertThat(Window.fx(marked)).isEmpty();
    }
  }

  @Test
  void aFirstRunShowsItsChecksAsAwaited() throws Exception {
    add();
    var answer = new CompletableFuture<Boolean>();
    server.fault(Hop.inbound(_ -> answer.join()));
    try (var window = new Window(operator)) {
      try {
        window.click("orders").click("#stage-3").start("#run").awaitText("#checks", "Probing");
      } finally {
        answer.complete(true);
      }
      assertThat(window.settle().text("#checks")).doesNotContain("Probing");
    }
  }
}
