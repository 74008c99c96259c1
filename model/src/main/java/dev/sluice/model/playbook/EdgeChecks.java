package dev.sluice.model.playbook;

import dev.sluice.model.evidence.Exit;
import dev.sluice.model.evidence.Subject.Facet;
import dev.sluice.model.playbook.Check.Contract;
import dev.sluice.model.playbook.Check.Need;
import dev.sluice.model.playbook.Rule.Basis;
import java.util.List;

/** Stage 4: on every lane, and through every hop. */
public final class EdgeChecks {
  private static final Checklist LIST =
      new Checklist(Contract.TRANSPORT, "MCP 2026-07-28, basic/transports/streamable-http");
  private static final String CHECK_ORIGIN =
      "Check Origin against a list of whole hostnames, with no wildcard, before the request is"
          + " routed to a lane.";
  private static final String FORWARD =
      "Have every hop forward the header unchanged, and the server compare it with the body.";
  private static final String FETCH = "WHATWG Fetch, CORS protocol";

  public static final Check DIRECT =
      LIST.declare("edge.direct", "No redirect, sign-in page or edge refusal")
          .expects("The MCP server itself answers at this URL.")
          .fix(
              "Use the final URL. Exempt it from sign-in pages and bot rules, or give Sluice the"
                  + " gateway's header.")
          .probed();
  public static final Check APPROVED =
      LIST.declare("edge.approved", "Approved Origin and Host are served")
          .expects("The URL's own Host is served with no Origin, and with each approved one.")
          .fix("Add the hostname to allowedHostnames, and the Origin's to allowedOriginHostnames.")
          .test(4)
          .probed();
  public static final Check ORIGIN_UNRELATED =
      LIST.declare("edge.origin-unrelated", "Unapproved Origin gets 403")
          .expects("A POST from an unrelated Origin gets 403, also inside a live session.")
          .fix(CHECK_ORIGIN)
          .test(5)
          .probed();
  public static final Check ORIGIN_NULL =
      LIST.declare("edge.origin-null", "Origin null gets 403")
          .expects("A POST from the opaque Origin of a sandboxed page gets 403.")
          .fix(CHECK_ORIGIN)
          .test(5)
          .probed();
  public static final Check ORIGIN_MALFORMED =
      LIST.declare("edge.origin-malformed", "Malformed Origin gets 403")
          .expects("A POST whose Origin is not a URL gets 403.")
          .fix(CHECK_ORIGIN)
          .test(5)
          .probed();
  public static final Check ORIGIN_LOOKALIKE =
      LIST.declare("edge.origin-lookalike", "Lookalike Origins get 403")
          .expects("An approved hostname with something added in front or behind gets 403.")
          .fix(CHECK_ORIGIN)
          .test(5)
          .probed();
  public static final Check ORIGIN_EXACT =
      LIST.declare("edge.origin-exact", "The whole Origin is compared")
          .expects(
              "An approved hostname on another port gets 403. Advice, since the stock handler"
                  + " compares hostnames.")
          .fix("Compare scheme, host and port, if other services share that hostname.")
          .advice()
          .probed();
  public static final Check HOST =
      LIST.declare("edge.host", "Foreign Host is refused")
          .expects("A request for another Host is not served.")
          .fix(
              "Check Host before the request is routed to a lane. Behind nginx, add"
                  + " proxy_set_header Host $host: a bare proxy_pass rewrites it.")
          .probed();
  public static final Check HOST_LIST =
      LIST.declare("edge.host-list", "The server has its own Host allowlist")
          .expects(
              "The server refuses a foreign Host itself. Where the edge or OAuth refuses first,"
                  + " only a person can say.")
          .fix("Set allowedHostnames.")
          .advice()
          .judged(
              Rule.of(Basis.PROBE, Freshness.monthOr(Facet.VERSION, Facet.PROBE_SETTINGS))
                  .orAttested(null));
  public static final Check HEADER_VERSION =
      LIST.declare("edge.header-version", "MCP-Protocol-Version arrives")
          .expects("The right value is served, and one that contradicts the body is refused.")
          .fix(FORWARD)
          .probed();
  public static final Check HEADER_METHOD =
      LIST.declare("edge.header-method", "Mcp-Method arrives")
          .expects("The right value is served, and one that contradicts the body is refused.")
          .fix(FORWARD)
          .probed();
  public static final Check HEADER_NAME =
      LIST.declare("edge.header-name", "Mcp-Name arrives")
          .expects(
              "The right value reaches the server, and one that contradicts the body is refused.")
          .fix(FORWARD)
          .probed();
  public static final Check HEADER_PARAMS =
      LIST.declare("edge.header-params", "Each declared Mcp-Param header arrives")
          .expects(
              "An approved tool that declares the header is served with it, and refused with a"
                  + " wrong one or none.")
          .fix(
              "Have every hop forward Mcp-Param-*. To test one, approve a tool that declares it,"
                  + " with a value for that argument.")
          .judged(Rule.of(Basis.PROBE).orAttested(Exit.PARAM_ATTESTED));
  public static final Check SESSION_ID =
      LIST.declare("edge.session-id", "The session id survives both ways")
          .expects("Mcp-Session-Id comes back from initialize, and arrives with the next request.")
          .fix("Have every hop forward Mcp-Session-Id in requests and in replies.")
          .source("MCP 2025-11-25, basic/transports")
          .probed();
  public static final Check STREAMING =
      LIST.declare("edge.streaming", "Streams are not held back")
          .expects("The first event of an open stream arrives at once.")
          .fix(
              "Turn off response buffering for this route. In nginx: proxy_buffering off and"
                  + " proxy_http_version 1.1.")
          .probed();
  public static final Check CORS =
      LIST.declare("edge.cors", "Browsers on an approved Origin can call")
          .expects(
              "The preflight needs no credentials and allows the MCP headers, and the reply and its"
                  + " session id can be read.")
          .fix(
              "Answer OPTIONS before authentication, allow each named header, and expose"
                  + " Mcp-Session-Id.")
          .source(FETCH)
          .need(Need.REQUIRED_FOR_BROWSERS)
          .probed();
  public static final Check CORS_FOREIGN =
      LIST.declare("edge.cors-foreign", "Preflights agree with the Origin list")
          .expects(
              "A preflight does not allow an Origin whose POST is refused. Advice, since stock"
                  + " servers do.")
          .fix("Answer preflights from the same list of Origins.")
          .source(FETCH)
          .advice()
          .probed();
  public static final Check AUTHENTICATION =
      LIST.declare("edge.authentication", "Callers without credentials are refused")
          .expects(
              "Unless the endpoint is public, tools/list with no credentials or made-up ones is"
                  + " refused; behind OAuth with 401 and a challenge.")
          .fix("Authenticate before the request is routed to a lane.")
          .source("MCP 2026-07-28, basic/authorization")
          .contract(Contract.AUTH)
          .probed();

  private EdgeChecks() {}

  static List<Check> all() {
    return LIST.all();
  }
}
