package dev.sluice.model.playbook;

import dev.sluice.model.playbook.Check.Contract;
import java.util.List;

/** Stage 3: the 2026-07-28 protocol. */
public final class ModernChecks {
  private static final Checklist LIST =
      new Checklist(Contract.TRANSPORT, "MCP 2026-07-28, basic/transports/streamable-http");
  private static final String BASICS = "MCP 2026-07-28, basic";
  private static final String DISCOVERY = "MCP 2026-07-28, server/discover";
  private static final String USE_SDK =
      "Serve the route with SDK v2's handler, and let no hop rewrite the request or its reply.";

  public static final Check CALL =
      LIST.declare("modern.call", "A stateless client calls the canary")
          .expects("A 2026-07-28 tools/call of the canary gets a complete result, not an error.")
          .fix(
              "Serve the route with createMcpHandler(factory), and name a read-only tool as the"
                  + " canary.")
          .source("MCP 2026-07-28, server/tools")
          .contract(Contract.TOOLS)
          .test(1)
          .probed();
  public static final Check DISCOVER =
      LIST.declare("modern.discover", "server/discover answers")
          .expects(
              "Its result names 2026-07-28 among the supported versions, and the capabilities.")
          .fix(USE_SDK)
          .source(DISCOVERY)
          .probed();
  public static final Check SERVER_INFO =
      LIST.declare("modern.server-info", "The server names itself")
          .expects("Discovery carries a name and a version in _meta.")
          .fix("Give the server a name and a version.")
          .source(DISCOVERY)
          .advice()
          .probed();
  public static final Check CAPABILITIES =
      LIST.declare("modern.capabilities", "Discovery agrees with the lists")
          .expects("Each advertised list answers, and no list that holds items goes unadvertised.")
          .fix("Register tools, prompts and resources inside the factory, before it returns.")
          .source(DISCOVERY)
          .contract(Contract.TOOLS)
          .probed();
  public static final Check RESULT_TYPE =
      LIST.declare("modern.result-type", "Results carry resultType")
          .expects("Discovery and every page of every list say that they are complete.")
          .fix("Add resultType to each result: clients drop those without it, silently.")
          .source(BASICS)
          .probed();
  public static final Check CACHE_HINTS =
      LIST.declare("modern.cache-hints", "Lists carry cache hints")
          .expects(
              "Discovery and every page have a ttlMs of 0 or more, and one cacheScope for each"
                  + " list.")
          .fix("Add ttlMs and cacheScope to each list: clients drop those without them, silently.")
          .source("MCP 2026-07-28, server/utilities/caching")
          .probed();
  public static final Check META =
      LIST.declare("modern.meta", "A request without its _meta is refused")
          .expects(
              "Leaving out _meta, its protocol version or its client capabilities gets 400 and"
                  + " -32602.")
          .fix(USE_SDK)
          .source(BASICS)
          .probed();
  public static final Check CLIENT_INFO =
      LIST.declare("modern.client-info", "clientInfo is optional")
          .expects("A request without clientInfo is served.")
          .fix("Do not require clientInfo.")
          .source(BASICS)
          .probed();
  public static final Check UNSUPPORTED_VERSION =
      LIST.declare("modern.unsupported-version", "An unsupported version is refused")
          .expects("It gets 400 and -32022, with the supported versions and the requested one.")
          .fix(USE_SDK)
          .source("MCP 2026-07-28, basic/versioning")
          .probed();
  public static final Check HEADERS_REQUIRED =
      LIST.declare("modern.headers-required", "Mcp-Method and Mcp-Name are required")
          .expects("A request that lacks either gets 400 and -32020.")
          .fix(USE_SDK)
          .probed();
  public static final Check VERSION_REQUIRED =
      LIST.declare("modern.version-required", "MCP-Protocol-Version is required")
          .expects(
              "A request that lacks it gets 400 and -32020. Advice, since agents 0.20.0 serves it.")
          .fix("Update agents.")
          .advice()
          .probed();
  public static final Check HEADER_CASE =
      LIST.declare("modern.header-case", "Header names ignore case, and values do not")
          .expects("Names in lower case are served. A method in upper case gets 400 and -32020.")
          .fix(USE_SDK)
          .probed();
  public static final Check BASE64 =
      LIST.declare("modern.base64", "Base64 header values are decoded")
          .expects("A name sent as =?base64?…?= matches its body, and a wrong one does not.")
          .fix("Decode such values before comparing them with the body.")
          .probed();
  public static final Check UNKNOWN_METHOD =
      LIST.declare("modern.unknown-method", "An unknown method gets 404")
          .expects("It gets 404 and -32601, with the request's id.")
          .fix(USE_SDK)
          .probed();
  public static final Check REMOVED_METHODS =
      LIST.declare("modern.removed-methods", "Removed methods are gone")
          .expects(
              "initialize, ping, logging/setLevel, resources/subscribe and resources/unsubscribe"
                  + " get 404 and -32601.")
          .fix(USE_SDK)
          .source("MCP 2026-07-28, changelog")
          .probed();
  public static final Check UNKNOWN_NAMES =
      LIST.declare("modern.unknown-names", "Made-up tools and resources are errors")
          .expects("A made-up tool is an error, and a made-up resource gets -32602.")
          .fix("Answer an unknown name with -32602, not with an empty result.")
          .source("MCP 2026-07-28, server/resources")
          .contract(Contract.TOOLS)
          .probed();
  public static final Check NO_SESSION =
      LIST.declare("modern.no-session", "Stateless replies carry no session id")
          .expects(
              "No reply makes or echoes Mcp-Session-Id, and a request that carries one is served.")
          .fix(
              "Route by protocol era, not by the session header, and make no session for stateless"
                  + " requests.")
          .probed();
  public static final Check LISTEN =
      LIST.declare("modern.listen", "subscriptions/listen is acknowledged")
          .expects(
              "The stream opens with the acknowledgement, which carries the subscription's id and"
                  + " no more than was asked for.")
          .fix(USE_SDK)
          .source("MCP 2026-07-28, basic/patterns/subscriptions")
          .probed();
  public static final Check MALFORMED =
      LIST.declare("modern.malformed", "A body that is not JSON gets 400")
          .expects("It is refused with 400, not with a crash.")
          .fix(USE_SDK)
          .advice()
          .probed();
  public static final Check BATCH =
      LIST.declare("modern.batch", "A batch is refused")
          .expects("A JSON-RPC batch gets 400.")
          .fix(USE_SDK)
          .advice()
          .probed();
  public static final Check WELL_KNOWN =
      LIST.declare("modern.well-known", "/.well-known/mcp.json is JSON")
          .expects("Where it is served, it is a JSON object. It is not in the specification.")
          .fix("Serve a JSON object there, or 404.")
          .source("A convention of some directories")
          .contract(Contract.OPERATIONS)
          .advice()
          .probed();
  public static final Check VERSION_REACHED =
      LIST.declare("modern.version-reached", "The chosen Worker version answered")
          .expects(
              "A reply shows the version id that the override header asked for. Cloudflare ignores"
                  + " an override silently where it cannot apply.")
          .fix(
              "Return the version metadata binding's id in a response header, or as the server's"
                  + " version.")
          .source("Cloudflare Workers docs, version overrides")
          .contract(Contract.OPERATIONS)
          .judged(Rule.of(Rule.Basis.VERSION).orAttested(null));

  private ModernChecks() {}

  static List<Check> all() {
    return LIST.all();
  }
}
