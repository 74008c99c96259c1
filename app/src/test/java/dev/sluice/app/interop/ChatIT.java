package dev.sluice.app.interop;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sluice.app.support.Operator;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** The audit, on what the real {@code @cloudflare/ai-chat} serves from workerd. */
@Timeout(120)
final class ChatIT {
  @Test
  void auditsRealHistories(@TempDir Path folder, @TempDir Path histories) throws Exception {
    ProvingGround.exec(ProvingGround.ROOT, "node", "chat.mjs", histories.toString());
    var operator = new Operator(folder);
    operator.ok("add chat --playbook ai-sdk");

    Operator.Result audit = operator.json("audit chat --fixture reconnected", histories).exits(1);
    assertThat(audit.summary("history.no-system")).contains("1 of 3 conversations: old (2 system");
    assertThat(audit.outcome("reconnect.stored-once")).isEqualTo("passed");
    assertThat(
            operator
                .json("audit chat --fixture broken", histories)
                .summary("reconnect.stored-once"))
        .contains("did not complete");
    assertThat(Files.readString(histories.resolve("reconnected.json"))).contains("PRIVATE");
    assertThat(operator.everything()).doesNotContain("PRIVATE");
  }
}
