package dev.sluice.app.interop;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sluice.app.support.Operator;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Test 8, on a Worker that is really rolled back and forward. */
@Timeout(120)
final class DrillIT {
  @TempDir private Path folder;

  @Test
  void passesWhenTheEarlierArtifactReturns() throws Exception {
    try (var ground = new ProvingGround("rollout")) {
      Operator operator = drilling(ground);
      ground.side("POST", "/deploy/before");
      operator.run("drill orders").exits(3);
      ground.side("POST", "/deploy/dual");

      assertThat(operator.ok("drill orders").out()).contains("passed", "the baseline's authority");
    }
  }

  @Test
  void failsWhenItReturnsWithAnExtraTool() throws Exception {
    try (var ground = new ProvingGround("rollout")) {
      Operator operator = drilling(ground);
      ground.side("POST", "/deploy/before-with-extra-tool");
      operator.run("drill orders");
      ground.side("POST", "/deploy/dual");
      operator.run("drill orders");

      assertThat(operator.run("evidence orders rollback.drill").out())
          .contains("failed", "export_all");
      assertThat(operator.printed.toString()).doesNotContain("passed rollback.drill");
    }
  }

  private Operator drilling(ProvingGround ground) throws Exception {
    var operator = new Operator(folder);
    ground.side("POST", "/deploy/before");
    operator.ok("add orders " + ground.url("rollout"), Operator.CANARY);
    operator.prepare("orders", "dual");
    ground.side("POST", "/deploy/dual");
    operator.run("run orders");
    operator.run("drill orders").exits(3);
    return operator;
  }
}
