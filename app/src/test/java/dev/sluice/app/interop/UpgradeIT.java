package dev.sluice.app.interop;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sluice.app.support.Operator;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Test 7, on the real Agents client and the session that it stored. */
@Timeout(120)
final class UpgradeIT {
  @ParameterizedTest
  @CsvSource({"pinned, passed, connected afresh", "before, failed, its old session id"})
  void theLogsShowWhetherItLeftItsSession(
      String stack, String outcome, String reason, @TempDir Path folder) throws Exception {
    var operator = new Operator(folder);
    operator.clock.advance(Duration.between(operator.clock.instant(), Instant.now()));
    try (var ground = new ProvingGround("logged")) {
      operator.ok("add orders --idle 2s", ground.url("logged"));
      String upgraded =
          ProvingGround.exec(
                  ProvingGround.ROOT, "node", "upgrade.mjs", ground.url("logged").toString(), stack)
              .lines()
              .toList()
              .getLast();

      operator.run("ingest orders", operator.write("log.json", ground.snippetLines("logged")));
      operator.run("upgraded orders --client orders-agent --at", upgraded);

      assertThat(operator.run("evidence orders client.stored-session").out())
          .contains(outcome, reason);
    }
  }
}
