package dev.sluice.app.wire;

import static java.util.function.Predicate.not;

import dev.sluice.model.BadInput;
import dev.sluice.model.endpoint.Credentials;
import dev.sluice.model.endpoint.ProbeSettings;
import dev.sluice.model.endpoint.Urls;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** An endpoint's secrets, in memory only, and the routes that may receive them. */
public final class Keyring {
  /** A secret header: a plain prefix, then the value of a variable. */
  record Secret(String header, String prefix, String value, @Nullable String variable) {}

  private static final String AUTHORIZATION = "Authorization";
  private static final String MADE_UP = "sluice-made-up";

  private final List<URI> routes;
  private final List<Secret> secrets;

  private Keyring(List<URI> routes, List<Secret> secrets) {
    this.routes = routes;
    this.secrets = secrets;
  }

  public static Keyring of(ProbeSettings settings, Map<String, String> environment) {
    Credentials credentials = settings.credentials();
    var secrets = new ArrayList<Secret>();
    credentials
        .headerVariables()
        .forEach((header, variable) ->
            secrets.add(new Secret(header, "", read(variable, environment), variable)));
    var keyring = new Keyring(settings.urls(), secrets);
    String variable = credentials.tokenVariable();
    return variable == null
        ? keyring
        : keyring.withToken(
            read(variable, environment).replaceFirst("(?i)^bearer +", ""), variable);
  }

  /** The variable is what a copied command shows in the token's place. */
  public Keyring withToken(String token, String variable) {
    Stream<Secret> others =
        secrets.stream().filter(secret -> !secret.header().equalsIgnoreCase(AUTHORIZATION));
    return new Keyring(
        routes,
        Stream.concat(others, Stream.of(new Secret(AUTHORIZATION, "Bearer ", token, variable)))
            .toList());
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
    return secrets.isEmpty();
  }

  void teach(Redactor redactor) {
    secrets.forEach(secret -> redactor.secret(secret.value()));
  }

  List<Secret> headersFor(Request request) {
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
      case GATEWAY_ONLY -> sameSite ? gateway : List.of();
      case MADE_UP -> route ? Stream.concat(gateway.stream(), madeUp).toList() : List.of();
      case NONE -> List.of();
    };
  }

  private static boolean isAuthorization(Secret secret) {
    return secret.header().equalsIgnoreCase(AUTHORIZATION);
  }

  public boolean hasToken() {
    return secrets.stream().anyMatch(Keyring::isAuthorization);
  }
}
