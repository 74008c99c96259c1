package dev.sluice.app.probe;

import dev.sluice.app.wire.Mcp;
import dev.sluice.app.wire.Parallel;
import dev.sluice.app.wire.Reply;
import dev.sluice.app.wire.Request;
import dev.sluice.app.wire.Sessions;
import dev.sluice.model.evidence.Outcome;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/**
 * Test 3, which also finds a sessionful lane that takes no new sessions: it still answers for ids.
 *
 * @param sessionful whether such a lane, or an ordinary one, answers at this URL
 */
record NoSessions(Seen seen, boolean sessionful) {
  /** The legacy contact says whether there is a session; the control that the server is there. */
  static NoSessions probe(Contact legacy, Optional<Contact> control) {
    if (legacy.sessionful()) {
      return new NoSessions(
          Seen.notApplicable("A sessionful lane answers at this URL.", legacy.opening()), true);
    }
    if (control.isEmpty()) {
      return new NoSessions(
          Seen.inconclusive("No lane is served here. " + legacy.trouble(), legacy.control()),
          false);
    }
    Request get = LegacyProbes.stream(legacy.url());
    Request delete =
        Request.of("DELETE", legacy.url())
            .with(Mcp.VERSION, Mcp.LEGACY)
            .until(Request.Until.HEADERS);
    List<Reply> replies =
        Parallel.map(
            List.of(get, delete, get.with(Mcp.SESSION, Sessions.madeUpLike(""))), legacy::send);
    Reply withId = replies.getLast();
    Seen seen =
        Seen.worst(
            List.of(
                Seen.expectStatus("GET", replies.get(0), 405),
                Seen.expectStatus("DELETE", replies.get(1), 405)));
    if (seen.outcome() == Outcome.PASSED && knowsSessions(withId)) {
      return new NoSessions(
          Seen.notApplicable(
              "A sessionful lane takes no new sessions here, but still answers for old ids.",
              withId),
          true);
    }
    return new NoSessions(
        Seen.worst(List.of(seen, Seen.expectStatus("GET with an old session id", withId, 405)))
            .with(control.get().control()),
        false);
  }

  /** After removal, the legacy URL may be gone or may be stateless, but must know no session. */
  static NoSessions retired(Contact legacy) {
    if (legacy.sessionful()) {
      return new NoSessions(
          Seen.notApplicable("The legacy URL still opens sessions.", legacy.opening()), true);
    }
    Reply withId =
        legacy.send(LegacyProbes.stream(legacy.url()).with(Mcp.SESSION, Sessions.madeUpLike("")));
    if (knowsSessions(withId)) {
      return new NoSessions(
          Seen.notApplicable("The legacy URL still answers for old ids.", withId), true);
    }
    boolean told =
        legacy.reach() != Contact.Reach.SILENT
            && legacy.reach() != Contact.Reach.LOGIN
            && !withId.unobserved();
    return new NoSessions(
        told
            ? Seen.passed("The retired legacy URL knows no session.", legacy.opening(), withId)
            : Seen.inconclusive(
                "The retired legacy URL could not be asked. " + legacy.trouble(), legacy.control()),
        false);
  }

  private static boolean knowsSessions(Reply reply) {
    return reply.status() == 404 && reply.body().toLowerCase(Locale.ROOT).contains("session");
  }
}
