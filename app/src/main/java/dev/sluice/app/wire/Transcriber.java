package dev.sluice.app.wire;

import static dev.sluice.model.text.Words.count;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.sluice.model.evidence.Digest;
import dev.sluice.model.evidence.Exchange;
import dev.sluice.model.evidence.Exchange.Header;
import dev.sluice.model.evidence.Transcript;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** Turns replies into the redacted exchanges that may be kept. */
final class Transcriber {
  private static final int BODY_CHARACTERS = 4000;
  private static final String NOT_KEPT = "(not kept: it holds secrets)";
  private static final List<String> SECRET_WORDS =
      List.of(
          "cookie",
          "token",
          "secret",
          "key",
          "auth",
          "jwt",
          "assertion",
          "credential",
          "signature",
          "session");
  private static final Set<String> PRIVATE_RESULTS =
      Set.of("tools/call", "resources/read", "prompts/get");

  private final Redactor redactor;
  private final List<Exchange> exchanges = new ArrayList<>();

  Transcriber(Redactor redactor) {
    this.redactor = redactor;
  }

  void record(Reply reply, List<Keyring.Secret> secrets, long millis) {
    Request request = reply.request();
    boolean own = request.auth() == Request.Auth.OWN;
    Stream<Header> sent =
        Stream.concat(
            request.headers().entrySet().stream()
                .map(header -> header(header.getKey(), header.getValue())),
            secrets.stream()
                .map(secret ->
                    new Header(
                        secret.header(),
                        secret.prefix() + (secret.variable() == null ? secret.value() : ""),
                        secret.variable())));
    List<Header> received =
        reply.headers().map().entrySet().stream()
            .flatMap(
                header -> header.getValue().stream().map(value -> header(header.getKey(), value)))
            .toList();
    var exchange =
        new Exchange(
            request.method(),
            redactor.redact(
                own
                    ? request.url().toString().replaceFirst("\\?.*", "?…")
                    : request.url().toString()),
            sent.toList(),
            own && !request.body().isEmpty() ? NOT_KEPT : redactor.redact(request.body()),
            reply.status(),
            received,
            body(reply),
            redactor.redact(reply.problem()),
            millis);
    synchronized (exchanges) {
      reply.place(exchanges.size());
      exchanges.add(exchange);
    }
  }

  Transcript transcript() {
    synchronized (exchanges) {
      return new Transcript(exchanges);
    }
  }

  private Header header(String name, String value) {
    String shown;
    if (name.equalsIgnoreCase(Mcp.SESSION)) {
      // Sluice's made-up id is no secret, and a copied command needs it whole.
      shown = Sessions.isMadeUp(value) ? value : Redactor.sessionLabel(value);
    } else if (isSecret(name.toLowerCase(Locale.ROOT)) && !name.startsWith("Mcp-Param-")) {
      shown = Redactor.HIDDEN;
    } else {
      shown =
          redactor.excerpt(
              name.equalsIgnoreCase("Location") ? value.replaceFirst("[?#].*", "?…") : value, 1000);
    }
    return new Header(redactor.redact(name), shown, null);
  }

  private static boolean isSecret(String header) {
    return !header.startsWith("www-authenticate")
        && !header.startsWith("access-control-")
        && SECRET_WORDS.stream().anyMatch(header::contains);
  }

  /** What a tool returns is the operator's data: only its errors are kept as text. */
  private String body(Reply reply) {
    if (reply.request().auth() == Request.Auth.OWN && reply.status() < 400) {
      return NOT_KEPT;
    }
    if (PRIVATE_RESULTS.contains(reply.request().rpcMethod()) && reply.successful()) {
      JsonNode result = reply.result();
      if (result.path("isError").asBoolean(false)) {
        return redactor.excerpt(result.toString(), BODY_CHARACTERS);
      }
      if (!reply.error().isMissingNode()) {
        return redactor.excerpt(reply.error().toString(), BODY_CHARACTERS);
      }
      byte[] bytes = reply.body().getBytes(UTF_8);
      String shape =
          result.isObject()
              ? "a result with " + String.join(", ", result.propertyNames())
              : "a body";
      return redactor.excerpt(
          "(not kept: %s; %s, SHA-256 %s)"
              .formatted(shape, count(bytes.length, "byte"), Digest.of(bytes).hex()),
          BODY_CHARACTERS);
    }
    if (reply.mediaType().equals("text/html")) {
      return "(an HTML page of %s, not kept: it may hold form secrets)"
          .formatted(count(reply.body().length(), "character"));
    }
    // Parsed and written again, so that a secret cannot hide behind unusual escapes.
    String text =
        reply.messages().isEmpty()
            ? reply.body()
            : reply.messages().stream().map(JsonNode::toString).collect(joining("\n"));
    return redactor.excerpt(text, BODY_CHARACTERS);
  }
}
