package dev.sluice.app.oauth;

import static java.util.Objects.requireNonNull;
import static java.util.function.Predicate.not;
import static java.util.stream.Collectors.toCollection;

import com.nimbusds.oauth2.sdk.AccessTokenResponse;
import com.nimbusds.oauth2.sdk.AuthorizationCodeGrant;
import com.nimbusds.oauth2.sdk.AuthorizationGrant;
import com.nimbusds.oauth2.sdk.AuthorizationRequest;
import com.nimbusds.oauth2.sdk.AuthorizationResponse;
import com.nimbusds.oauth2.sdk.ClientCredentialsGrant;
import com.nimbusds.oauth2.sdk.ParseException;
import com.nimbusds.oauth2.sdk.RefreshTokenGrant;
import com.nimbusds.oauth2.sdk.ResponseType;
import com.nimbusds.oauth2.sdk.Scope;
import com.nimbusds.oauth2.sdk.TokenRequest;
import com.nimbusds.oauth2.sdk.id.State;
import com.nimbusds.oauth2.sdk.pkce.CodeChallengeMethod;
import com.nimbusds.oauth2.sdk.pkce.CodeVerifier;
import com.nimbusds.oauth2.sdk.token.RefreshToken;
import com.nimbusds.oauth2.sdk.token.Tokens;
import dev.sluice.app.wire.Json;
import dev.sluice.app.wire.Keyring;
import dev.sluice.app.wire.Reply;
import dev.sluice.app.wire.Request;
import dev.sluice.app.wire.Wire;
import dev.sluice.model.endpoint.Login;
import dev.sluice.model.usecase.Prober;
import java.net.URI;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.MissingNode;

/** Sluice's login at one route. It belongs to one issuer: another one starts it afresh. */
public final class Account {
  private static final int AUTHORIZATIONS = 3;
  private static final String OFFLINE = "offline_access";

  private final URI route;
  private final Login login;
  private final Map<String, String> environment;
  private final Set<String> secrets = new HashSet<>();
  private @Nullable Client client;
  private @Nullable Grant grant;
  private JsonNode server = MissingNode.getInstance();
  private String resource = "";
  private int callbackPort;

  public Account(URI route, Login login, Map<String, String> environment) {
    this.route = route;
    this.login = login;
    this.environment = environment;
    callbackPort = login.callbackPort();
    if (login.secretVariable() != null) {
      secrets.add(Keyring.read(login.secretVariable(), environment));
    }
  }

  public synchronized Optional<Grant> grant() {
    return Optional.ofNullable(grant);
  }

  /** Has a wire send the token that is held, and hide every secret of this login. */
  public synchronized void equip(Wire wire) {
    secrets.forEach(wire.redactor()::secret);
    grant().ifPresent(held -> wire.use(wire.keyring().withLogin(route, held.accessToken())));
  }

  /** Sends a harmless request, logging in or asking for more scope as often as is reasonable. */
  public synchronized Reply send(Wire wire, Supplier<Request> request, Prober.Listener listener) {
    equip(wire);
    Reply reply = wire.send(request.get());
    boolean justIssued = false;
    for (int tries = 0; tries < AUTHORIZATIONS; tries++) {
      Challenge challenge = Challenge.of(reply);
      // Scopes that the operator named are not exceeded at the server's word.
      boolean stepUp =
          reply.status() == 403
              && challenge.get("error").equals(Optional.of("insufficient_scope"))
              && login.first().scopes().isEmpty();
      if (!stepUp && (reply.status() != 401 || justIssued)) {
        break;
      }
      Stream<String> held =
          stepUp ? grant().stream().flatMap(old -> old.scopes().stream()) : Stream.empty();
      authorize(
          wire,
          challenge,
          stepUp
              ? Stream.concat(held, challenge.scopes().stream()).distinct().toList()
              : login.first().scopes(),
          listener);
      justIssued = true;
      reply = wire.send(request.get());
    }
    return reply;
  }

  /** A whole new grant. With no scopes, it asks for those that the server suggests. */
  public synchronized Grant authorize(
      Wire wire, Challenge challenge, List<String> scopes, Prober.Listener listener) {
    var discovery = new Discovery(wire, route);
    Reply protection = discovery.resourceMetadata(challenge);
    server = discovery.serverMetadata(Discovery.issuer(protection)).json();
    resource = Json.text(protection.json().path("resource"));
    List<String> wanted =
        Stream.of(
                scopes, challenge.scopes(), Json.texts(protection.json().path("scopes_supported")))
            .filter(not(List::isEmpty))
            .findFirst()
            .orElse(List.of());
    var transport = new Transport(wire, discovery.addresses());
    if (login.mode() == Login.Mode.CLIENT_CREDENTIALS) {
      client = Client.obtain(transport, server, login, clientSecret(), route);
      return tokens(transport, new ClientCredentialsGrant(), wanted, "Client credentials");
    }
    try (var callback = new Callback(callbackPort, login.callbackPort() == 0)) {
      if (client == null
          || !client.issuer().equals(Json.text(server.path("issuer")))
          || callback.port() != callbackPort) {
        client = Client.obtain(transport, server, login, clientSecret(), callback.url());
      }
      callbackPort = callback.port();
      return tokens(
          transport, code(transport, callback, wanted, listener), wanted, "Exchanging the code");
    }
  }

