package dev.sluice.model.playbook;

import dev.sluice.model.playbook.Check.Contract;
import java.util.List;

/** Stage 3: what 2025-era clients are owed. */
public final class LegacyChecks {
  private static final Checklist LIST =
      new Checklist(Contract.TRANSPORT, "MCP 2025-11-25, basic/transports");
  private static final String LIFECYCLE = "MCP 2025-11-25, basic/lifecycle";
  private static final String USE_SDK =
      "Serve the lane with the SDK's transport, and let no hop rewrite the request or its reply.";

  public static final Check CALL =
      LIST.declare("legacy.call", "A legacy client calls the canary")
          .expects(
              "After initialize, a 2025-11-25 tools/call of the canary gets a result, not an"
                  + " error.")
          .fix(
              "Keep stateless compatibility on, or route legacy requests to the sessionful"
                  + " handler.")
          .source("MCP 2025-11-25, server/tools")
          .contract(Contract.TOOLS)
          .test(2)
          .probed();
  public static final Check NO_SESSIONS =
      LIST.declare("legacy.no-sessions", "GET and DELETE get 405 without sessions")
          .expects("Both get 405. It does not apply while a sessionful lane answers at that URL.")
          .fix(
              "Pass every method to the stateless handler: any other answer makes old clients"
                  + " reconnect without end.")
          .source("MCP 2026-07-28, basic/transports/streamable-http")
          .test(3)
          .probed();
  public static final Check AS_PLANNED =
      LIST.declare("legacy.as-planned", "The legacy lane is as planned")
          .expects("A sessionful lane answers if the plan keeps one, and none does otherwise.")
          .fix(
              "Deploy what the plan says, or choose another lane. Stateless compatibility is not a"
                  + " session.")
          .source("Cloudflare Agents docs, MCP SDK v2 migration")
          .contract(Contract.OPERATIONS)
          .judged(Rule.of(Rule.Basis.LANE_AS_PLANNED).orAttested(null));
  public static final Check HANDSHAKE =
      LIST.declare("legacy.handshake", "initialize answers")
          .expects(
              "Its result has a 2025-era version, capabilities and serverInfo. Any session id is"
                  + " visible ASCII.")
          .fix(USE_SDK)
          .source(LIFECYCLE)
          .probed();
  public static final Check COUNTER_OFFER =
      LIST.declare("legacy.counter-offer", "An unknown version gets a counter-offer")
          .expects("initialize answers with a version that the server does support.")
          .fix(USE_SDK)
          .source(LIFECYCLE)
          .probed();
  public static final Check INITIALIZED =
      LIST.declare("legacy.initialized", "A notification gets 202")
          .expects("notifications/initialized gets 202 and no body.")
          .fix(USE_SDK)
          .probed();
  public static final Check PING =
      LIST.declare("legacy.ping", "ping answers")
          .expects("ping gets a result.")
          .fix(USE_SDK)
          .source("MCP 2025-11-25, basic/utilities/ping")
          .probed();
  public static final Check BAD_VERSION =
      LIST.declare("legacy.bad-version", "A bad version header gets 400")
          .expects("After the handshake, an unsupported MCP-Protocol-Version gets 400.")
          .fix(USE_SDK)
          .probed();
  public static final Check GET =
      LIST.declare("legacy.get", "GET is a stream or 405")
          .expects(
              "With a live session, GET opens an event stream, which may be quiet, or gets 405.")
          .fix(
              "Answer GET with a stream or 405: anything else makes old clients reconnect without"
                  + " end.")
          .probed();
  public static final Check SESSION_REQUIRED =
      LIST.declare("legacy.session-required", "A missing session id gets 400")
          .expects("On a sessionful lane, a request without the id gets 400.")
          .fix(USE_SDK)
          .advice()
          .probed();
  public static final Check UNKNOWN_SESSION =
      LIST.declare("legacy.unknown-session", "An unknown session gets 404")
          .expects("On a sessionful lane, a well-formed id that it never made gets 404.")
          .fix("Answer 404: it is the only status on which a client starts a new session.")
          .probed();
  public static final Check DELETE =
      LIST.declare("legacy.delete", "A session can be ended")
          .expects("DELETE with a live session succeeds, or gets 405.")
          .fix(USE_SDK)
          .probed();

  private LegacyChecks() {}

  static List<Check> all() {
    return LIST.all();
  }
}
