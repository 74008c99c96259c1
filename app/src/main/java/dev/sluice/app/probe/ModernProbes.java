package dev.sluice.app.probe;

import static java.util.stream.Collectors.toMap;

import dev.sluice.app.wire.Json;
import dev.sluice.app.wire.Mcp;
import dev.sluice.app.wire.Parallel;
import dev.sluice.app.wire.Reply;
import dev.sluice.app.wire.Request;
import dev.sluice.model.evidence.Outcome;
import dev.sluice.model.playbook.ModernChecks;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** Bends stateless requests, one rule at a time. Every name in them is made up. */
record ModernProbes(
    Contact contact, HeaderProbes headers, Supplier<Reply> listening, Supplier<Reply> withOldId) {
  private static final String FUTURE_VERSION = "2099-01-01";
  private static final List<String> REMOVED =
      List.of(
          "initialize", "ping", "logging/setLevel", "resources/subscribe", "resources/unsubscribe");

  List<Probe> probes() {
    return List.of(
        new Probe(ModernChecks.META, this::meta),
        new Probe(
            ModernChecks.CLIENT_INFO,
            () -> served("A request without clientInfo", withoutMeta("clientInfo"))),
        new Probe(ModernChecks.UNSUPPORTED_VERSION, this::unsupportedVersion),
        new Probe(ModernChecks.HEADERS_REQUIRED, this::headersRequired),
        new Probe(
            ModernChecks.VERSION_REQUIRED,
            () ->
                mismatch("A request without " + Mcp.VERSION, contact.plain().without(Mcp.VERSION))),
        new Probe(ModernChecks.HEADER_CASE, this::headerCase),
        new Probe(ModernChecks.BASE64, this::base64),
        new Probe(ModernChecks.UNKNOWN_METHOD, () -> notFound("sluice/made-up")),
        new Probe(
            ModernChecks.REMOVED_METHODS, () -> Seen.worst(Parallel.map(REMOVED, this::notFound))),
        new Probe(ModernChecks.UNKNOWN_NAMES, this::unknownNames),
        new Probe(ModernChecks.NO_SESSION, this::noSession),
        new Probe(ModernChecks.LISTEN, this::listen),
        new Probe(
            ModernChecks.MALFORMED,
            () ->
                Seen.expectStatus(
                    "A body that is not JSON", contact.send(contact.plain().withBody("{")), 400)),
        new Probe(ModernChecks.BATCH, this::batch),
        new Probe(ModernChecks.WELL_KNOWN, this::wellKnown));
  }

  private Seen meta() {
    return Seen.all(
        () ->
            invalid(
                "A request without _meta",
                contact.plain().editing(params -> params.remove("_meta"))),
        () -> invalid("A _meta without protocolVersion", withoutMeta("protocolVersion")),
        () -> invalid("A _meta without clientCapabilities", withoutMeta("clientCapabilities")));
  }

  private Seen unsupportedVersion() {
    Reply reply =
        contact.send(
            contact
                .plain()
                .with(Mcp.VERSION, FUTURE_VERSION)
                .editing(params ->
                    params
                        .withObjectProperty("_meta")
                        .put(Mcp.META + "protocolVersion", FUTURE_VERSION)));
    Seen refused =
        Seen.expectError("Version " + FUTURE_VERSION, reply, 400, Mcp.UNSUPPORTED_VERSION);
    JsonNode data = reply.error().path("data");
    boolean explained =
        Json.texts(data.path("supported")).contains(Mcp.MODERN)
            && Json.text(data.path("requested")).equals(FUTURE_VERSION);
    return refused.outcome() != Outcome.PASSED || explained
        ? refused
        : Seen.failed(
            "The -32022 error does not list the supported versions and the requested one.", reply);
  }

  private Seen headersRequired() {
    return Seen.all(
        () -> mismatch("A request without " + Mcp.METHOD, contact.plain().without(Mcp.METHOD)),
        () ->
            headers.whenNameArrives(() ->
                mismatch(
                    "A call without " + Mcp.NAME,
                    headers.madeUpCall(HeaderProbes.MADE_UP).without(Mcp.NAME))));
  }

  private Seen headerCase() {
    Request plain = contact.plain();
    Map<String, String> lower =
        plain.headers().entrySet().stream()
            .collect(
                toMap(header -> header.getKey().toLowerCase(Locale.ROOT), Map.Entry::getValue));
    return Seen.all(
        () -> served("A request with lower-case header names", plain.withHeaders(lower)),
        () ->
            mismatch(
                "A method in upper case",
                contact.plain().with(Mcp.METHOD, plain.rpcMethod().toUpperCase(Locale.ROOT))));
  }

  private Seen base64() {
    Request encoded = headers.madeUpCall(HeaderProbes.MADE_UP + "-é");
    return headers.whenNameArrives(() ->
        Seen.all(
            () ->
                Seen.expect(
                    "A name in base64",
                    contact.send(encoded),
                    "past the header check",
                    HeaderProbes::passedHeaderCheck),
            () ->
                mismatch(
                    "Another name in base64",
                    headers
                        .madeUpCall(HeaderProbes.MADE_UP)
                        .with(Mcp.NAME, Mcp.base64("sluice-other")))));
  }

  private Seen unknownNames() {
    return headers.whenNameArrives(() -> {
      Seen tool =
          Seen.expect(
              "A made-up tool",
              headers.madeUpReply().get(),
              "an error",
              reply ->
                  !reply.error().isMissingNode()
                      || reply.result().path("isError").asBoolean(false));
      if (!contact.capabilities().has("resources")) {
        return tool;
      }
      Reply resource =
          contact.send(
              contact.request("resources/read", Json.object().put("uri", "sluice://made-up")));
      return Seen.worst(
          List.of(
              tool,
              Seen.expect(
                  "A made-up resource",
                  resource,
                  "-32602",
                  reply -> reply.hasError(Mcp.INVALID_PARAMS))));
    });
  }

  private Seen noSession() {
    Reply carrying = withOldId.get();
    return Stream.of(contact.opening(), contact.control(), carrying)
        .filter(reply -> reply.successful() && !reply.header(Mcp.SESSION).isEmpty())
        .findFirst()
        .map(reply ->
            Seen.failed(
                "The reply to " + reply.request().rpcMethod() + " carries " + Mcp.SESSION + ".",
                reply))
        .orElseGet(() ->
            Seen.expect(
                "A request with a stray session id",
                carrying,
                "a result with no id of its own",
                Reply::served));
  }

  private Seen listen() {
    Reply reply = listening.get();
    boolean promised =
        contact
            .capabilities()
            .valueStream()
            .anyMatch(feature ->
                feature.path("listChanged").asBoolean(false)
                    || feature.path("subscribe").asBoolean(false));
    if (!promised && reply.hasError(Mcp.METHOD_NOT_FOUND)) {
      return Seen.notApplicable("The server advertises no notifications.", reply);
    }
    JsonNode params = reply.json().path("params");
    return Seen.expect(
        "subscriptions/listen",
        reply,
        "an acknowledgement first, with the subscription's id and only what was asked for",
        _ ->
            Json.text(reply.json().path("method"))
                    .equals("notifications/subscriptions/acknowledged")
                && params
                    .path("_meta")
                    .path(Mcp.META + "subscriptionId")
                    .equals(reply.request().message().path("id"))
                && params
                    .path("notifications")
                    .propertyStream()
                    .allMatch(kind ->
                        kind.getKey().equals("toolsListChanged")
                            || !kind.getValue().asBoolean(false)));
  }

  private Seen batch() {
    Request first = contact.plain();
    return Seen.expectStatus(
        "A batch",
        contact.send(first.withBody("[" + first.body() + "," + contact.plain().body() + "]")),
        400);
  }

  private Seen wellKnown() {
    Reply reply =
        contact.send(
            Request.of("GET", contact.url().resolve("/.well-known/mcp.json"))
                .with("Accept", "application/json")
                .auth(Request.Auth.GATEWAY_ONLY)
                .until(Request.Until.HEADERS));
    return reply.unobserved() || reply.successful()
        ? Seen.expect("/.well-known/mcp.json", reply, "a JSON object", got -> got.json().isObject())
        : Seen.notApplicable("It is not served: " + reply.status() + ".", reply);
  }

  private Request withoutMeta(String key) {
    return contact
        .plain()
        .editing(params -> params.withObjectProperty("_meta").remove(Mcp.META + key));
  }

  private Seen served(String sent, Request request) {
    return Seen.expect(sent, contact.send(request), "a result", Reply::served);
  }

  private Seen invalid(String sent, Request request) {
    return Seen.expectError(sent, contact.send(request), 400, Mcp.INVALID_PARAMS);
  }

  private Seen mismatch(String sent, Request request) {
    return Seen.expectError(sent, contact.send(request), 400, Mcp.HEADER_MISMATCH);
  }

  private Seen notFound(String method) {
    return Seen.expectError(
        method, contact.send(contact.request(method)), 404, Mcp.METHOD_NOT_FOUND);
  }
}
