package dev.sluice.app.reliability;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sluice.app.support.Child;
import dev.sluice.app.support.Window;
import dev.sluice.app.support.WithServer;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Full disks, read-only folders, crowds and other locales, in real processes. */
@Timeout(180)
final class HardshipIT extends WithServer {
  @Test
  void aDiskThatFillsLosesNothing() throws IOException {
    add();
    byte[] noise = new byte[6 << 20];
    new Random(1).nextBytes(noise);
    String attest =
        "attest orders recovery.restart --by A --note B --attach "
            + Files.write(operator.folder.resolve("noise"), noise);
    // No file may grow past 2 MiB, which to a writer is a full disk.
    Child cramped = new Child(operator).under("prlimit", "--fsize=" + (2 << 20));

    assertThat(cramped.run(attest).exits(2).err()).contains("disk", "Nothing was changed");
    assertThat(operator.json("history orders").json().path("entries")).hasSize(1);

    operator.ok(attest);
    Path out = Files.createDirectory(operator.folder.resolve("out"));
    cramped.run("export orders --out", out.resolve("record")).exits(2);
    cramped.run("backup", out.resolve("copy.db")).exits(2);
    assertThat(out).isEmptyDirectory();
    operator.ok("verify", operator.export("orders"));
  }

  @Test
  void aReadOnlyFolderIsNamed() throws IOException {
    add();
    Path locked = Files.createDirectory(operator.folder.resolve("locked"));
    operator.ok("backup", locked.resolve("copy.db"));
    Files.setPosixFilePermissions(locked, PosixFilePermissions.fromString("r-x------"));
    Child child =
        System.getProperty("user.name").equals("root")
            ? new Child(operator).under("setpriv", "--bounding-set=-dac_override")
            : new Child(operator);

    assertThat(child.run("deployed orders v2 --db", locked.resolve("copy.db")).exits(2).err())
        .containsAnyOf("read-only", "writable");
    assertThat(child.run("status --db", locked.resolve("new.db")).exits(2).err())
        .contains("permission is denied");
    assertThat(child.run("export orders --out", locked.resolve("record")).exits(2).err())
        .contains("permission is denied");
  }

  @Test
  void aDamagedDatabaseIsRefusedAndLeftAsItIs() throws IOException {
    add();
    operator.run("run orders");
    byte[] bytes = Files.readAllBytes(operator.database());
    for (byte[] damaged :
        List.of(
            Arrays.copyOf(bytes, bytes.length / 3),
            new String(bytes, StandardCharsets.ISO_8859_1)
                .replace("\"failed\"", "\"passed\"")
                .getBytes(StandardCharsets.ISO_8859_1))) {
      Files.write(operator.database(), damaged);
      assertThat(operator.run("status orders").exits(2).err())
          .containsAnyOf("is damaged", "was altered");
      assertThat(operator.database()).hasBinaryContent(damaged);
    }
  }

  @Test
  void thePanelAndFourCommandsWriteAtOnceFromNoFile() throws Exception {
    var writers = new ArrayList<Process>();
    for (int writer = 0; writer < 4; writer++) {
      String prefix = "w" + writer + "-";
      writers.add(
          new Child(operator)
              .start(
                  "import",
                  operator.write(
                      prefix + ".csv",
                      IntStream.range(0, 50)
                          .mapToObj(n -> prefix + n + "," + server.url())
                          .collect(joining("\n", "name,url\n", "")))));
    }
    try (var window = new Window(operator)) {
      window
          .menu("Add endpoint…")
          .fill("#url", server.url())
          .fill("#name", "orders")
          .submit()
          .click("#endpoints-link");
      for (Process writer : writers) {
        Child.finish(writer).exits(0);
      }
      window.awaitText(".status-bar", "201 endpoints");
    }
    assertThat(
            operator
                .json("backup", operator.folder.resolve("copy.db"))
                .json()
                .path("entries")
                .asInt())
        .isEqualTo(202);
  }

  @ParameterizedTest
  @CsvSource({"tr, TR, Europe/Istanbul", "ar, EG, Pacific/Chatham"})
  void aRecordIsTheSameInEveryLocaleAndZone(String language, String country, String zone)
      throws IOException {
    var abroad =
        new Child(
            operator,
            "-Duser.language=" + language,
            "-Duser.country=" + country,
            "-Duser.timezone=" + zone);
    Path record = operator.folder.resolve("record");

    assertThat(abroad.run("demo --headless --out", record).exits(0).out())
        .contains("journal position 41")
        .doesNotContain("ı");
    assertThat(operator.json("verify", record).exits(0).outcome("pages")).isEqualTo("passed");
  }
}
