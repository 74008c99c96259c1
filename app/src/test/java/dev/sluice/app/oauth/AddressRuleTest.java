package dev.sluice.app.oauth;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.net.InetAddress;
import java.net.URI;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The rule alone: nothing is looked up, and nothing is sent. */
final class AddressRuleTest {
  private static final Map<String, String> ZONE =
      Map.of(
          "mcp.example.com",
          "203.0.113.7",
          "login.example.com",
          "203.0.113.8",
          "inside.example.com",
          "10.0.0.8",
          "mcp.corp.example",
          "10.0.0.7");

  private static AddressRule from(String endpoint) {
    return new AddressRule(
        URI.create(endpoint),
        host -> List.of(InetAddress.ofLiteral(ZONE.getOrDefault(host, host))));
  }

  @ParameterizedTest
  @CsvSource({
    "https://mcp.example.com/mcp, http://login.example.com, plain HTTP",
    "https://mcp.example.com/mcp, http://127.0.0.1:9, plain HTTP",
    "https://mcp.example.com/mcp, https://inside.example.com, private",
    "https://mcp.example.com/mcp, https://127.0.0.1, private",
    "https://mcp.example.com/mcp, https://[fd00::1], private",
    "https://mcp.example.com/mcp, https://[::ffff:192.168.0.1], private",
    "https://mcp.corp.example/mcp, https://169.254.0.1, private",
    "http://127.0.0.1:8/mcp, file:///etc/hosts, not a web address",
    "http://127.0.0.1:8/mcp, javascript:alert(1), not a web address"
  })
  void refuses(String endpoint, String target, String why) {
    assertThatThrownBy(() -> from(endpoint).permit(target)).hasMessageContaining(why);
  }

  @ParameterizedTest
  @CsvSource({
    "https://mcp.example.com/mcp, https://login.example.com",
    "https://mcp.corp.example/mcp, https://inside.example.com",
    "http://127.0.0.1:8/mcp, http://127.0.0.1:9"
  })
  void permits(String endpoint, String target) {
    assertThat(from(endpoint).permit(target)).hasToString(target);
  }
}
