package dev.sluice.app.logs;

import static dev.sluice.model.text.Words.count;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import dev.sluice.app.logs.Addresses.Place;
import dev.sluice.app.logs.LogEvent.Role;
import dev.sluice.app.wire.Product;
import dev.sluice.model.evidence.Digest;
import dev.sluice.model.text.Words;
import dev.sluice.model.traffic.ImportSummary;
import dev.sluice.model.traffic.LogFormat;
import dev.sluice.model.traffic.Session;
import dev.sluice.model.traffic.Span;
import dev.sluice.model.traffic.Spans;
import dev.sluice.model.traffic.Traffic;
import dev.sluice.model.usecase.LogReader;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Folds events into {@link Traffic}. Only the counts depend on whether an event is new. */
final class TrafficBuilder {
  private static final String NO_AGENT = "(no User-Agent)";

  private final class Trail {
    final Moments active = new Moments(scope.resolution());
    final Moments streaming = new Moments(scope.resolution());
    final Moments refused = new Moments(scope.resolution());
    String client = "";
  }

  private final class Source {
    final Moments heard = new Moments(scope.resolution());
    final Moments blind = new Moments(scope.resolution());
    boolean showedSession;
    boolean showedMcp;
  }

  private final LogReader.Scope scope;
  private final long until;
  private final Addresses addresses;
  private final SeenEvents seen;
  private final Tallies tallies = new Tallies();
  private final Map<LogFormat, Source> sources = new EnumMap<>(LogFormat.class);
  private final Map<String, Trail> byRawId = new HashMap<>();
  private final Map<String, Trail> trails = new HashMap<>();
  private final Map<String, String> clients = new HashMap<>();
  private final Map<String, Moments> resumes = new HashMap<>();
  private final Map<Long, Long> counted = new HashMap<>();
  private final Set<Long> samplingStarts = new HashSet<>();
  private final Set<Long> samplingStops = new HashSet<>();
  private final List<Span> damage = new ArrayList<>();
  private final Map<String, Long> elsewhere = new HashMap<>();
  private final List<String> notes = new ArrayList<>();
  private long requests;
  private long repeated;
  private long ignored;
  private long damaged;

  TrafficBuilder(LogReader.Scope scope) {
    this.scope = scope;
    until = scope.until() == null ? Long.MAX_VALUE : scope.until().toEpochMilli();
    addresses = new Addresses(scope.urls());
    seen = new SeenEvents(scope.counted());
  }

  void nextFile() {
    seen.nextFile();
  }

  void note(String text) {
    notes.add(text);
  }

  void ignore() {
    ignored++;
  }

  void damaged(Span where, int events) {
    damaged += events;
    damage.add(where);
  }

  void counted(long time, long active) {
    if (time <= until) {
      Source source = source(LogFormat.COUNTS);
      source.heard.add(time);
      source.showedMcp = true;
      counted.merge(time, active, Math::max);
      requests++;
    }
  }

  /** An event whose time is only a guess is no sign of life. */
  void add(LogEvent event, boolean timed) {
    switch (event.role) {
      case SAMPLING_STARTS -> samplingStarts.add(event.time);
      case SAMPLING_STOPS -> samplingStops.add(event.time);
      case REQUEST, SUBREQUEST -> request(event, timed);
      case OTHER, DAMAGED, UNRECOGNISED -> ignored++;
    }
  }

  private void request(LogEvent event, boolean timed) {
    Place place = addresses.of(event);
    boolean sse = place.sseSession() != null && event.post() && event.session.isEmpty();
    boolean hasSession = sse || !event.session.isEmpty();
    boolean mcp =
        hasSession || (!event.httpMethod.equals("OPTIONS") && (event.mcpHeaders || place.mcp()));
    boolean ours = event.client.startsWith(Product.AGENT_PREFIX);
    if (!place.own() || event.role == Role.SUBREQUEST) {
      // Another Worker's call to this endpoint is a client's all the same.
      if (place.own() && addresses.given() && hasSession && !ours) {
        session(event, place, sse);
      }
      if (!place.own()
          && mcp
          && !ours
          && (hasSession || requests == 0)
          && elsewhere.size() < 1000) {
        elsewhere.merge(place.label(), hasSession ? 1L : 0L, Long::sum);
      }
      ignored++;
      return;
    }
    Source source = source(requireNonNull(event.format));
    source.showedSession |= !event.session.isEmpty();
    source.showedMcp |= mcp;
    if (timed && event.seesHeaders) {
      source.heard.add(event.time);
    }
    if (!event.seesHeaders && mcp && event.post() && !ours) {
      source.blind.add(event.time);
    }
    if (hasSession && !ours) {
      session(event, place, sse);
    }
    if (event.resumes && !ours) {
      resumes.computeIfAbsent(client(event), _ -> new Moments(scope.resolution())).add(event.time);
    }
    if (ours || !mcp || !(event.seesHeaders || sse)) {
      ignored++;
    } else if (seen.isNew(event)) {
      requests++;
      tallies.add(event, client(event), hasSession);
    } else {
      repeated++;
    }
  }

