package dev.sluice.model.traffic;

import java.time.Duration;
import java.util.Collections;
import java.util.List;

/**
 * What one legacy session did.
 *
 * @param id the first 16 hex digits of its id's SHA-256
 * @param active its served POSTs
 * @param streaming its served GETs
 * @param refused its requests that got 404
 */
public record Session(String id, String client, Spans active, Spans streaming, Spans refused) {
  static Session merge(List<Session> parts, Duration resolution) {
    return parts.size() == 1
        ? parts.getFirst()
        : new Session(
            parts.getFirst().id(),
            Collections.max(parts.stream().map(Session::client).toList()),
            Spans.union(parts, Session::active, resolution),
            Spans.union(parts, Session::streaming, resolution),
            Spans.union(parts, Session::refused, resolution));
  }

  Session until(long moment) {
    return new Session(
        id, client, active.until(moment), streaming.until(moment), refused.until(moment));
  }
}
