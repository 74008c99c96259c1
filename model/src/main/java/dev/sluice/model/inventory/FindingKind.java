package dev.sluice.model.inventory;

/**
 * The kinds of thing that a scan finds, each with what to do instead: first the MCP migration's,
 * then the AI SDK's.
 */
public enum FindingKind {
  MCP_AGENT(
      Impact.INVENTORY,
      "An McpAgent keeps one Durable Object for each session.",
      "Move its tools, prompts and resources into a server factory for createMcpHandler. Classify"
          + " its state first."),
  WORKER_TRANSPORT(
      Impact.KEEPS_LANE,
      "WorkerTransport is the sessionful v1 transport.",
      "Serve a server factory through createMcpHandler."),
  V1_HANDLER(
      Impact.INVENTORY,
      "A server instance is passed where a factory belongs, which selects the v1 handler.",
      "Pass a function that builds an SDK v2 server for each request."),
  FUNCTION_EXPORT(
      Impact.INVENTORY,
      "The callable handler is the default export, which Wrangler takes for an entrypoint class.",
      "Export an object whose fetch calls the handler."),
  SESSION_ID(
      Impact.KEEPS_LANE,
      "The code makes or reads an MCP session id. Stateless requests have none.",
      "Key on the authenticated user, or on a handle that a tool returns and takes."),
  SESSION_STATE(
      Impact.KEEPS_LANE,
      "State lives in the session's object, and goes with it.",
      "Keep it in storage keyed by user or by an explicit handle."),
  STANDALONE_STREAM(
      Impact.KEEPS_LANE,
      "Messages are pushed on the session's GET stream, which is gone.",
      "Publish changes to subscriptions/listen; send progress on the request's own stream."),
  SESSION_DELETE(
      Impact.KEEPS_LANE,
      "Clean-up runs when a client ends its session. Stateless clients never do.",
      "Let the resource expire, or offer a tool that releases it."),
  REPLAY(
      Impact.KEEPS_LANE,
      "Streams resume from Last-Event-ID, which is gone.",
      "Make the call safe to repeat, or return a handle to poll."),
  SAMPLING(
      Impact.KEEPS_LANE,
      "The server asks the client's model in the middle of a call.",
      "Return an input-required result, or call a model directly."),
  ROOTS(
      Impact.KEEPS_LANE,
      "The server asks the client for its roots in the middle of a call.",
      "Return an input-required result, or take the paths as arguments."),
  ELICITATION(
      Impact.KEEPS_LANE,
      "The server asks the user in the middle of a call.",
      "Return an input-required result, and continue when the client calls again."),
  HTTP_SSE(
      Impact.KEEPS_LANE,
      "The deprecated HTTP+SSE transport holds a session for each stream.",
      "Move its clients to Streamable HTTP."),
  HANDSHAKE_STATE(
      Impact.KEEPS_LANE,
      "The code reads what the client said in initialize, which stateless requests never send.",
      "Read each request's own _meta, and take a missing capability for a no."),
  UNGUARDED_LEGACY_LANE(
      Impact.INVENTORY,
      "The legacy side of the isLegacyRequest fork checks neither Origin nor Host.",
      "Check both before the fork."),
  WILDCARD_ORIGIN(
      Impact.INVENTORY,
      "Every Origin is allowed, so any web page can call the server.",
      "List the approved hostnames."),
  STORED_CLIENT_SESSION(
      Impact.INVENTORY,
      "The Agents MCP client stores session ids, so test 7 applies.",
      "Upgrade the client, and report interrupted calls as lost."),
  V1_ONLY(
      Impact.KEEPS_LANE,
      "A dependency can only build a v1 server.",
      "Keep a separate v1 route until it can build a v2 server."),
  OTHER(
      Impact.KEEPS_LANE,
      "Something else depends on the session.",
      "Carry it in the request, or keep it in storage."),
  REMOVED_API(
      Impact.BREAKS, "AI SDK 7 no longer has this.", "Use the replacement that the finding names."),
  COMMONJS(Impact.BREAKS, "AI SDK 7 is an ES module only.", "Load it with import."),
  SYSTEM_MESSAGE(
      Impact.BREAKS,
      "AI SDK 7 rejects a system message among the messages.",
      "Pass its text as instructions."),
  SYSTEM_ALLOWED(
      Impact.CHANGES_MEANING,
      "Whoever can add to these messages can set the system prompt.",
      "Allow it only for messages that no user can write or edit."),
  PREPARE_STEP(
      Impact.CHANGES_MEANING,
      "The instructions and messages that prepareStep returns now carry into later steps.",
      "Return what each step needs, from initialInstructions, initialMessages and"
          + " responseMessages."),
  ON_CHUNK(
      Impact.CHANGES_MEANING,
      "onChunk now gets every part, including start, finish, abort and error, and this handler does"
          + " not keep to named types.",
      "Act only on the part types that it expects."),
  ALL_STEPS(
      Impact.CHANGES_MEANING,
      "This was the last step's, and is now the total of all steps.",
      "Read it from finalStep if you mean the last step alone."),
  STEP_MESSAGES(
      Impact.CHANGES_MEANING,
      "A step's response.messages no longer holds the earlier steps' messages.",
      "Read the result's responseMessages for all of them."),
  RAW_BODY(
      Impact.CHANGES_MEANING,
      "Request and response bodies are now left out of results.",
      "Ask for them with the include option."),
  TELEMETRY(
      Impact.CHANGES_MEANING,
      "Spans now need a registered integration, and with one every call is traced.",
      "Register @ai-sdk/otel, and turn off the calls that must not be traced."),
  PROVIDER_DEFAULT(
      Impact.CHANGES_MEANING,
      "A default of a provider or a transport has changed.",
      "Set it yourself if you rely on the old one."),
  DEPRECATED_API(
      Impact.DEPRECATED,
      "This still works in AI SDK 7, and will go in a later version.",
      "Use the replacement that the finding names.");

  private final Impact impact;
  private final String explanation;
  private final String replacement;

  FindingKind(Impact impact, String explanation, String replacement) {
    this.impact = impact;
    this.explanation = explanation;
    this.replacement = replacement;
  }

  public Impact impact() {
    return impact;
  }

  public String explanation() {
    return explanation;
  }

  public String replacement() {
    return replacement;
  }
}
