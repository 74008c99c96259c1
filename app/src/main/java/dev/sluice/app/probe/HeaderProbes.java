package dev.sluice.app.probe;

import static java.util.Comparator.comparing;
import static java.util.function.Predicate.not;

import dev.sluice.app.wire.Json;
import dev.sluice.app.wire.Mcp;
import dev.sluice.app.wire.Parallel;
import dev.sluice.app.wire.ParamHeader;
import dev.sluice.app.wire.Reply;
import dev.sluice.app.wire.Request;
import dev.sluice.model.endpoint.ToolCall;
import dev.sluice.model.evidence.Outcome;
import dev.sluice.model.playbook.EdgeChecks;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Supplier;
import tools.jackson.databind.JsonNode;

/**
 * Whether each MCP header reaches the server. A lenient server serves a request that lacks one, so
 * arrival shows only when a wrong value is refused.
 */
record HeaderProbes(
    Contact contact, Supplier<Offer> offer, Toolbox toolbox, Supplier<Reply> madeUpReply) {
  static final String MADE_UP = "sluice-made-up-tool";

  static HeaderProbes on(Contact contact, Supplier<Offer> offer, Toolbox toolbox) {
    return new HeaderProbes(
        contact, offer, toolbox, Once.of(() -> contact.send(madeUpCall(contact, MADE_UP))));
  }

  List<Probe> probes() {
    return List.of(
        new Probe(
            EdgeChecks.HEADER_VERSION,
            () -> wrong(Mcp.VERSION, contact.plain().with(Mcp.VERSION, Mcp.LEGACY))),
        new Probe(
            EdgeChecks.HEADER_METHOD,
            () -> wrong(Mcp.METHOD, contact.plain().with(Mcp.METHOD, "prompts/list"))),
        new Probe(EdgeChecks.HEADER_NAME, this::name),
        new Probe(EdgeChecks.HEADER_PARAMS, () -> offer.get().ofTools(this::params)));
  }

  Request madeUpCall(String name) {
    return madeUpCall(contact, name);
  }

  private static Request madeUpCall(Contact contact, String name) {
    return contact.request("tools/call", Mcp.call(name, Json.object()));
  }

  static boolean passedHeaderCheck(Reply reply) {
    return reply.served()
        || (!reply.error().isMissingNode() && !reply.hasError(Mcp.HEADER_MISMATCH));
  }

  /** Probes that need Mcp-Name have no control while it is lost. */
  Seen whenNameArrives(Supplier<Seen> probe) {
    Reply control = madeUpReply.get();
    return passedHeaderCheck(control)
        ? probe.get()
        : Seen.unseen("Its control, a call with the right " + Mcp.NAME + ",", control);
  }

  private Seen name() {
    Seen right = right(Mcp.NAME, madeUpReply.get());
    return right.outcome() == Outcome.PASSED
        ? wrong(Mcp.NAME, madeUpCall(MADE_UP).with(Mcp.NAME, "sluice-other"))
            .with(madeUpReply.get())
        : right;
  }

  private Seen params(List<JsonNode> tools) {
    var declaring = new TreeMap<String, List<JsonNode>>(String.CASE_INSENSITIVE_ORDER);
    tools.forEach(tool ->
        ParamHeader.declaredBy(tool)
            .forEach(param ->
                declaring.computeIfAbsent(param.header(), _ -> new ArrayList<>()).add(tool)));
    return declaring.isEmpty()
        ? Seen.notApplicable("No tool declares one.")
        : Seen.worst(
            Parallel.map(
                declaring.entrySet(), header -> param(header.getKey(), header.getValue())));
  }

  private Seen param(String header, List<JsonNode> tools) {
    for (ToolCall call : toolbox.approved()) {
      Optional<String> value =
          offer.get().tool(call.name()).stream()
              .flatMap(tool -> ParamHeader.declaredBy(tool).stream())
              .filter(param -> param.header().equalsIgnoreCase(header))
              .findFirst()
              .flatMap(param -> param.valueIn(Json.arguments(call.arguments())));
      if (value.isPresent() && !toolbox.destructive(call.name())) {
        return whenNameArrives(() ->
            toolbox.with(
                call, contact, offer.get(), request -> carried(header, value.get(), request)));
      }
    }
    List<String> safe =
        tools.stream()
            .sorted(
                comparing(tool -> !tool.path("annotations").path("readOnlyHint").asBoolean(false)))
            .map(tool -> Json.text(tool.path("name")))
            .filter(not(toolbox::destructive))
            .toList();
    return Seen.inconclusive(
        safe.isEmpty()
            ? "Only destructive tools declare %s, so its arrival can only be attested."
                .formatted(header)
            : "No approved tool carries %s. Approve %s, with a value for that argument."
                .formatted(header, safe.getFirst()));
  }

  private Seen carried(String header, String value, Request request) {
    Seen right = right(header, contact.send(request));
    if (right.outcome() != Outcome.PASSED) {
      return right;
    }
    return Seen.all(
        () -> wrong(header, request.with(header, "sluice-other")),
        () -> refused("A call without " + header, request.without(header)),
        () ->
            refused(
                "Broken base64 in " + header,
                request.with(header, Mcp.base64(value).replace("?base64?", "?base64?!!"))),
        () ->
            Seen.expect(
                "The right value in base64",
                contact.send(request.with(header, Mcp.base64(value))),
                "past the header check",
                HeaderProbes::passedHeaderCheck),
        () -> right);
  }

  private static Seen right(String header, Reply reply) {
    if (reply.hasError(Mcp.HEADER_MISMATCH)) {
      return Seen.failed(
          "%s was sent, but was lost on the way: the call got %s."
              .formatted(header, reply.describe()),
          reply);
    }
    return passedHeaderCheck(reply)
        ? Seen.passed("The right " + header + " was taken.", reply)
        : Seen.unseen("A call with the right " + header, reply);
  }

  private Seen wrong(String header, Request request) {
    return refused("A wrong " + header, request)
        .because(header + " is lost on the way, or is never compared with the body.");
  }

  /** A gateway that checks headers itself owes only the status. */
  private Seen refused(String sent, Request request) {
    return Seen.expect(
        sent,
        contact.send(request),
        "400 for the mismatch",
        reply ->
            reply.status() == 400 && (reply.hasError(Mcp.HEADER_MISMATCH) || !reply.jsonRpc()));
  }
}
