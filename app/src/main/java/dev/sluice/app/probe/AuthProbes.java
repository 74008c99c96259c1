package dev.sluice.app.probe;

import dev.sluice.app.oauth.Challenge;
import dev.sluice.app.oauth.Discovery;
import dev.sluice.app.oauth.OAuthProblem;
import dev.sluice.app.wire.Reply;
import dev.sluice.app.wire.Request;
import dev.sluice.model.endpoint.Access;
import dev.sluice.model.evidence.Exit;
import dev.sluice.model.evidence.Outcome;
import dev.sluice.model.playbook.AuthChecks;
import dev.sluice.model.playbook.EdgeChecks;
import java.util.List;
import java.util.function.Supplier;

/** Whether a route turns away callers without credentials, and what it tells them. */
final class AuthProbes {
  private final Contact contact;
  private final Access declared;
  private final Discovery discovery;
  private final Supplier<Reply> anonymous;
  private final Supplier<Boolean> oauth;
  private final Supplier<Seen> refusals = Once.of(this::refusals);
  private final Supplier<Seen> resource = Once.of(this::resourceMetadata);

  AuthProbes(Contact contact, Access declared) {
    this.contact = contact;
    this.declared = declared;
    discovery = new Discovery(contact.wire(), contact.url());
    anonymous =
        Once.of(() ->
            contact.wire().keyring().isEmpty()
                ? contact.control()
                : contact.send(contact.plain().auth(Request.Auth.GATEWAY_ONLY)));
    oauth =
        Once.of(() ->
            declared == Access.OAUTH
                || (!open() && discovery.advertised(Challenge.of(anonymous.get()))));
  }

  Probe authentication() {
    return new Probe(EdgeChecks.AUTHENTICATION, refusals);
  }

  /** These need no credentials, so they also run on a route that waits for a login. */
  List<Probe> metadata() {
    return List.of(
        new Probe(AuthChecks.RESOURCE_METADATA, resource),
        new Probe(AuthChecks.SERVER_METADATA, this::serverMetadata));
  }

  /** Whether the route uses OAuth, by the operator's word or by its own. */
  boolean usesOAuth() {
    return oauth.get();
  }

  /** What a route without OAuth shows for test 6. */
  Seen withoutOAuth() {
    if (open()) {
      return Seen.notApplicable("The endpoint is declared public, and answers without credentials.")
          .through(Exit.NO_OAUTH);
    }
    Seen refused = refusals.get();
    return refused.outcome() == Outcome.PASSED
        ? new Seen(
            Outcome.NOT_APPLICABLE,
            "The endpoint takes a key, shows no sign of OAuth, and refuses a request that lacks the"
                + " key.",
            Exit.NO_OAUTH,
            refused.replies())
        : new Seen(
            Outcome.INCONCLUSIVE,
            "The endpoint is said to take a key, but that was not shown. " + refused.summary(),
            null,
            refused.replies());
  }

  private boolean open() {
    return declared == Access.PUBLIC && contact.reach() == Contact.Reach.READY;
  }

  private Seen refusals() {
    if (open()) {
      return Seen.notApplicable("The endpoint is declared public.");
    }
    if (contact.wire().keyring().isEmpty()) {
      return Seen.failed(
          "The endpoint is said to need credentials, but served a request without any.",
          contact.control());
    }
    return Seen.all(
        () -> refused("A request without credentials", anonymous.get()),
        () ->
            refused(
                "A request with made-up credentials",
                contact.send(contact.fresh().auth(Request.Auth.MADE_UP))));
  }

  private Seen refused(String sent, Reply reply) {
    if (reply.unobserved() || reply.status() >= 500) {
      return Seen.unseen(sent, reply);
    }
    if (!usesOAuth()) {
      return Seen.expect(sent, reply, "a refusal", got -> !got.served());
    }
    return reply.status() == 401 && !Challenge.of(reply).bearer()
        ? Seen.failed(sent + " got 401 with no Bearer challenge.", reply)
        : Seen.expect(sent, reply, "401 and a challenge", got -> got.status() == 401);
  }

  private Seen resourceMetadata() {
    if (!usesOAuth()) {
      return Seen.notApplicable("The endpoint shows no sign of OAuth.");
    }
    try {
      Reply reply = discovery.resourceMetadata(Challenge.of(anonymous.get()));
      return Seen.passed(
          "The metadata names this route, and the issuer " + Discovery.issuer(reply) + ".", reply);
    } catch (OAuthProblem problem) {
      return Seen.of(problem);
    }
  }

  private Seen serverMetadata() {
    Seen found = resource.get();
    if (found.outcome() != Outcome.PASSED) {
      return usesOAuth() ? Seen.inconclusive("No issuer is known. " + found.summary()) : found;
    }
    String issuer = Discovery.issuer(found.replies().getFirst());
    return Seen.passed(
        "The metadata of " + issuer + " is sound.", discovery.serverMetadata(issuer));
  }
}
