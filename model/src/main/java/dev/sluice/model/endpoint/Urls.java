package dev.sluice.model.endpoint;

import dev.sluice.model.BadInput;
import dev.sluice.model.text.Words;
import java.net.URI;
import java.net.URISyntaxException;
import java.util.Locale;
import java.util.regex.Pattern;

/** Reads the addresses that operators type. No message repeats a part that may be a secret. */
public final class Urls {
  private static final Pattern SECRET_PARAMETER =
      Pattern.compile("(?i)(^|&)[^=&]*(token|secret|key|passw|auth|signature|credential)[^=&]*=");
  private static final Pattern LOOPBACK =
      Pattern.compile("(?i)localhost|127(\\.\\d{1,3}){3}|\\[::1]");

  private Urls() {}

  public static URI endpoint(String text) {
    URI url = web(text, "https://mcp.example.com/mcp");
    if (url.getQuery() != null && SECRET_PARAMETER.matcher(url.getQuery()).find()) {
      throw new BadInput(
          "The URL's query seems to hold a secret, which Sluice would print and store. Send it in a"
              + " header, from an environment variable.");
    }
    return URI.create(url.toASCIIString().replaceFirst("#.*", ""));
  }

  /** An Origin as a browser sends it: lower case, with no path and no default port. */
  public static String origin(String text) {
    if (text.contains("*")) {
      throw new BadInput(
          "A wildcard Origin lets any web page call the server. List each approved one, such as"
              + " https://app.example.com.");
    }
    URI url = web(text, "https://app.example.com");
    if (url.getRawPath().length() > 1 || url.getRawQuery() != null) {
      throw new BadInput(
          "An Origin has no path or query. Write it as https://%s.".formatted(url.getHost()));
    }
    return originOf(url);
  }

  public static String originOf(URI url) {
    boolean usual = url.getPort() < 0 || url.getPort() == (isHttps(url) ? 443 : 80);
    return (url.getScheme() + "://" + url.getHost() + (usual ? "" : ":" + url.getPort()))
        .toLowerCase(Locale.ROOT);
  }

  /** The part of the host that tells one service from another. */
  public static String suggestedName(URI url) {
    String host = url.getHost();
    return host.matches("[\\d.]*|\\[.*|localhost")
        ? url.getAuthority()
        : host.replaceFirst("^(mcp|www|api)\\.(?=.*\\.)", "").replaceFirst("\\..*", "");
  }

  public static boolean isHttps(URI url) {
    return "https".equalsIgnoreCase(url.getScheme());
  }

  public static boolean isLoopback(URI url) {
    return LOOPBACK.matcher(url.getHost()).matches();
  }

  private static URI web(String text, String example) {
    String shown =
        Words.shorten(text.strip().replaceFirst("[^/]*@", "").replaceFirst("[?#].*", ""), 200);
    URI url;
    try {
      url = new URI(text.strip()).parseServerAuthority();
    } catch (URISyntaxException e) {
      throw new BadInput(
          "'%s' is not a URL (%s). Write it as %s.".formatted(shown, e.getReason(), example), e);
    }
    if (!(isHttps(url) || "http".equalsIgnoreCase(url.getScheme()))
        || url.getHost() == null
        || url.getPort() > 65_535) {
      throw new BadInput(
          "'%s' is not an http or https URL. Write it as %s.".formatted(shown, example));
    }
    if (url.getRawUserInfo() != null) {
      throw new BadInput(
          "The URL holds a user name or password, which Sluice would print and store. Send it in a"
              + " header, from an environment variable.");
    }
    return url;
  }
}
