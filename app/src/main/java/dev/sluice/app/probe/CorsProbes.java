package dev.sluice.app.probe;

import static java.util.Objects.requireNonNull;

import dev.sluice.app.wire.Mcp;
import dev.sluice.app.wire.Parallel;
import dev.sluice.app.wire.ParamHeader;
import dev.sluice.app.wire.Reply;
import dev.sluice.app.wire.Request;
import dev.sluice.model.endpoint.ProbeSettings;
import dev.sluice.model.playbook.EdgeChecks;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * Whether a browser on an approved Origin could call. This is apart from who the server lets in.
 */
record CorsProbes(
    Contact contact, ProbeSettings settings, OriginProbes origins, Supplier<Offer> offer) {
  private static final String ALLOW_ORIGIN = "Access-Control-Allow-Origin";

  List<Probe> probes() {
    return List.of(
        new Probe(EdgeChecks.CORS, this::approved),
        new Probe(EdgeChecks.CORS_FOREIGN, this::foreign));
  }

  private Seen approved() {
    if (settings.origins().isEmpty()) {
      return settings.browser()
          ? Seen.inconclusive("Browsers call it, but no approved Origin is named.")
          : Seen.notApplicable("No approved Origin is named.");
    }
    return Seen.worst(Parallel.map(origins.approvedReplies(), this::from));
  }

  private Seen from(Reply post) {
    String origin = requireNonNull(post.request().headers().get("Origin"));
    List<String> needed = needed();
    Reply preflight = preflight(origin, needed);
    if (preflight.unobserved() || !post.served()) {
      return Seen.unseen("A request from " + origin, post.served() ? preflight : post);
    }
    if (!preflight.successful()) {
      return Seen.failed(
          "The preflight, which carries no credentials, got " + preflight.describe() + ".",
          preflight);
    }
    var faults = new ArrayList<String>();
    if (!allows(preflight, origin)) {
      faults.add("The preflight does not allow " + origin);
    }
    List<String> lacking =
        needed.stream()
            .filter(header -> !lists(preflight, "Access-Control-Allow-Headers", header))
            .toList();
    if (!lacking.isEmpty()) {
      faults.add("The preflight does not allow " + String.join(" or ", lacking));
    }
    if (!allows(post, origin)) {
      faults.add("The reply to the POST has no " + ALLOW_ORIGIN + " for " + origin);
    }
    if (contact.sessionful() && !lists(post, "Access-Control-Expose-Headers", Mcp.SESSION)) {
      faults.add("The reply does not expose " + Mcp.SESSION);
    }
    return Seen.unless(
        faults,
        "A browser on "
            + origin
            + " may send "
            + String.join(", ", needed)
            + ", and read the reply.",
        List.of(preflight, post));
  }

  private List<String> needed() {
    var headers = new ArrayList<>(List.of("Content-Type", Mcp.VERSION));
    if (contact.modern()) {
      headers.addAll(List.of(Mcp.METHOD, Mcp.NAME));
      offer.get().tools().stream()
          .flatMap(tool -> ParamHeader.declaredBy(tool).stream())
          .map(ParamHeader::header)
          .distinct()
          .forEach(headers::add);
    }
    if (contact.sessionful()) {
      headers.add(Mcp.SESSION);
    }
    if (contact.wire().keyring().hasToken()) {
      headers.add("Authorization");
    }
    return headers;
  }

  private Seen foreign() {
    if (settings.origins().isEmpty()) {
      return Seen.notApplicable("No approved Origin is named.");
    }
    String origin = "https://" + OriginProbes.FOREIGN_HOST;
    Reply preflight = preflight(origin, List.of("Content-Type"));
    if (preflight.unobserved()) {
      return Seen.unseen("A foreign preflight", preflight);
    }
    return preflight.successful() && allows(preflight, origin)
        ? Seen.failed("The preflight allows " + origin + ".", preflight)
        : Seen.passed("The preflight does not allow " + origin + ".", preflight);
  }

  private Reply preflight(String origin, List<String> headers) {
    return contact.send(
        Request.of("OPTIONS", contact.url())
            .with("Origin", origin)
            .with("Access-Control-Request-Method", "POST")
            .with(
                "Access-Control-Request-Headers",
                String.join(",", headers).toLowerCase(Locale.ROOT))
            .auth(Request.Auth.NONE));
  }

  private static boolean allows(Reply reply, String origin) {
    return reply.header(ALLOW_ORIGIN).equals("*") || reply.header(ALLOW_ORIGIN).equals(origin);
  }

  /** The wildcard covers every header but Authorization. */
  private static boolean lists(Reply reply, String list, String header) {
    return Stream.of(reply.header(list).split(","))
        .map(String::strip)
        .anyMatch(named ->
            named.equalsIgnoreCase(header)
                || (named.equals("*") && !header.equals("Authorization")));
  }
}
