package dev.sluice.app.logs;

import dev.sluice.model.endpoint.Urls;
import dev.sluice.model.text.Words;
import java.net.URI;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Tells an endpoint's own requests from the rest of a log. */
final class Addresses {
  private static final Pattern SESSION_IN_QUERY = Pattern.compile("[?&]session_?[iI]d=([^&]*)");
  private static final Pattern SSE_PATH = Pattern.compile("(/.*)?/(sse|sse/messages?|messages?)");
  private static final int REMEMBERED = 10_000;

  /**
   * What an address is to the endpoint.
   *
   * @param mcp whether its path alone says that it is an MCP route
   * @param sseSession for an HTTP+SSE message, its session id, which may be empty or redacted
   */
  record Place(boolean own, boolean mcp, @Nullable String sseSession, String label) {}

  private final List<URI> urls;
  private final Map<String, Map<String, Place>> known = new HashMap<>();
  private int size;

  Addresses(List<URI> urls) {
    this.urls = urls;
  }

  boolean given() {
    return !urls.isEmpty();
  }

  Place of(LogEvent event) {
    if (size > REMEMBERED) {
      known.clear();
      size = 0;
    }
    return known
        .computeIfAbsent(event.host, _ -> new HashMap<>())
        .computeIfAbsent(event.path, target -> place(event.host, target));
  }

  private Place place(String host, String target) {
    size++;
    String path = trimmed(target.replaceFirst("\\?.*", ""));
    Matcher query = SESSION_IN_QUERY.matcher(target);
    boolean ssePath = SSE_PATH.matcher(path).matches();
    boolean routed =
        urls.stream()
            .anyMatch(url ->
                sameHost(url, host)
                    && (target.isEmpty() || trimmed(url.getRawPath()).equals(path)));
    // The deprecated transport has paths of its own, beside or below the endpoint's.
    boolean beside =
        ssePath
            && urls.stream()
                .anyMatch(url ->
                    sameHost(url, host)
                        && Stream.of(
                                trimmed(url.getRawPath()),
                                trimmed(url.getRawPath()).replaceFirst("/[^/]*$", ""))
                            .anyMatch(base ->
                                path.startsWith(base)
                                    && path.substring(base.length())
                                        .matches("/(sse|sse/messages?|messages?)")));
    // Logpush may hold only the path, and there "/sse/message" is all that shows.
    String sse =
        query.find()
            ? (ssePath || routed ? query.group(1) : null)
            : path.matches(".*/sse/messages?")
                    || (beside && !target.contains("?") && !path.endsWith("/sse"))
                ? ""
                : null;
    return new Place(
        urls.isEmpty() || routed || beside,
        routed || sse != null || path.endsWith("/mcp") || path.endsWith("/sse"),
        sse,
        Words.shorten(host + path, 100));
  }

  private static boolean sameHost(URI url, String logged) {
    String authority = logged.toLowerCase(Locale.ROOT);
    String host = url.getHost().toLowerCase(Locale.ROOT);
    return logged.isEmpty()
        || authority.equals(host)
        || authority.equals(
            host + ":" + (url.getPort() >= 0 ? url.getPort() : Urls.isHttps(url) ? 443 : 80));
  }

  private static String trimmed(String path) {
    return path.endsWith("/") ? path.substring(0, path.length() - 1) : path;
  }
}
