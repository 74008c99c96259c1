package dev.sluice.app.oauth;

import dev.sluice.app.wire.Json;
import dev.sluice.app.wire.Parallel;
import dev.sluice.app.wire.Reply;
import dev.sluice.app.wire.Request;
import dev.sluice.app.wire.Wire;
import dev.sluice.model.endpoint.Urls;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Finds a route's metadata documents, in the specification's order. */
public final class Discovery {
  private static final String RESOURCE = "/.well-known/oauth-protected-resource";
  private static final String SERVER = "/.well-known/oauth-authorization-server";
  private static final String OPENID = "/.well-known/openid-configuration";

  private final Wire wire;
  private final URI route;
  private final AddressRule addresses;

  public Discovery(Wire wire, URI route) {
    this.wire = wire;
    this.route = route;
    addresses = new AddressRule(route, AddressRule.Resolver.SYSTEM);
  }

  AddressRule addresses() {
    return addresses;
  }

  /** Whether the route shows any sign of OAuth, which tells a token from a plain key. */
  public boolean advertised(Challenge challenge) {
    return challenge.get("resource_metadata").isPresent()
        || Parallel.map(
                Stream.concat(resourceUrls().stream(), Stream.of(Urls.originOf(route) + SERVER))
                    .toList(),
                this::get)
            .stream()
            .anyMatch(reply ->
                reply.unobserved()
                    || (reply.status() == 200
                        && (reply.json().has("resource") || reply.json().has("issuer"))));
  }

  /** RFC 9728 metadata that is this route's own, and names an authorization server. */
  public Reply resourceMetadata(Challenge challenge) {
    Reply reply =
        first(
            challenge.get("resource_metadata").map(List::of).orElseGet(this::resourceUrls),
            "protected-resource metadata");
    String resource = Json.text(reply.json().path("resource"));
    if (resource.isEmpty()
        || !(trimmed(route.toString().replaceFirst("\\?.*", "")) + "/")
            .startsWith(trimmed(resource.replaceFirst("\\?.*", "")) + "/")
        || !resource.matches("https?://.+")) {
      throw new OAuthProblem(
          "The metadata names the resource '%s', which is not %s, so clients refuse it."
              .formatted(resource, route),
          reply);
    }
    if (issuer(reply).isEmpty()) {
      throw new OAuthProblem(
          "The protected-resource metadata names no authorization server.", reply);
    }
    return reply;
  }

  public static String issuer(Reply resourceMetadata) {
    return Json.text(resourceMetadata.json().path("authorization_servers").path(0));
  }

  /** RFC 8414 or OpenID metadata that names the very issuer that it was fetched for. */
  public Reply serverMetadata(String issuer) {
    URI url = addresses.permit(issuer);
    String origin = Urls.originOf(url);
    String path = trimmed(url.getRawPath());
    Reply reply =
        first(
            Stream.of(origin + SERVER + path, origin + OPENID + path, origin + path + OPENID)
                .distinct()
                .toList(),
            "authorization-server metadata");
    String named = Json.text(reply.json().path("issuer"));
    if (!trimmed(named).equals(trimmed(issuer))) {
      throw new OAuthProblem(
          "The metadata of %s names another issuer, '%s', so clients refuse it."
              .formatted(issuer, named),
          reply);
    }
    if (!reply.json().has("token_endpoint")) {
      throw new OAuthProblem("The authorization-server metadata has no token_endpoint.", reply);
    }
    if (reply.json().has("authorization_endpoint")
        && !Json.texts(reply.json().path("code_challenge_methods_supported")).contains("S256")) {
      throw new OAuthProblem(
          "The authorization server does not offer PKCE with S256, so clients refuse it.", reply);
    }
    return reply;
  }

  private List<String> resourceUrls() {
    return Stream.of(trimmed(route.getRawPath()), "")
        .distinct()
        .map(path -> Urls.originOf(route) + RESOURCE + path)
        .toList();
  }

  private Reply first(List<String> urls, String what) {
    var tried = new ArrayList<Reply>();
    for (String url : urls) {
      Reply reply = get(url);
      if (reply.status() == 200 && reply.json().isObject()) {
        return reply;
      }
      tried.add(reply);
    }
    throw new OAuthProblem(
        "There is no %s: %s got %s.".formatted(what, urls.getFirst(), tried.getFirst().describe()),
        tried.toArray(Reply[]::new));
  }

  private Reply get(String url) {
    return wire.send(
        Request.of("GET", addresses.permit(url))
            .with("Accept", "application/json")
            .auth(Request.Auth.GATEWAY_ONLY));
  }

  private static String trimmed(String url) {
    return url.endsWith("/") ? url.substring(0, url.length() - 1) : url;
  }
}
