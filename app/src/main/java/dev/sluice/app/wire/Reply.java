package dev.sluice.app.wire;

import java.net.http.HttpHeaders;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.MissingNode;

/** What came back. Its text is raw: only {@link #describe} and the transcript are redacted. */
public final class Reply {
  public static final String SSE = "text/event-stream";
  private static final String JSON = "application/json";
  private static final Pattern TITLE =
      Pattern.compile("(?is)<title[^>]{0,200}>([^<]{1,500})</title>");

  private final Request request;
  private final int status;
  private final HttpHeaders headers;
  private final String body;
  private final List<JsonNode> messages;
  private final String unparsed;
  private final Ending ending;
  private final String problem;
  private final Redactor redactor;
  private int position;

  Reply(
      Request request,
      int status,
      HttpHeaders headers,
      String body,
      List<JsonNode> messages,
      String unparsed,
      Ending ending,
      String problem,
      Redactor redactor) {
    this.request = request;
    this.status = status;
    this.headers = headers;
    this.body = body;
    this.messages = messages;
    this.unparsed = unparsed;
    this.ending = ending;
    this.problem = problem;
    this.redactor = redactor;
  }

  static String mediaType(HttpHeaders headers) {
    return headers
        .firstValue("Content-Type")
        .orElse("")
        .split(";", 2)[0]
        .strip()
        .toLowerCase(Locale.ROOT);
  }

  public Request request() {
    return request;
  }

  /** 0 when no reply came. */
  public int status() {
    return status;
  }

  public HttpHeaders headers() {
    return headers;
  }

  public String header(String name) {
    return String.join(", ", headers.allValues(name));
  }

  public String mediaType() {
    return mediaType(headers);
  }

  public String body() {
    return body;
  }

  public List<JsonNode> messages() {
    return messages;
  }

  public Ending ending() {
    return ending;
  }

  String problem() {
    return problem;
  }

  /** Its place in the run's transcript. */
  public int position() {
    return position;
  }

  void place(int inTranscript) {
    position = inTranscript;
  }

  public boolean successful() {
    return status / 100 == 2;
  }

  /** Whether the network, a limit or an overloaded hop kept the server's answer from Sluice. */
  public boolean unobserved() {
    return ending != Ending.DONE
        || status == 429
        || status == 408
        || (status >= 502 && error().isMissingNode());
  }

  /** The body as one JSON value, or a missing node. */
  public JsonNode json() {
    return messages.isEmpty() ? MissingNode.getInstance() : messages.getFirst();
  }

  /** The result, if this is a well-formed answer to the very request; otherwise a missing node. */
  public JsonNode result() {
    JsonNode answer = answer();
    boolean sound =
        status == 200
            && typed()
            && !answer.has("error")
            && Json.text(answer.path("jsonrpc")).equals("2.0")
            && answer.path("result").isObject();
    return sound ? answer.path("result") : MissingNode.getInstance();
  }

  public boolean served() {
    return result().isObject();
  }

  /** A JSON-RPC error, whatever its id: stock transports refuse with a null one. */
  public JsonNode error() {
    return messages.stream()
        .map(message -> message.path("error"))
        .filter(error -> error.path("code").isIntegralNumber())
        .findFirst()
        .orElse(MissingNode.getInstance());
  }

  public boolean hasError(int code) {
    return error().path("code").asInt(0) == code;
  }

  /** A protocol error in full: this status, this code, and the request's own id. */
  public boolean is(int httpStatus, int code) {
    return status == httpStatus && hasError(code) && answer().has("error");
  }

  /** Whether anything in it came from a JSON-RPC server. */
  public boolean jsonRpc() {
    return messages.stream().anyMatch(message -> message.has("jsonrpc"));
  }

  private JsonNode answer() {
    return messages.stream()
        .filter(request::answeredBy)
        .findFirst()
        .orElse(MissingNode.getInstance());
  }

  private boolean typed() {
    return mediaType().equals(JSON) || mediaType().equals(SSE);
  }

  /** What came, redacted, as the object of "got". */
  public String describe() {
    if (status == 0) {
      return "no reply: " + redactor.excerpt(problem, 200);
    }
    if (ending != Ending.DONE) {
      return status + ", but " + problem;
    }
    if (served()) {
      return "200 and "
          + (headers.firstValue(Mcp.SESSION).isPresent() && request.rpcMethod().equals("initialize")
              ? "a new session"
              : "a result");
    }
    if (!error().isMissingNode()) {
      return "%d and error %s “%s”"
          .formatted(
              status,
              error().path("code"),
              redactor.excerpt(Json.text(error().path("message")), 240));
    }
    if (status / 100 == 3) {
      return status
          + ", a redirect to "
          + redactor.excerpt(header("Location").replaceFirst("[?#].*", ""), 200);
    }
    if (mediaType().equals("text/html")) {
      return status
          + " and an HTML page"
          + TITLE
              .matcher(body)
              .results()
              .findFirst()
              .map(title -> " “" + redactor.excerpt(title.group(1).strip(), 80) + "”")
              .orElse("");
    }
    return successful() && request.message().has("id")
        ? status + " with " + flaw()
        : String.valueOf(status);
  }

  private String flaw() {
    if (!unparsed.isEmpty()) {
      return unparsed;
    }
    if (answer().isMissingNode()) {
      return messages.stream().anyMatch(message -> message.has("result"))
          ? "a result for another request id"
          : "no JSON-RPC response";
    }
    return typed()
        ? "a malformed JSON-RPC response"
        : "the content type '" + redactor.excerpt(mediaType(), 60) + "'";
  }
}
