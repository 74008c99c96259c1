package dev.sluice.app.wire;

import java.net.http.HttpHeaders;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Every session that a run opened, on purpose or because a guard was missing. */
public final class Sessions {
  // A made-up id leaves a stored Durable Object behind, so every run uses the same ones.
  private static final String MADE_UP_HEX = "0".repeat(64);
  private static final String MADE_UP_UUID = "00000000-0000-4000-8000-000000000000";

  private final Map<String, Request> deletes = new ConcurrentHashMap<>();

  Sessions() {}

  /** An id that no server made, shaped like the live one. */
  public static String madeUpLike(String live) {
    return live.isEmpty()
        ? MADE_UP_HEX
        : live.matches("\\p{XDigit}{8}(-\\p{XDigit}{4}){3}-\\p{XDigit}{12}")
            ? MADE_UP_UUID
            : live.replaceAll("\\p{Alnum}", "0");
  }

  static boolean isMadeUp(String id) {
    return id.equals(MADE_UP_UUID) || id.equals(MADE_UP_HEX);
  }

  void note(Request request, HttpHeaders reply, Redactor redactor) {
    reply
        .firstValue(Mcp.SESSION)
        .filter(id -> !id.isEmpty() && !id.equals(request.headers().get(Mcp.SESSION)))
        .ifPresent(id -> {
          redactor.session(id);
          deletes.putIfAbsent(
              id,
              Request.of("DELETE", request.url())
                  .with(Mcp.SESSION, id)
                  .until(Request.Until.HEADERS));
        });
  }

  /** The DELETE for each session not yet ended, by id. */
  Map<String, Request> takeAll() {
    var taken = new HashMap<>(deletes);
    deletes.keySet().removeAll(taken.keySet());
    return taken;
  }
}
