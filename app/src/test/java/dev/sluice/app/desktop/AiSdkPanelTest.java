package dev.sluice.app.desktop;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sluice.app.support.ChatProject;
import dev.sluice.app.support.Operator;
import dev.sluice.app.support.Window;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Timeout(180)
final class AiSdkPanelTest {
  @ParameterizedTest
  @CsvSource({"false, finished after stage 1", "true, moved to AI SDK 7"})
  void walksEachEndingToAnExportedRecord(boolean onward, String outcome, @TempDir Path folder)
      throws Exception {
    var operator = new Operator(folder);
    var project = new ChatProject(folder);
    Path record = folder.resolve("record");
    try (var window = new Window(operator)) {
      window.click("#add-ai-sdk").fill("#source", project.source).submit();
      window.click("#remedy").fill("#artifact", "v1").fill("#routes", "all").submit();
      window
          .click("#audit")
          .fill("#file", project.histories)
          .fill("#fixture", "reconnected")
          .submit();
      window.click("#attest").fill("#by", "Operator").fill("#note", "Seen").submit();
      if (onward) {
        assertThat(window.click("#next").text("#banner")).contains("Blocked", "not as 7");
        project.packages("^7.0.0", "7.0.1", ChatProject.BOTH);
        window.click("#run").click("#remedy").fill("#artifact", "v2").submit();
        window.click("#remedy").click("#reviewed");
        window.click("#attest").fill("#note", "Seen").tickAll().submit();
      }
      window
          .click(onward ? "#next" : "#finish")
          .tickAll()
          .submit()
          .click("#export")
          .fill("#folder", record)
          .submit();
      window.click("#verify").fill("#folder", record).click("#submit");
      assertThat(window.text("#form")).contains("intact, and signed");
    }
    assertThat(Files.readString(record.resolve("record.yaml")))
        .startsWith("cloudflare_ai_sdk_7_upgrade:")
        .contains(outcome);
  }
}
