package dev.sluice.app.probe;

import dev.sluice.app.oauth.Account;
import dev.sluice.app.oauth.Challenge;
import dev.sluice.app.oauth.OAuthProblem;
import dev.sluice.app.wire.Mcp;
import dev.sluice.app.wire.Reply;
import dev.sluice.app.wire.Request;
import dev.sluice.app.wire.Wire;
import dev.sluice.model.endpoint.Login;
import dev.sluice.model.endpoint.ProbeSettings;
import dev.sluice.model.evidence.Digest;
import dev.sluice.model.evidence.Evidence;
import dev.sluice.model.evidence.Lane;
import dev.sluice.model.evidence.Outcome;
import dev.sluice.model.evidence.Route;
import dev.sluice.model.playbook.AuthChecks;
import dev.sluice.model.usecase.Prober;
import java.net.URI;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/** The logins that this process holds, and the two checks that every run makes of them. */
final class Accounts {
  private record Key(Digest settings, URI route) {}

  private final Map<String, String> environment;
  private final Map<Key, Account> held = new ConcurrentHashMap<>();

  Accounts(Map<String, String> environment) {
    this.environment = environment;
  }

  /**
   * Logs in where that is needed. Each route has a token of its own, since each is its own
   * resource.
   */
  void signIn(Wire wire, ProbeSettings settings, Prober.Listener listener, Results results) {
    Login login = settings.credentials().login();
    if (login == null) {
      Stream.of(AuthChecks.LOGIN, AuthChecks.REFRESH)
          .forEach(check ->
              results.file(
                  check, null, () -> Seen.notApplicable("Sluice is not set to log in by itself.")));
      return;
    }
    for (URI url : settings.urls()) {
      Account account = account(settings, url, login);
      Route route = new Route(url.equals(settings.legacyUrl()) ? Lane.LEGACY : Lane.STATELESS, url);
      // A token that is held may have expired, which is no fault of the server's.
      boolean renewed = account.grant().isPresent() && renews(account, wire);
      Evidence entered =
          results.file(
              AuthChecks.LOGIN,
              route,
              () ->
                  works(
                      "The token that was issued",
                      account.send(wire, () -> knock(url), listener),
                      account));
      results.file(
          AuthChecks.REFRESH,
          route,
          () -> {
            if (entered.outcome() != Outcome.PASSED) {
              return new Seen(
                  entered.outcome() == Outcome.FAILED ? Outcome.INCONCLUSIVE : entered.outcome(),
                  entered.summary(),
                  null,
                  List.of());
            }
            return renewed || account.refresh(wire).isPresent()
                ? works("The refreshed token", wire.send(knock(url)), account)
                : Seen.notApplicable("No refresh token was issued.");
          });
    }
  }

  /** Only what is held already: no login, and no refresh. */
  void equip(Wire wire, ProbeSettings settings) {
    settings.urls().stream()
        .flatMap(url -> Stream.ofNullable(held.get(new Key(settings.authDigest(), url))))
        .forEach(account -> account.equip(wire));
  }

  /** A request that is harmless in either era, and that authentication answers first. */
  static Request knock(URI url) {
    return Mcp.modern(url, "tools/list");
  }

  private static boolean renews(Account account, Wire wire) {
    try {
      return account.refresh(wire).isPresent();
    } catch (OAuthProblem _) {
      // The grant may have been revoked since. Refresh is judged afresh after the next login.
      return false;
    }
  }

  private static Seen works(String token, Reply reply, Account account) {
    if (reply.unobserved()) {
      return Seen.unseen(token, reply);
    }
    if (account.grant().isEmpty()) {
      return Seen.notApplicable(
          "The server asked for no login: it answered " + reply.describe() + ".", reply);
    }
    if (reply.status() == 403 && Challenge.of(reply).bearer()) {
      return Seen.inconclusive(
          token + " lacks a scope that the server requires: " + Challenge.of(reply).scopes() + ".",
          reply);
    }
    return reply.status() == 401
        ? Seen.failed(token + " is refused by its own resource: " + reply.describe() + ".", reply)
        : Seen.passed(token + " is accepted.", reply);
  }

  private Account account(ProbeSettings settings, URI url, Login login) {
    return held.computeIfAbsent(
        new Key(settings.authDigest(), url), _ -> new Account(url, login, environment));
  }
}
