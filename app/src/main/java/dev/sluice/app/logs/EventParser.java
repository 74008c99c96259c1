package dev.sluice.app.logs;

import dev.sluice.app.logs.LogEvent.Role;
import dev.sluice.app.wire.Mcp;
import dev.sluice.app.wire.Reply;
import dev.sluice.model.traffic.LogFormat;
import java.util.HexFormat;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.json.JsonFactory;

/** Reads one JSON event of any known format, skipping all that Sluice has no use for. */
final class EventParser {
  static final JsonFactory JSON =
      JsonFactory.builder()
          // A switch on an interned name need not compare its characters.
          .enable(JsonFactory.Feature.INTERN_PROPERTY_NAMES)
          .streamReadConstraints(
              StreamReadConstraints.builder().maxStringLength(Chunk.EVENT_BYTES).build())
          .build();

  private final JsonParser parser;
  private final Cursor json;
  private final LogEvent event = new LogEvent();
  private @Nullable LogEvent line;
  private boolean inner;

  private EventParser(JsonParser parser) {
    this.parser = parser;
    json = new Cursor(parser);
  }

  /** The parser stands at the start of an object, and is left at its end. */
  static LogEvent read(JsonParser parser) {
    return new EventParser(parser).read();
  }

  private LogEvent read() {
    // The formats share no field name, so one pass reads them all. Only Logpush's have capitals.
    for (String name = parser.nextName(); name != null; name = parser.nextName()) {
      parser.nextToken();
      if (capitalised(name) ? !httpField(name) && !traceField(name) : !tailField(name)) {
        lineField(name);
      }
      parser.skipChildren();
    }
    if (line != null) {
      adopt(line);
    }
    if (inner && event.role == Role.REQUEST) {
      event.role = Role.OTHER;
    }
    if (event.format != null && event.role == Role.UNRECOGNISED) {
      event.role = Role.OTHER;
    }
    return event;
  }

  private boolean tailField(String name) {
    switch (name) {
      case "eventTimestamp" -> event.time = time();
      case "executionModel" -> {
        String model = json.text();
        inner |= !model.isEmpty() && !model.equals("stateless");
      }
      case "durableObjectId" -> inner = inner || !json.text().isEmpty();
      case "outcome" -> {}
      case "scriptVersion" -> event.version = json.member("id");
      case "logs" -> logs("message");
      case "event" -> tailEvent();
      default -> {
        return false;
      }
    }
    event.format = LogFormat.WRANGLER_TAIL;
    return true;
  }

  private void tailEvent() {
    for (String name = json.firstName(); name != null; name = json.nextName()) {
      switch (name) {
        // Most of a legacy call's events are inner hops, of which nothing counts.
        case "request" -> {
          if (!inner) {
            request();
          }
        }
        case "response" -> response();
        case "type" ->
            event.role =
                switch (json.text()) {
                  case "overload" -> Role.SAMPLING_STARTS;
                  case "overload-stop" -> Role.SAMPLING_STOPS;
                  default -> event.role;
                };
        default -> {}
      }
    }
  }

  private boolean httpField(String name) {
    switch (name) {
      case "EdgeStartTimestamp" -> event.time = time();
      case "EdgeEndTimestamp" -> event.time = event.time == LogEvent.NO_TIME ? time() : event.time;
      case "ClientRequestHost" -> event.host = json.text();
      case "ClientRequestMethod" -> event.httpMethod = json.text();
      case "ClientRequestPath" -> event.path = event.path.isEmpty() ? json.text() : event.path;
      case "ClientRequestURI" -> event.path = json.text();
      case "ClientRequestUserAgent" -> event.client = json.text();
      case "EdgeResponseStatus" -> event.status = parser.getValueAsInt();
      case "RayID" -> event.ray = json.text();
      case "ParentRayID" -> event.role = json.text().matches("0*") ? event.role : Role.SUBREQUEST;
      case "RequestHeaders" -> headers();
      case "ResponseHeaders" -> replyHeaders();
      default -> {
        return false;
      }
    }
    event.format = LogFormat.LOGPUSH_HTTP;
    event.role = event.role == Role.SUBREQUEST ? Role.SUBREQUEST : Role.REQUEST;
    return true;
  }

  private boolean traceField(String name) {
    switch (name) {
      case "EventTimestampMs" -> event.time = time();
      case "ScriptVersion" -> event.version = json.member("ID");
      case "Outcome" -> {}
      case "Logs" -> logs("Message");
      case "Event" -> {
        for (String part = json.firstName(); part != null; part = json.nextName()) {
          switch (part) {
            case "RayID" -> event.ray = json.text();
            case "Request" -> request();
            case "Response" -> response();
            default -> {}
          }
        }
      }
      default -> {
        return false;
      }
    }
    event.format = LogFormat.LOGPUSH_WORKERS;
    return true;
  }

