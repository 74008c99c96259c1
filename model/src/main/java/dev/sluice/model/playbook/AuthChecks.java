package dev.sluice.model.playbook;

import dev.sluice.model.evidence.Exit;
import dev.sluice.model.evidence.Subject.Facet;
import dev.sluice.model.inventory.FindingKind;
import dev.sluice.model.playbook.Check.Contract;
import dev.sluice.model.playbook.Rule.Basis;
import java.util.List;

/** Stage 5. */
public final class AuthChecks {
  private static final Checklist LIST =
      new Checklist(Contract.AUTH, "MCP 2026-07-28, basic/authorization");
  private static final String MIGRATION = "Cloudflare Agents docs, MCP SDK v2 migration";
  private static final Freshness GRANTS = Freshness.monthOr(Facet.VERSION, Facet.AUTH_SETTINGS);
  private static final Freshness CLIENT = Freshness.monthOr(Facet.PACKAGES);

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
  public static final Check LOGIN =
      LIST.declare("oauth.login", "A login gives a token that works")
          .expects(
              "The login comes back with its state and the issuer's own iss, and the route accepts"
                  + " the token.")
          .fix(
              "Send iss if it is advertised, and issue tokens for the resource that the metadata"
                  + " names.")
          .probed();
  public static final Check REFRESH =
      LIST.declare("oauth.refresh", "Refreshing works")
          .expects("A refresh token, where one is issued, gives a token that the route accepts.")
          .fix("Keep the resource and the scopes of the grant when it is refreshed.")
          .probed();
  public static final Check CLEAN_LOGIN =
      LIST.declare("oauth.clean-login", "A first login gives the right identity")
          .expects(
              "A client with no stored grant logs in, and a who-am-I tool shows the expected user"
                  + " and scopes.")
          .fix("Pass the provider's identity and scopes on to the stateless handler.")
          .test(6)
          .judged(Rule.of(Basis.LOGINS, GRANTS).orAttested(null));
  public static final Check REAUTHORIZATION =
      LIST.declare("oauth.reauthorization", "A second login does too")
          .expects(
              "After logging in again, the tool shows the new grant's user and scopes, not the old"
                  + " one's.")
          .fix("Read the identity from each request, and cache none across grants.")
          .test(6)
          .judged(Rule.of(Basis.LOGINS, GRANTS).orAttested(null));
  public static final Check NO_TOKEN_LOGS =
      LIST.declare("oauth.no-token-logs", "No token is in the logs")
          .expects(
              "The server's logs for both logins hold none of their tokens. Only a search of the"
                  + " logs shows this.")
          .fix(
              "Stop logging the Authorization header and the auth context, and revoke what leaked.")
          .test(6)
          .judged(Rule.of(Basis.TOKEN_SEARCH, GRANTS).orAttested(null));
  public static final Check OLD_SESSION =
      LIST.declare("client.old-session", "Each lane deals with an old session id")
          .expects(
              "A sessionful lane answers an id that it does not know with 404. Any other lane"
                  + " ignores it.")
          .fix(
              "Answer 404, or serve the request: any other answer strands a client that kept its"
                  + " id.")
          .source(MIGRATION)
          .contract(Contract.OPERATIONS)
          .test(7)
          .probed();
  public static final Check STORED_SESSION =
      LIST.declare("client.stored-session", "An upgraded client connects afresh")
          .expects(
              "An Agents client that holds a pre-0.20 session is upgraded. Its old ids go quiet,"
                  + " and it connects again with no Last-Event-ID.")
          .fix("Drop stored session ids on upgrade.")
          .source(MIGRATION)
          .contract(Contract.OPERATIONS)
          .test(7)
          .judged(
              Rule.of(Basis.UPGRADE, CLIENT)
                  .orNotApplicable(Exit.NO_AGENTS_CLIENT, FindingKind.STORED_CLIENT_SESSION));
  public static final Check LOST_WORK =
      LIST.declare("client.lost-work", "That client reports its interrupted work as lost")
          .expects(
              "A call that was in flight during the upgrade is shown as lost, and not as resumed or"
                  + " done.")
          .fix("Do not present a reconnect as a resume.")
          .source(MIGRATION)
          .contract(Contract.OPERATIONS)
          .test(7)
          .judged(
              Rule.of(Basis.STATEMENT, CLIENT)
                  .orNotApplicable(Exit.NO_AGENTS_CLIENT, FindingKind.STORED_CLIENT_SESSION));
  public static final Check RECOVERY =
      LIST.declare("recovery.restart", "A restart changes nothing for clients")
          .expects(
              "After a restart, redeploy or hibernation, the same token, discovery and catalog"
                  + " still work.")
          .fix("Keep grants in storage, and build the server afresh for each request.")
          .source(MIGRATION)
          .contract(Contract.OPERATIONS)
          .judged(Rule.of(Basis.RECOVERY, GRANTS).orAttested(null));

  private AuthChecks() {}

  static List<Check> all() {
    return LIST.all();
  }
}
