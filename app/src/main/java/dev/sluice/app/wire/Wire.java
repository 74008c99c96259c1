package dev.sluice.app.wire;

import static java.util.stream.Collectors.toMap;

import dev.sluice.model.endpoint.ProbeSettings;
import dev.sluice.model.evidence.Transcript;
import dev.sluice.model.text.Times;
import java.net.ConnectException;
import java.net.ProtocolException;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.nio.channels.UnresolvedAddressException;
import java.time.Duration;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javax.net.ssl.SSLException;

/** One run's line to an endpoint: its limits, its transcript, and the sessions that it must end. */
public final class Wire {
  private static final int IN_FLIGHT = 8;
  private static final int RESENDS = 2;

  /** A stream that has given its result usually ends at once, which keeps its connection usable. */
  private static final Duration STREAM_GRACE = Duration.ofMillis(50);

  private final HttpClient client;
  private final Duration timeout;
  private final Map<String, String> fixedHeaders;
  private final Redactor redactor = new Redactor();
  private final Transcriber transcriber = new Transcriber(redactor);
  private final Sessions sessions = new Sessions();
  private final Semaphore slots = new Semaphore(IN_FLIGHT, true);
  private final CompletableFuture<Boolean> cancelled = new CompletableFuture<>();
  private final Queue<CompletableFuture<?>> handshakes = new ConcurrentLinkedQueue<>();
  private volatile Keyring keyring;

  public Wire(HttpClient client, ProbeSettings settings, Keyring keyring) {
    this.client = client;
    this.keyring = keyring;
    timeout = settings.timeout();
    String version = settings.workerVersion();
    fixedHeaders =
        version == null
            ? Map.of("User-Agent", Product.AGENT)
            : Map.of(
                "User-Agent",
                Product.AGENT,
                "Cloudflare-Workers-Version-Overrides",
                version.replace("=", "=\"") + "\"");
    keyring.teach(redactor);
  }

  public Duration timeout() {
    return timeout;
  }

  public Redactor redactor() {
    return redactor;
  }

  public Keyring keyring() {
    return keyring;
  }

  public void use(Keyring next) {
    next.teach(redactor);
    keyring = next;
  }

  public Transcript transcript() {
    return transcriber.transcript();
  }

  public Duration took(Reply reply) {
    return Duration.ofMillis(transcript().exchanges().get(reply.position()).millis());
  }

  /** Runs the work, and cancels what is in flight if this thread is interrupted meanwhile. */
  public <T> T untilInterrupted(Supplier<T> work) {
    CompletableFuture<T> running = Parallel.start(work);
    try {
      running.get();
    } catch (InterruptedException e) {
      cancelled.complete(true);
      Thread.currentThread().interrupt();
    } catch (ExecutionException _) {
      // Thrown again below, as itself.
    }
    return Parallel.result(running);
  }

  /**
   * Waits for something that is no request, such as a person. False on a cancel, or at the limit.
   */
  public boolean await(CompletableFuture<?> event, Duration limit) {
    return waited(CompletableFuture.anyOf(event, cancelled), limit) && event.isDone();
  }

  /** Never throws for what the network or the server does: the reply says how it ended. */
  public Reply send(Request request) {
    return send(request, cancelled);
  }

  /** Ends every session opened so far, even after a cancel. Returns each one's reply, by its id. */
  public Map<String, Reply> endSessions() {
    handshakes.forEach(CompletableFuture::join);
    return Parallel.map(
            sessions.takeAll().entrySet(),
            session ->
                Map.entry(session.getKey(), send(session.getValue(), new CompletableFuture<>())))
        .stream()
        .collect(toMap(Map.Entry::getKey, Map.Entry::getValue));
  }

  private Reply send(Request plain, CompletableFuture<Boolean> abort) {
    var headers = new LinkedHashMap<>(fixedHeaders);
    headers.putAll(plain.headers());
    Request request = plain.withHeaders(headers);
    List<Keyring.Secret> secrets = keyring.headersFor(request);
    slots.acquireUninterruptibly();
    try {
      long start = System.nanoTime();
      Reply reply = persist(request, secrets, abort, start);
      transcriber.record(reply, secrets, Duration.ofNanos(System.nanoTime() - start).toMillis());
      return reply;
    } finally {
      slots.release();
    }
  }

