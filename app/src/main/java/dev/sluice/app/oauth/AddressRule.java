package dev.sluice.app.oauth;

import dev.sluice.model.endpoint.Urls;
import dev.sluice.model.text.Words;
import java.net.InetAddress;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.UnknownHostException;
import java.util.List;
import java.util.function.Function;

/** Where a server's own metadata may lead Sluice. */
final class AddressRule {
  /** Looks a host up. A name that does not resolve has no addresses. */
  interface Resolver extends Function<String, List<InetAddress>> {
    Resolver SYSTEM =
        host -> {
          try {
            return List.of(InetAddress.getAllByName(host));
          } catch (UnknownHostException _) {
            // Behind a proxy, only the proxy resolves names.
            return List.of();
          }
        };
  }

  private final URI endpoint;
  private final Resolver resolver;

  AddressRule(URI endpoint, Resolver resolver) {
    this.endpoint = endpoint;
    this.resolver = resolver;
  }

  /** The URL, if Sluice may go there. */
  URI permit(String text) {
    URI url;
    try {
      url = new URI(text).parseServerAuthority();
    } catch (URISyntaxException e) {
      throw refusal(text, "is not a URL");
    }
    if (url.getHost() == null
        || url.getRawUserInfo() != null
        || !(Urls.isHttps(url) || "http".equalsIgnoreCase(url.getScheme()))) {
      throw refusal(text, "is not a web address");
    }
    if (Urls.originOf(url).equals(Urls.originOf(endpoint))) {
      return url;
    }
    if (!Urls.isHttps(url) && !(Urls.isLoopback(endpoint) && Urls.isLoopback(url))) {
      throw refusal(text, "is plain HTTP");
    }
    List<InetAddress> addresses = resolver.apply(url.getHost());
    if (addresses.stream().anyMatch(InetAddress::isLinkLocalAddress)
        || (addresses.stream().anyMatch(AddressRule::isPrivate) && !endpointIsPrivate())) {
      throw refusal(text, "is a private address");
    }
    return url;
  }

  private boolean endpointIsPrivate() {
    List<InetAddress> addresses = resolver.apply(endpoint.getHost());
    return !addresses.isEmpty() && addresses.stream().allMatch(AddressRule::isPrivate);
  }

  private static boolean isPrivate(InetAddress address) {
    byte[] bytes = address.getAddress();
    boolean uniqueLocal = bytes.length == 16 && (bytes[0] & 0xfe) == 0xfc;
    boolean carrierOrZero =
        bytes.length == 4 && (bytes[0] == 0 || (bytes[0] == 100 && (bytes[1] & 0xc0) == 0x40));
    return address.isLoopbackAddress()
        || address.isAnyLocalAddress()
        || address.isSiteLocalAddress()
        || address.isMulticastAddress()
        || uniqueLocal
        || carrierOrZero;
  }

  private static OAuthProblem refusal(String url, String why) {
    return new OAuthProblem(
        "The metadata leads to %s, which %s. Sluice did not go there."
            .formatted(Words.shorten(url.replaceFirst("[?#].*", ""), 120), why));
  }
}
