package dev.sluice.app.probe;

import dev.sluice.app.oauth.Challenge;
import dev.sluice.app.wire.Json;
import dev.sluice.app.wire.Mcp;
import dev.sluice.app.wire.Reply;
import dev.sluice.app.wire.Request;
import dev.sluice.model.endpoint.ToolCall;
import dev.sluice.model.text.Words;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * The only way to a real tool. It runs one that the operator named, and that no lane marks
 * destructive.
 */
record Toolbox(List<ToolCall> approved, Supplier<List<Offer>> offers) {

  /** Tests 1 and 2. */
  Seen canary(Contact contact, Offer offer) {
    if (approved.isEmpty()) {
      String suggested =
          offer.catalog(contact.wire().redactor()).stream()
              .flatMap(catalog -> catalog.suggestedCanaries().stream())
              .findFirst()
              .map(tool -> ", such as " + tool.name())
              .orElse("");
      return Seen.inconclusive(
          "No canary is named, so no tool was run. Name a read-only tool" + suggested + ".");
    }
    return with(
        approved.getFirst(),
        contact,
        offer,
        request -> judge(approved.getFirst().name(), contact, contact.send(request)));
  }

  /** Hands over the request for an approved tool, unless it must not be sent. */
  Seen with(ToolCall call, Contact contact, Offer offer, Function<Request, Seen> use) {
    if (destructive(call.name())) {
      return Seen.inconclusive(
          call.name() + " is marked destructive, so it was not run. Name a read-only tool.");
    }
    return offer.ofTools(_ ->
        offer
            .tool(call.name())
            .map(tool -> {
              ObjectNode arguments = Json.arguments(call.arguments());
              return use.apply(
                  contact.modern()
                      ? Mcp.modernCall(contact.url(), tool, arguments)
                      : contact.request("tools/call", Mcp.call(call.name(), arguments)));
            })
            .orElseGet(() ->
                offers.get().stream().anyMatch(other -> other.tool(call.name()).isPresent())
                    ? Seen.failed(call.name() + " is listed on another route, but not on this one.")
                    : Seen.inconclusive(
                        "The server lists no tool " + call.name() + ", so it was not run.")));
  }

  boolean destructive(String name) {
    return offers.get().stream()
        .flatMap(offer -> offer.tools().stream())
        .anyMatch(tool ->
            Json.text(tool.path("name")).equals(name)
                && tool.path("annotations").path("destructiveHint").asBoolean(false));
  }

  static Seen judge(String tool, Contact contact, Reply reply) {
    JsonNode result = reply.result();
    if (reply.status() == 401 || (reply.status() == 403 && Challenge.of(reply).bearer())) {
      return Seen.inconclusive(
          "%s is listed, but calling it needs authorization: it got %s."
              .formatted(tool, reply.describe()),
          reply);
    }
    if (!reply.served()) {
      Seen seen = Seen.expect("The call of " + tool, reply, "a result", Reply::served);
      return reply.hasError(Mcp.HEADER_MISMATCH)
          ? seen.because("A header was lost on the way.")
          : seen;
    }
    if (result.path("isError").asBoolean(false)) {
      return Seen.failed(
          "%s is listed, but reported an error: “%s”"
              .formatted(
                  tool,
                  contact
                      .wire()
                      .redactor()
                      .excerpt(Json.text(result.path("content").path(0).path("text")), 240)),
          reply);
    }
    String type = Json.text(result.path("resultType"));
    if (contact.modern() && !type.equals("complete")) {
      return Seen.failed(
          type.isEmpty()
              ? "The result of " + tool + " has no resultType."
              : "The result of %s is %s, not complete.".formatted(tool, Words.shorten(type, 40)),
          reply);
    }
    if (!result.path("content").isArray()) {
      return Seen.failed("The result of " + tool + " has no content list.", reply);
    }
    String lane =
        contact.modern()
            ? "the stateless lane"
            : contact.sessionful()
                ? "the sessionful lane"
                : "stateless compatibility, with no session";
    return Seen.passed(tool + " completed, served by " + lane + ".", reply);
  }
}