  private Reply persist(
      Request request, List<Keyring.Secret> secrets, CompletableFuture<Boolean> abort, long start) {
    Duration allowed =
        request.patience() == null
            ? timeout
            : Collections.min(List.of(timeout, request.patience()));
    for (int attempt = 0; ; attempt++) {
      Reply reply =
          attempt(request, secrets, abort, allowed, allowed.minusNanos(System.nanoTime() - start));
      // A pooled connection may close just as it is reused, before the server has read a byte.
      if (reply.status() == 0 && reply.ending() == Ending.CLOSED && attempt < RESENDS) {
        continue;
      }
      Duration pause = Duration.ofMillis(200L << Math.min(attempt, 6));
      if (reply.header("Retry-After").matches("[1-9]\\d{0,8}")) {
        pause = Duration.ofSeconds(Long.parseLong(reply.header("Retry-After")));
      }
      if (reply.status() != 429
          || pause.compareTo(allowed.minusNanos(System.nanoTime() - start)) >= 0
          || waited(abort, pause)) {
        return reply;
      }
    }
  }

  private Reply attempt(
      Request request,
      List<Keyring.Secret> secrets,
      CompletableFuture<Boolean> abort,
      Duration allowed,
      Duration left) {
    var receiver = new Receiver(request);
    if (abort.isDone()) {
      receiver.stop(Ending.CANCELLED, "the run was cancelled");
      return receiver.reply(redactor);
    }
    CompletableFuture<?> exchange =
        client.sendAsync(
            build(request, secrets),
            head -> {
              sessions.note(request, head.headers(), redactor);
              return receiver.begin(head);
            });
    // The JDK completes its own future on the common pool, which may be busy.
    CompletableFuture<?> over =
        CompletableFuture.anyOf(
            receiver.complete,
            exchange.handle((_, failure) -> failure == null || fail(receiver, failure)));
    if (!waited(CompletableFuture.anyOf(receiver.enough, over, abort), left)) {
      receiver.stop(
          Ending.TIMED_OUT,
          (receiver.streaming()
                  ? "the stream stayed open with no result for "
                  : receiver.begun.isDone()
                      ? "the body did not end within "
                      : "nothing came within ")
              + Times.about(allowed));
    }
    receiver.stop(Ending.CANCELLED, "the run was cancelled");
    Reply reply = receiver.reply(redactor);
    // Once a reply is complete its connection may be carrying another request.
    Runnable hangUp =
        () -> {
          if (!receiver.complete.isDone()) {
            exchange.cancel(true);
          }
        };
    if (request.rpcMethod().equals("initialize") && !receiver.begun.isDone()) {
      // Hanging up now would lose the id of a session that the server may still open.
      Duration rest = timeout.minus(reply.ending() == Ending.TIMED_OUT ? allowed : Duration.ZERO);
      handshakes.add(
          Parallel.start(() -> waited(CompletableFuture.anyOf(receiver.begun, over), rest))
              .thenRun(hangUp));
    } else if (reply.ending() != Ending.DONE
        || request.until() != Request.Until.RESPONSE
        || !waited(over, STREAM_GRACE)) {
      hangUp.run();
    }
    return reply;
  }

  private static HttpRequest build(Request request, List<Keyring.Secret> secrets) {
    HttpRequest.Builder builder =
        HttpRequest.newBuilder(request.url())
            .method(
                request.method(),
                request.body().isEmpty()
                    ? HttpRequest.BodyPublishers.noBody()
                    : HttpRequest.BodyPublishers.ofString(request.body()));
    request.headers().forEach(builder::setHeader);
    secrets.forEach(secret -> builder.setHeader(secret.header(), secret.prefix() + secret.value()));
    return builder.build();
  }

  private static boolean fail(Receiver receiver, Throwable failure) {
    List<Throwable> causes =
        Stream.iterate(failure, Objects::nonNull, Throwable::getCause).toList();
    String detail =
        causes.reversed().stream()
            .map(Throwable::getMessage)
            .filter(Objects::nonNull)
            .findFirst()
            .orElse("no reason given");
    if (causes.stream().anyMatch(UnresolvedAddressException.class::isInstance)) {
      receiver.stop(Ending.UNREACHABLE, "the host name does not resolve");
    } else if (causes.stream().anyMatch(ConnectException.class::isInstance)) {
      receiver.stop(Ending.UNREACHABLE, "the connection was refused, or the host is unreachable");
    } else if (causes.stream().anyMatch(SSLException.class::isInstance)) {
      receiver.stop(Ending.UNREACHABLE, "TLS failed (" + detail + ")");
    } else if (causes.stream().anyMatch(ProtocolException.class::isInstance)) {
      receiver.stop(Ending.UNREACHABLE, "the answer is not HTTP/1.1");
    } else {
      receiver.stop(Ending.CLOSED, "the connection closed before the reply was complete");
    }
    return false;
  }

  private static boolean waited(CompletableFuture<?> event, Duration limit) {
    return event
        .handle((_, _) -> true)
        .completeOnTimeout(false, limit.toNanos(), TimeUnit.NANOSECONDS)
        .join();
  }
}