  /** Empty where no refresh token was issued. */
  public synchronized Optional<Grant> refresh(Wire wire) {
    equip(wire);
    return grant()
        .filter(old -> old.refreshToken() != null)
        .map(old ->
            tokens(
                new Transport(wire, new Discovery(wire, route).addresses()),
                new RefreshTokenGrant(new RefreshToken(old.refreshToken())),
                List.copyOf(old.scopes()),
                "Refreshing"));
  }

  private AuthorizationGrant code(
      Transport transport, Callback callback, List<String> wanted, Prober.Listener listener) {
    var state = new State();
    var verifier = new CodeVerifier();
    hide(transport, verifier.getValue());
    var scope = new Scope(wanted.toArray(String[]::new));
    if (!scope.isEmpty() && Json.texts(server.path("scopes_supported")).contains(OFFLINE)) {
      scope.add(OFFLINE);
    }
    URI request =
        new AuthorizationRequest.Builder(ResponseType.CODE, requireNonNull(client).id())
            .endpointURI(
                transport.addresses().permit(Json.text(server.path("authorization_endpoint"))))
            .redirectionURI(callback.url())
            .scope(scope.isEmpty() ? null : scope)
            .state(state)
            .codeChallenge(verifier, CodeChallengeMethod.S256)
            .resource(URI.create(resource))
            .build()
            .toURI();
    var agent = new UserAgent(transport, environment, listener);
    AuthorizationResponse response =
        parse(
            login.mode() == Login.Mode.HEADLESS
                ? agent.headless(request, callback.url())
                : agent.inBrowser(request, callback.answer(state.getValue())));
    if (response.indicatesSuccess()
        && response.toSuccessResponse().getAuthorizationCode() != null) {
      hide(transport, response.toSuccessResponse().getAuthorizationCode().getValue());
    }
    if (!state.equals(response.getState())) {
      throw new OAuthProblem("The login came back with another state than it was sent with.");
    }
    requireIssuer(response);
    if (!response.indicatesSuccess()
        || response.toSuccessResponse().getAuthorizationCode() == null) {
      String error =
          response.indicatesSuccess()
              ? "no code"
              : String.valueOf(response.toErrorResponse().getErrorObject().getCode());
      throw error.equals("access_denied")
          ? OAuthProblem.notTheServers("The login was denied.")
          : new OAuthProblem("The login came back with " + error + ".");
    }
    return new AuthorizationCodeGrant(
        response.toSuccessResponse().getAuthorizationCode(), callback.url(), verifier);
  }

  /** Nimbus parses {@code iss} but does not check it. RFC 9207 allows no normalising. */
  private void requireIssuer(AuthorizationResponse response) {
    if (response.getIssuer() == null
        && server.path("authorization_response_iss_parameter_supported").asBoolean(false)) {
      throw new OAuthProblem(
          "The authorization server advertises iss, but left it out of its answer, so clients"
              + " refuse the login.");
    }
    if (response.getIssuer() != null
        && !response.getIssuer().getValue().equals(Json.text(server.path("issuer")))) {
      throw new OAuthProblem(
          "The login came back with the iss of another issuer, so clients refuse it.");
    }
  }

  private static AuthorizationResponse parse(URI answer) {
    try {
      return AuthorizationResponse.parse(answer);
    } catch (ParseException _) {
      throw new OAuthProblem("The login came back with an answer that is not OAuth's.");
    }
  }

  private Grant tokens(
      Transport transport, AuthorizationGrant given, List<String> wanted, String step) {
    TokenRequest.Builder request =
        requireNonNull(client)
            .request(transport.addresses().permit(Json.text(server.path("token_endpoint"))), given)
            .resource(URI.create(resource));
    if (client.secret() != null) {
      hide(transport, client.secret().getValue());
    }
    Reply reply =
        transport.send(
            (given instanceof ClientCredentialsGrant && !wanted.isEmpty()
                    ? request.scope(new Scope(wanted.toArray(String[]::new)))
                    : request)
                .build()
                .toHTTPRequest());
    Stream.of("access_token", "refresh_token", "id_token")
        .forEach(field -> hide(transport, Json.text(reply.json().path(field))));
    if (reply.status() != 200) {
      throw new OAuthProblem(step + " got " + Transport.refusal(reply) + ".", reply);
    }
    Tokens tokens;
    try {
      tokens = AccessTokenResponse.parse(Transport.forNimbus(reply)).getTokens();
    } catch (ParseException e) {
      throw new OAuthProblem(
          step + " got an answer that holds no usable token: " + e.getMessage(), reply);
    }
    Scope granted = tokens.getAccessToken().getScope();
    String refresh =
        tokens.getRefreshToken() != null
            ? tokens.getRefreshToken().getValue()
            : given instanceof RefreshTokenGrant kept ? kept.getRefreshToken().getValue() : null;
    grant =
        new Grant(
            tokens.getAccessToken().getValue(),
            refresh,
            (granted == null ? wanted : granted.toStringList())
                .stream().filter(not(OFFLINE::equals)).collect(toCollection(TreeSet::new)));
    equip(transport.wire());
    return grant;
  }

  private @Nullable String clientSecret() {
    return login.secretVariable() == null
        ? null
        : Keyring.read(login.secretVariable(), environment);
  }

  private void hide(Transport transport, String secret) {
    secrets.add(secret);
    transport.wire().redactor().secret(secret);
  }
}
