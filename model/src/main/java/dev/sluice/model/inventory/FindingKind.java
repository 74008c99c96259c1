package dev.sluice.model.inventory;

/** The kinds of thing an inventory holds, each with its stateless replacement. */
public enum FindingKind {
  MCP_AGENT(
      false,
      "An McpAgent keeps one Durable Object for each session.",
      "Move its tools, prompts and resources into a server factory for createMcpHandler. Classify"
          + " its state first."),
  WORKER_TRANSPORT(
      true,
      "WorkerTransport is the sessionful v1 transport.",
      "Serve a server factory through createMcpHandler."),
  V1_HANDLER(
      false,
      "A server instance is passed where a factory belongs, which selects the v1 handler.",
      "Pass a function that builds an SDK v2 server for each request."),
  FUNCTION_EXPORT(
      false,
      "The callable handler is the default export, which Wrangler takes for an entrypoint class.",
      "Export an object whose fetch calls the handler."),
  SESSION_ID(
      true,
      "The code makes or reads an MCP session id. Stateless requests have none.",
      "Key on the authenticated user, or on a handle that a tool returns and takes."),
  SESSION_STATE(
      true,
      "State lives in the session's object, and goes with it.",
      "Keep it in storage keyed by user or by an explicit handle."),
  STANDALONE_STREAM(
      true,
      "Messages are pushed on the session's GET stream, which is gone.",
      "Publish changes to subscriptions/listen; send progress on the request's own stream."),
  SESSION_DELETE(
      true,
      "Clean-up runs when a client ends its session. Stateless clients never do.",
      "Let the resource expire, or offer a tool that releases it."),
  REPLAY(
      true,
      "Streams resume from Last-Event-ID, which is gone.",
      "Make the call safe to repeat, or return a handle to poll."),
  SAMPLING(
      true,
      "The server asks the client's model in the middle of a call.",
      "Return an input-required result, or call a model directly."),
  ROOTS(
      true,
      "The server asks the client for its roots in the middle of a call.",
      "Return an input-required result, or take the paths as arguments."),
  ELICITATION(
      true,
      "The server asks the user in the middle of a call.",
      "Return an input-required result, and continue when the client calls again."),
  HTTP_SSE(
      true,
      "The deprecated HTTP+SSE transport holds a session for each stream.",
      "Move its clients to Streamable HTTP."),
  HANDSHAKE_STATE(
      true,
      "The code reads what the client said in initialize, which stateless requests never send.",
      "Read each request's own _meta, and take a missing capability for a no."),
  UNGUARDED_LEGACY_LANE(
      false,
      "The legacy side of the isLegacyRequest fork checks neither Origin nor Host.",
      "Check both before the fork."),
  WILDCARD_ORIGIN(
      false,
      "Every Origin is allowed, so any web page can call the server.",
      "List the approved hostnames."),
  STORED_CLIENT_SESSION(
      false,
      "The Agents MCP client stores session ids, so test 7 applies.",
      "Upgrade the client, and report interrupted calls as lost."),
  V1_ONLY(
      true,
      "A dependency can only build a v1 server.",
      "Keep a separate v1 route until it can build a v2 server."),
  OTHER(
      true,
      "Something else depends on the session.",
      "Carry it in the request, or keep it in storage.");

  private final boolean keepsLane;
  private final String explanation;
  private final String replacement;

  FindingKind(boolean keepsLane, String explanation, String replacement) {
    this.keepsLane = keepsLane;
    this.explanation = explanation;
    this.replacement = replacement;
  }

  /** Whether a legacy lane must stay while this is in use. */
  public boolean keepsLane() {
    return keepsLane;
  }

  public String explanation() {
    return explanation;
  }

  public String replacement() {
    return replacement;
  }
}
