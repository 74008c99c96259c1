package dev.sluice.app.logs;

import com.carrotsearch.hppc.BitMixer;
import dev.sluice.model.traffic.LogFormat;
import org.jspecify.annotations.Nullable;

/** The little that Sluice takes from one event. Empty text means that the source did not say. */
final class LogEvent {
  static final long NO_TIME = Long.MIN_VALUE;

  /** What an event is. */
  enum Role {
    REQUEST,
    /** A request that a Worker made for itself. */
    SUBREQUEST,
    /** A Durable Object's side of a request, an alarm, a delivery test and the like. */
    OTHER,
    SAMPLING_STARTS,
    SAMPLING_STOPS,
    DAMAGED,
    UNRECOGNISED
  }

  Role role = Role.UNRECOGNISED;
  @Nullable LogFormat format;
  long time = NO_TIME;
  String ray = "";
  String host = "";
  String path = "";
  String httpMethod = "";
  int status;

  /** Whether the source logged the fields in which a session id would show. */
  boolean seesHeaders;

  String session = "";
  boolean sessionHashed;

  boolean modern;
  boolean mcpHeaders;
  boolean resumes;
  String rpcMethod = "";
  String client = "";
  String origin = "";
  String version = "";

  /** Whether the source looked inside the reply, and so whether {@link #error} means anything. */
  boolean inspected;

  boolean error;

  static LogEvent damaged() {
    var event = new LogEvent();
    event.role = Role.DAMAGED;
    return event;
  }

  void url(String url) {
    int authority = url.indexOf("://");
    int slash = authority < 0 ? 0 : url.indexOf('/', authority + 3);
    host = authority < 0 ? "" : url.substring(authority + 3, slash < 0 ? url.length() : slash);
    path = slash < 0 ? "/" : url.substring(slash);
  }

  boolean served() {
    return status / 100 == 2;
  }

  /** A source that leaves the method out must not thereby hide activity. */
  boolean post() {
    return httpMethod.isEmpty() || httpMethod.equals("POST");
  }

  /** The same for the same request in any source that has its ray id. */
  long identity() {
    if (!ray.isEmpty()) {
      int colo = ray.indexOf('-');
      return hash(colo == 16 ? ray.substring(0, colo) : ray);
    }
    long hash = BitMixer.mix64(time) + status;
    for (String part : new String[] {host, path, httpMethod, session, rpcMethod, client, version}) {
      hash = BitMixer.mix64(hash) + part.hashCode();
    }
    return BitMixer.mix64(hash + (modern ? 1 : 0));
  }

  private static long hash(String text) {
    long hash = 0xcbf29ce484222325L;
    for (int i = 0; i < text.length(); i++) {
      hash = (hash ^ text.charAt(i)) * 0x100000001b3L;
    }
    return hash;
  }
}