  private void lineField(String name) {
    switch (name) {
      case "sluice" -> {
        event.format = LogFormat.SLUICE_EVENT;
        event.role = Role.REQUEST;
        event.mcpHeaders = true;
      }
      // What Logpush writes to test a destination.
      case "content" -> event.role = event.role == Role.UNRECOGNISED ? Role.OTHER : event.role;
      case "time" -> event.time = event.time == LogEvent.NO_TIME ? time() : event.time;
      case "ray" -> event.ray = json.text();
      case "url" -> event.url(json.text());
      case "http" -> event.httpMethod = json.text();
      case "era" -> event.modern = json.text().equals("modern");
      case "method" -> event.rpcMethod = json.text();
      case "client" -> event.client = json.text();
      case "origin" -> event.origin = json.text();
      case "status" -> event.status = parser.getValueAsInt();
      case "version" -> event.version = json.text();
      case "resumed" -> event.resumes = parser.getValueAsBoolean();
      case "session" -> {
        event.seesHeaders = true;
        event.session = json.text();
        event.sessionHashed =
            event.session.length() == 16 && event.session.chars().allMatch(HexFormat::isHexDigit);
      }
      case "error" -> {
        event.inspected = parser.currentToken().isBoolean();
        event.error = parser.getValueAsBoolean();
      }
      default -> {}
    }
  }

  private void request() {
    for (String name = json.firstName(); name != null; name = json.nextName()) {
      event.role = Role.REQUEST;
      switch (name) {
        case "url", "URL" -> event.url(json.text());
        case "method", "Method" -> event.httpMethod = json.text();
        case "headers" -> headers();
        default -> {}
      }
    }
  }

  private void response() {
    for (String name = json.firstName(); name != null; name = json.nextName()) {
      if (name.equalsIgnoreCase("status")) {
        event.status = parser.getValueAsInt();
      }
    }
  }

  private void headers() {
    event.seesHeaders = parser.isExpectedStartObjectToken();
    String protocol = "";
    for (String name = json.firstName(); name != null; name = json.nextName()) {
      switch (capitalised(name) ? name.toLowerCase(Locale.ROOT) : name) {
        case "mcp-session-id" ->
            event.session = json.text().isEmpty() ? event.session : json.text();
        case "mcp-protocol-version" -> protocol = json.text();
        case "mcp-method" -> event.rpcMethod = json.text();
        case "user-agent" -> event.client = json.text();
        case "origin" -> event.origin = json.text();
        case "cf-ray" -> event.ray = event.ray.isEmpty() ? json.text() : event.ray;
        case "last-event-id" -> event.resumes = true;
        case "accept" -> event.mcpHeaders |= json.text().contains(Reply.SSE);
        case "cf-mcp-method", "cf-mcp-message" -> inner = true;
        default -> {}
      }
    }
    event.modern =
        protocol.isEmpty() ? !event.rpcMethod.isEmpty() : protocol.compareTo(Mcp.MODERN) >= 0;
    event.mcpHeaders |= !protocol.isEmpty() || event.modern;
  }

  private void replyHeaders() {
    for (String name = json.firstName(); name != null; name = json.nextName()) {
      if (name.equalsIgnoreCase(Mcp.SESSION) && event.session.isEmpty()) {
        event.session = json.text();
      }
    }
  }

  /** Looks for the line that Sluice's snippet logs, as text or as an object. */
  private void logs(String messages) {
    for (boolean log = json.firstElement(); log; log = json.nextElement()) {
      for (String name = json.firstName(); name != null; name = json.nextName()) {
        for (boolean part = name.equals(messages) && json.firstElement();
            part;
            part = json.nextElement()) {
          LogEvent logged =
              parser.isExpectedStartObjectToken()
                  ? read(parser)
                  : json.text().startsWith("{\"sluice\"") ? parse(json.text()) : null;
          line = logged != null && logged.format == LogFormat.SLUICE_EVENT ? logged : line;
        }
      }
    }
  }

  private static @Nullable LogEvent parse(String text) {
    try (JsonParser logged = JSON.createParser(ObjectReadContext.empty(), text)) {
      logged.nextToken();
      return read(logged);
    } catch (JacksonException _) {
      // A line that the platform cut short leaves the event as blind as one without it.
      return null;
    }
  }

  /** The Worker's own line knows what the platform's event cannot: the reply, and the body. */
  private void adopt(LogEvent logged) {
    if (event.role != Role.REQUEST) {
      return;
    }
    event.seesHeaders |= logged.seesHeaders;
    if (!logged.session.isEmpty()) {
      event.session = logged.session;
      event.sessionHashed = logged.sessionHashed;
    }
    event.modern = logged.modern;
    event.mcpHeaders = true;
    event.rpcMethod = logged.rpcMethod;
    event.client = logged.client;
    event.origin = logged.origin;
    event.resumes = logged.resumes;
    event.inspected = logged.inspected;
    event.error = logged.error;
    event.status = event.status == 0 ? logged.status : event.status;
    event.version = event.version.isEmpty() ? logged.version : event.version;
  }

  private static boolean capitalised(String name) {
    return !name.isEmpty() && Character.isUpperCase(name.charAt(0));
  }

  private long time() {
    return parser.hasToken(JsonToken.VALUE_NUMBER_INT) && parser.getStringLength() < 19
        ? Timestamps.ofEpoch(parser.getLongValue())
        : parser.currentToken().isScalarValue()
            ? Timestamps.parse(parser.getString())
            : LogEvent.NO_TIME;
  }
}
