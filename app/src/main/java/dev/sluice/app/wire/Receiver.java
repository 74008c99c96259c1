package dev.sluice.app.wire;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.net.http.HttpHeaders;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodySubscriber;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.Flow;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.core.exc.StreamConstraintsException;
import tools.jackson.databind.JsonNode;

/** Takes in one reply without blocking a thread, so that a deadline can end it at any point. */
final class Receiver implements BodySubscriber<Boolean> {
  static final int BODY_BYTES = 16 << 20;
  private static final int KEPT_MESSAGES = 100;

  /** Completes when the request has what it waits for, which may be before the body ends. */
  final CompletableFuture<Boolean> enough = new CompletableFuture<>();

  final CompletableFuture<Boolean> begun = new CompletableFuture<>();

  /** Completes when the body has arrived to its end, and never for one that failed. */
  final CompletableFuture<Boolean> complete = new CompletableFuture<>();

  private final CompletableFuture<Boolean> ended = new CompletableFuture<>();
  private final Request request;
  private final ByteArrayOutputStream body = new ByteArrayOutputStream();
  private final List<JsonNode> messages = new ArrayList<>();
  private int status;
  private HttpHeaders headers = HttpHeaders.of(Map.of(), (_, _) -> true);
  private @Nullable EventStream events;
  private Ending ending = Ending.DONE;
  private String problem = "";
  private String unparsed = "";

  Receiver(Request request) {
    this.request = request;
  }

  synchronized Receiver begin(HttpResponse.ResponseInfo head) {
    status = head.statusCode();
    headers = head.headers();
    if (Reply.mediaType(headers).equals(Reply.SSE)) {
      events = new EventStream(data -> take(data.getBytes(UTF_8)));
      if (request.until() == Request.Until.HEADERS) {
        enough.complete(true);
      }
    }
    begun.complete(true);
    return this;
  }

  @Override
  public void onSubscribe(Flow.Subscription subscription) {
    subscription.request(Long.MAX_VALUE);
  }

  @Override
  public synchronized void onNext(List<ByteBuffer> buffers) {
    for (ByteBuffer buffer : buffers) {
      if (body.size() + buffer.remaining() > BODY_BYTES) {
        stop(Ending.OVER_LIMIT, "the reply is over the limit of 16 MiB");
      }
      if (enough.isDone()) {
        return;
      }
      byte[] bytes = new byte[buffer.remaining()];
      buffer.get(bytes);
      body.writeBytes(bytes);
      if (events != null) {
        events.feed(bytes);
      }
    }
  }

  @Override
  public synchronized void onComplete() {
    if (events == null && body.size() > 0) {
      take(body.toByteArray());
    }
    if (events != null && events.resumable() && request.message().has("id")) {
      stop(Ending.CLOSED, "the stream closed before its result, for the client to resume it");
    }
    enough.complete(true);
    complete.complete(true);
    ended.complete(true);
  }

  @Override
  public void onError(Throwable failure) {
    ended.completeExceptionally(failure);
  }

  @Override
  public CompletionStage<Boolean> getBody() {
    return ended;
  }

  /** Ends the wait, unless it has ended already. */
  synchronized void stop(Ending how, String why) {
    if (!enough.isDone()) {
      ending = how;
      problem = why;
      enough.complete(true);
    }
  }

  synchronized boolean streaming() {
    return events != null;
  }

  synchronized Reply reply(Redactor redactor) {
    return new Reply(
        request,
        status,
        headers,
        body.toString(UTF_8),
        List.copyOf(messages),
        unparsed,
        ending,
        problem,
        redactor);
  }

  private void take(byte[] json) {
    if (enough.isDone()) {
      return;
    }
    try {
      JsonNode message = Json.MAPPER.readTree(json);
      boolean wanted =
          request.answeredBy(message) || request.until() == Request.Until.FIRST_MESSAGE;
      if (wanted || messages.size() < KEPT_MESSAGES) {
        messages.add(message);
      }
      if (wanted) {
        enough.complete(true);
      }
    } catch (StreamConstraintsException e) {
      stop(Ending.OVER_LIMIT, "the reply is over a JSON limit, such as a depth of " + Json.DEPTH);
    } catch (JacksonException e) {
      // The parser's own message quotes the body, which may be a tool's private result.
      unparsed =
          e.getOriginalMessage().startsWith("Duplicate")
              ? "JSON with a repeated key"
              : "a body that is not JSON";
    }
  }
}