  private void session(LogEvent event, Place place, boolean sse) {
    if (event.time > until) {
      return;
    }
    String raw = sse ? requireNonNull(place.sseSession()) : event.session;
    // Where the id is hidden, one client's sessions count as one, which still shuts the gate.
    String id = raw.isEmpty() || raw.equals("REDACTED") ? "hidden id of " + client(event) : raw;
    Trail trail =
        byRawId.computeIfAbsent(
            id,
            _ ->
                trails.computeIfAbsent(
                    event.sessionHashed ? id : Digest.of(id).brief(), _ -> new Trail()));
    String client = client(event);
    trail.client = client.compareTo(trail.client) > 0 ? client : trail.client;
    if (event.status == 404) {
      trail.refused.add(event.time);
    } else if (event.post() && event.served()) {
      trail.active.add(event.time);
    } else if (event.post() && event.status == 0) {
      damage.add(new Span(event.time, event.time));
    } else if (event.httpMethod.equals("GET") && (event.served() || event.status == 0)) {
      trail.streaming.add(event.time);
    }
  }

  private String client(LogEvent event) {
    return clients.computeIfAbsent(
        event.client,
        agent ->
            agent.isBlank() || agent.equals("-") ? NO_AGENT : Words.shorten(agent.strip(), 120));
  }

  private Source source(LogFormat format) {
    return sources.computeIfAbsent(format, _ -> new Source());
  }

  LogReader.Reading build(List<String> files) {
    // With no address to go by, a log without one MCP request is some other service's.
    List<Traffic.Feed> feeds =
        sources.entrySet().stream()
            .filter(source -> addresses.given() || source.getValue().showedMcp)
            .map(source ->
                new Traffic.Feed(
                    source.getKey(),
                    source.getValue().heard.spans(),
                    source.getValue().blind.spans(),
                    source.getValue().showedSession))
            .toList();
    List<Session> sessions =
        trails.entrySet().stream()
            .map(trail ->
                new Session(
                    trail.getKey(),
                    trail.getValue().client,
                    trail.getValue().active.spans(),
                    trail.getValue().streaming.spans(),
                    trail.getValue().refused.spans()))
            .toList();
    var traffic =
        new Traffic(
            feeds,
            samplingStarts,
            samplingStops,
            Spans.join(damage.stream(), scope.resolution()),
            sessions,
            counted,
            tallies.tallies(),
            tallies.origins(),
            resumes.entrySet().stream()
                .collect(toMap(Map.Entry::getKey, client -> client.getValue().spans())));
    List<String> others =
        elsewhere.entrySet().stream()
            .filter(place -> feeds.isEmpty() || place.getValue() > 0)
            .sorted(
                Map.Entry.<String, Long>comparingByValue()
                    .reversed()
                    .thenComparing(Map.Entry::getKey))
            .map(place ->
                place.getKey()
                    + (place.getValue() > 0
                        ? " (" + count(place.getValue(), "request") + " with a session)"
                        : ""))
            .toList();
    if (!others.isEmpty()) {
      note(
          "Not counted: MCP traffic at "
              + Words.some(others)
              + ". If that is this endpoint, add it as a log URL and import again.");
    }
    return new LogReader.Reading(
        traffic,
        new ImportSummary(
            files, List.copyOf(sources.keySet()), requests, repeated, ignored, damaged, notes),
        seen.added());
  }
}
