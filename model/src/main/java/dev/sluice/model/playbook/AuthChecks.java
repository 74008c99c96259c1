package dev.sluice.model.playbook;

import dev.sluice.model.evidence.Exit;
import dev.sluice.model.evidence.Subject.Facet;
import dev.sluice.model.playbook.Check.Contract;
import dev.sluice.model.playbook.Rule.Basis;
import java.util.List;

/** Stage 5. */
public final class AuthChecks {
  private static final Checklist LIST =
      new Checklist(Contract.AUTH, "MCP 2026-07-28, basic/authorization");
  private static final String MIGRATION = "Cloudflare Agents docs, MCP SDK v2 migration";
  private static final Freshness LOGIN = Freshness.monthOr(Facet.VERSION, Facet.AUTH_SETTINGS);
  // A probe can show that there is no OAuth. Where there is, a person must say how it went.
  private static final Rule TEST_6 = Rule.of(Basis.PROBE, LOGIN).orAttested(null);

  public static final Check RESOURCE_METADATA =
      LIST.declare("oauth.resource-metadata", "Protected-resource metadata names this route")
          .expects(
              "The document is served, its resource is this route, and it names an authorization"
                  + " server.")
          .fix(
              "Serve /.well-known/oauth-protected-resource for each route, each with its own"
                  + " resource.")
          .probed();
  public static final Check SERVER_METADATA =
      LIST.declare("oauth.server-metadata", "Authorization-server metadata is sound")
          .expects(
              "The document is served, names its own issuer and a token endpoint, and offers PKCE"
                  + " with S256.")
          .fix(
              "Serve RFC 8414 or OpenID metadata at the issuer, with S256 among its challenge"
                  + " methods.")
          .probed();
  public static final Check CLEAN_LOGIN =
      LIST.declare("oauth.clean-login", "A first login gives the right identity")
          .expects(
              "A client with no stored grant logs in, and a who-am-I tool shows the expected user"
                  + " and scopes.")
          .fix("Pass the provider's identity and scopes on to the stateless handler.")
          .test(6)
          .judged(TEST_6);
  public static final Check REAUTHORIZATION =
      LIST.declare("oauth.reauthorization", "A second login does too")
          .expects(
              "After logging in again, the tool shows the new grant's user and scopes, not the old"
                  + " one's.")
          .fix("Read the identity from each request, and cache none across grants.")
          .test(6)
          .judged(TEST_6);
  public static final Check NO_TOKEN_LOGS =
      LIST.declare("oauth.no-token-logs", "No token is in the logs")
          .expects(
              "The server's logs for both logins hold none of their tokens. Only a search of the"
                  + " logs shows this.")
          .fix(
              "Stop logging the Authorization header and the auth context, and revoke what leaked.")
          .test(6)
          .judged(TEST_6);
  public static final Check STORED_SESSION =
      LIST.declare("client.stored-session", "An upgraded client connects afresh")
          .expects(
              "An Agents client that holds a pre-0.20 session is upgraded. It connects afresh, and"
                  + " reports its interrupted work as lost.")
          .fix("Drop stored session ids on upgrade, and do not present a reconnect as a resume.")
          .source(MIGRATION)
          .contract(Contract.OPERATIONS)
          .test(7)
          .judged(
              Rule.of(Basis.STATEMENT, Freshness.monthOr(Facet.PACKAGES))
                  .orNotApplicable(Exit.NO_AGENTS_CLIENT));
  public static final Check RECOVERY =
      LIST.declare("recovery.restart", "A restart changes nothing for clients")
          .expects(
              "After a restart, redeploy or hibernation, the same token, discovery and catalog"
                  + " still work.")
          .fix("Keep grants in storage, and build the server afresh for each request.")
          .source(MIGRATION)
          .contract(Contract.OPERATIONS)
          .judged(Rule.of(Basis.STATEMENT, LOGIN));

  private AuthChecks() {}

  static List<Check> all() {
    return LIST.all();
  }
}
