package dev.sluice.app.interop;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatNoException;

import dev.sluice.app.support.Operator;
import dev.sluice.model.usecase.Prober;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Test 8 and recovery, on a Worker that is really redeployed. */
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

      assertThat(operator.run("drill orders").exits(1).out()).contains("failed", "export_all");
    }
  }

  @ParameterizedTest
  @CsvSource({"dual, passed", "before-with-extra-tool, failed"})
  void recoveryHoldsOnlyIfTheSameServerComesBack(String artifact, String outcome) throws Exception {
    var operator = new Operator(folder);
    try (var ground = new ProvingGround("rollout");
        var sluice = operator.open()) {
      ground.side("POST", "/deploy/dual");
      operator.ok("add orders " + ground.url("rollout"), Operator.CANARY);
      operator.run("run orders");

      sluice
          .workbench()
          .trials()
          .recovery(
              "orders",
              Prober.Listener.NONE,
              () ->
                  assertThatNoException()
                      .isThrownBy(() -> ground.side("POST", "/deploy/" + artifact)));

      assertThat(operator.run("evidence orders recovery.restart").out())
          .contains(outcome + " recovery.restart");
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
