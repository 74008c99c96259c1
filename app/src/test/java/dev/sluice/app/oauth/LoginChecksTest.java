package dev.sluice.app.oauth;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sluice.app.support.Operator;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(60)
final class LoginChecksTest {
  private static final String CLIENT = " --client-id sluice --client-secret-env SECRET --login ";
  private static final String SECRET = "the-registered-clients-secret";

  @TempDir private Path folder;

  @ParameterizedTest
  @CsvSource({
    "REFUSES_ITS_TOKENS, oauth.login, refused by its own resource",
    "REFUSES_TO_REFRESH, oauth.refresh, invalid_grant"
  })
  void aFaultFailsItsCheck(Provider.Fault fault, String check, String cause) throws IOException {
    try (var provider = new Provider(fault)) {
      Operator.Result probed =
          operator().json("probe " + provider.base + "/mcp" + CLIENT + "headless");

      assertThat(probed.outcome(check)).as(probed.summary(check)).isEqualTo("failed");
      assertThat(probed.summary(check)).contains(cause);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"headless", "client-credentials"})
  void noTokenCodeVerifierOrSecretIsShownOrStored(String how) throws IOException {
    Operator operator = operator();
    // While another connection is open, the WAL stays to be searched.
    try (var provider = new Provider(Provider.Fault.NONE);
        var _ = operator.open()) {
      String target = provider.base + "/mcp" + CLIENT + how;
      operator.run("probe --verbose " + target);
      operator.ok("add orders " + target + " --identity-tool whoami --identity operator");
      operator.run("run orders");
      operator.run("login-test orders");
      assertThat(operator.run("evidence orders oauth.login").out()).contains("is accepted");
      operator.export("orders");

      assertThat(provider.secrets).contains(SECRET).hasSizeGreaterThan(4);
      assertThat(operator.everything()).doesNotContain(provider.secrets);
    }
  }

  private Operator operator() {
    var operator = new Operator(folder);
    operator.environment.put("SECRET", SECRET);
    return operator;
  }
}
