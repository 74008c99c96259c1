package dev.sluice.app.wire;

import static java.util.function.Predicate.not;

import dev.sluice.model.BadInput;
import dev.sluice.model.endpoint.Credentials;
import dev.sluice.model.endpoint.ProbeSettings;
import dev.sluice.model.endpoint.Urls;
import java.net.URI;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** An endpoint's secrets, in memory only, and the routes that may receive them. */
public final class Keyring {
  /** A secret header: a plain prefix, then the value of a variable. */
  record Secret(String header, String prefix, String value, @Nullable String variable) {}

  private static final String AUTHORIZATION = "Authorization";
  private static final String BEARER = "Bearer ";

  /** What a copied command shows in the place of a token from a login. */
  private static final String LOGIN_VARIABLE = "MCP_TOKEN";

  private static final String MADE_UP = "sluice-made-up";

  private final List<URI> routes;
  private final List<Secret> fixed;
  private final Map<URI, String> logins;
  private final boolean logsIn;

  private Keyring(List<URI> routes, List<Secret> fixed, Map<URI, String> logins, boolean logsIn) {
    this.fixed = fixed;
    this.logins = logins;
    this.logsIn = logsIn;
    this.routes = routes;
  }

  public static Keyring of(ProbeSettings settings, Map<String, String> environment) {
    Credentials credentials = settings.credentials();
    var secrets = new ArrayList<Secret>();
    credentials
        .headerVariables()
        .forEach((header, variable) ->
            secrets.add(new Secret(header, "", read(variable, environment), variable)));
    String variable = credentials.tokenVariable();
    if (variable != null) {
      secrets.add(
          new Secret(
              AUTHORIZATION,
              BEARER,
              read(variable, environment).replaceFirst("(?i)^bearer +", ""),
              variable));
    }
    return new Keyring(settings.urls(), secrets, Map.of(), credentials.login() != null);
  }

  /** A token from a login goes only to the route that it was issued for. */
  public Keyring withLogin(URI route, String token) {
    var tokens = new HashMap<>(logins);
    tokens.put(route, token);
    return new Keyring(routes, fixed, tokens, logsIn);
  }

  public static String read(String variable, Map<String, String> environment) {
    String value = environment.getOrDefault(variable, "").strip();
    // A secret pasted in place of its name would look like this too, unless it is a plain name.
    String shown =
        variable.matches("[A-Z][A-Z0-9]{0,15}(_[A-Z0-9]{1,16})*") ? variable : "named for a secret";
    if (value.isEmpty()) {
      throw new BadInput("The environment variable %s is not set.".formatted(shown));
    }
    if (!value.matches("[ -~]+")) {
      throw new BadInput(
          "The environment variable %s holds a character that no header can carry."
              .formatted(shown));
    }
    return value;
  }

  public boolean isEmpty() {
    return fixed.isEmpty() && logins.isEmpty();
  }

  void teach(Redactor redactor) {
    Stream.concat(fixed.stream().map(Secret::value), logins.values().stream())
        .forEach(redactor::secret);
  }

  List<Secret> headersFor(Request request) {
    List<Secret> secrets =
        Stream.concat(
                fixed.stream(),
                Stream.ofNullable(logins.get(request.url()))
                    .map(token -> new Secret(AUTHORIZATION, BEARER, token, LOGIN_VARIABLE)))
            .toList();
    boolean route = routes.contains(request.url());
    boolean sameSite =
        routes.stream().map(Urls::originOf).anyMatch(Urls.originOf(request.url())::equals);
    // With no bearer token, the headers are the caller's credential and not a gateway's.
    boolean bearer = hasToken();
    List<Secret> gateway =
        secrets.stream().filter(secret -> !isAuthorization(secret) && (bearer || !route)).toList();
    Stream<Secret> madeUp =
        secrets.stream()
            .filter(not(gateway::contains))
            .map(secret -> new Secret(secret.header(), secret.prefix(), MADE_UP, null));
    return switch (request.auth()) {
      case ALL -> route ? secrets : List.of();
      case GATEWAY_ONLY, OWN -> sameSite ? gateway : List.of();
      case MADE_UP -> route ? Stream.concat(gateway.stream(), madeUp).toList() : List.of();
      case NONE -> List.of();
    };
  }

  private static boolean isAuthorization(Secret secret) {
    return secret.header().equalsIgnoreCase(AUTHORIZATION);
  }

  public boolean hasToken() {
    return logsIn || fixed.stream().anyMatch(Keyring::isAuthorization);
  }
}
