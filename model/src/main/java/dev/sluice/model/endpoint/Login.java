package dev.sluice.model.endpoint;

import static java.util.function.Predicate.not;

import dev.sluice.model.BadInput;
import dev.sluice.model.evidence.Digest;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * How Sluice logs in by itself, and what the operator expects of it.
 *
 * @param clientId a pre-registered client, or the https URL of a client ID metadata document
 * @param callbackPort for a client that is registered with one port; 0 for any
 * @param identityTool a who-am-I tool: only that shows what the application was handed
 * @param second what test 6's second login should give, if it is to differ from the first
 */
public record Login(
    Mode mode,
    @Nullable String clientId,
    @Nullable String secretVariable,
    int callbackPort,
    @Nullable ToolCall identityTool,
    Expected first,
    @Nullable Expected second) {
  /** Who answers the authorization page. */
  public enum Mode {
    BROWSER,
    HEADLESS,
    CLIENT_CREDENTIALS
  }

  /** With no scopes, the server's own suggestion is asked for. */
  public record Expected(String identity, List<String> scopes) {
    public Expected {
      identity = identity.strip();
      scopes =
          scopes.stream()
              .flatMap(scope -> Stream.of(scope.split("[\\s,]+")))
              .filter(not(String::isEmpty))
              .distinct()
              .toList();
    }

    public boolean saysNothing() {
      return identity.isEmpty() && scopes.isEmpty();
    }
  }

  public Login {
    Credentials.requireVariable(secretVariable);
    if (mode == Mode.CLIENT_CREDENTIALS && (clientId == null || secretVariable == null)) {
      throw new BadInput(
          "Client credentials need a client id, and the variable that holds its secret.");
    }
    if (secretVariable != null && clientId == null) {
      throw new BadInput("A client secret needs its client id.");
    }
    if (callbackPort < 0 || callbackPort > 65_535) {
      throw new BadInput("A port is at most 65535.");
    }
    second = second == null || second.saysNothing() ? null : second;
  }

  public static Login by(Mode mode) {
    return new Login(mode, null, null, 0, null, new Expected("", List.of()), null);
  }

  /** What the second login should give: as the first, but for what is said to differ. */
  public Expected again() {
    return second == null
        ? first
        : new Expected(
            second.identity().isEmpty() ? first.identity() : second.identity(),
            second.scopes().isEmpty() ? first.scopes() : second.scopes());
  }

  Digest digest() {
    return Digest.ofParts(
        Arrays.asList(
            mode,
            clientId,
            secretVariable,
            identityTool == null ? "" : identityTool.typed(),
            first.identity(),
            first.scopes(),
            again().identity(),
            again().scopes()));
  }
}
