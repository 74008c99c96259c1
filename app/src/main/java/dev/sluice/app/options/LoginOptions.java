package dev.sluice.app.options;

import static java.util.Objects.requireNonNullElse;

import dev.sluice.model.BadInput;
import dev.sluice.model.endpoint.Login;
import dev.sluice.model.endpoint.ToolCall;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that say how Sluice logs in. One that is left out keeps its earlier value. */
final class LoginOptions {
  @Option(
      names = "--login",
      paramLabel = "HOW",
      description =
          "browser; headless, for a page that redirects by itself; or client-credentials.")
  private Login.@Nullable Mode mode;

  @Option(
      names = "--client-id",
      paramLabel = "ID",
      description =
          "A pre-registered client, or the URL of a client ID metadata document. Default:"
              + " register.")
  private @Nullable String clientId;

  @Option(
      names = "--client-secret-env",
      paramLabel = "VAR",
      description = "The variable that holds that client's secret.")
  private @Nullable String secretVariable;

  @Option(
      names = "--callback-port",
      paramLabel = "PORT",
      description = "For a client registered with http://127.0.0.1:PORT/callback.")
  private @Nullable Integer callbackPort;

  @Option(
      names = "--scope",
      paramLabel = "SCOPE",
      description = "A scope to ask for, and to expect. Default: what the server suggests.")
  private @Nullable List<String> scopes;

  @Option(
      names = "--identity-tool",
      paramLabel = "NAME[=JSON]",
      description = "For test 6: a who-am-I tool that Sluice may run.")
  private @Nullable ToolCall identityTool;

  @Option(
      names = "--identity",
      paramLabel = "TEXT",
      description = "For test 6: who that tool must name.")
  private @Nullable String identity;

  @Option(
      names = "--second-scope",
      paramLabel = "SCOPE",
      description = "For test 6: other scopes for the second login, which shows a stale grant.")
  private @Nullable List<String> secondScopes;

  @Option(
      names = "--second-identity",
      paramLabel = "TEXT",
      description = "For test 6: another user for the second login.")
  private @Nullable String secondIdentity;

  @Nullable Login over(@Nullable Login before) {
    if (mode == null && before == null) {
      if (Stream.of(
              clientId,
              secretVariable,
              callbackPort,
              scopes,
              identityTool,
              identity,
              secondScopes,
              secondIdentity)
          .anyMatch(Objects::nonNull)) {
        throw new BadInput("That option goes with --login.");
      }
      return null;
    }
    Login base = before != null ? before : Login.by(Login.Mode.BROWSER);
    Login.Expected second = requireNonNullElse(base.second(), new Login.Expected("", List.of()));
    return new Login(
        requireNonNullElse(mode, base.mode()),
        clientId != null ? clientId : base.clientId(),
        secretVariable != null ? secretVariable : base.secretVariable(),
        requireNonNullElse(callbackPort, base.callbackPort()),
        identityTool != null ? identityTool : base.identityTool(),
        new Login.Expected(
            requireNonNullElse(identity, base.first().identity()),
            requireNonNullElse(scopes, base.first().scopes())),
        new Login.Expected(
            requireNonNullElse(secondIdentity, second.identity()),
            requireNonNullElse(secondScopes, second.scopes())));
  }
}
