package dev.sluice.app.oauth;

import dev.sluice.app.wire.Reply;
import dev.sluice.app.wire.Request;
import dev.sluice.model.usecase.Prober;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.CookieManager;
import java.net.URI;
import java.net.URISyntaxException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;

/** What takes the authorization request to its page, and brings back where that leads. */
record UserAgent(Transport transport, Map<String, String> environment, Prober.Listener listener) {
  private static final Duration PERSON = Duration.ofMinutes(5);
  private static final int REDIRECTS = 10;

  URI inBrowser(URI request, CompletableFuture<URI> answer) {
    listener.awaitingLogin(request);
    openBrowser(request);
    boolean came = transport.wire().await(answer, PERSON);
    listener.loginEnded();
    if (!came) {
      throw OAuthProblem.notTheServers("Nobody finished the login in the browser.");
    }
    return answer.join();
  }

  /** For a page that redirects by itself. */
  URI headless(URI request, URI callback) {
    var cookies = new CookieManager();
    URI at = request;
    for (int hop = 0; hop < REDIRECTS; hop++) {
      Reply reply = visit(at, cookies);
      if (reply.status() / 100 != 3 || reply.header("Location").isEmpty()) {
        throw reply.successful()
            ? OAuthProblem.notTheServers(
                "The authorization page does not redirect by itself. Log in with the browser.")
            : new OAuthProblem(
                "The authorization page answered " + Transport.refusal(reply) + ".", reply);
      }
      String next = resolve(at, reply).toString();
      if (next.startsWith(callback + "?")) {
        return URI.create(next);
      }
      at = transport.addresses().permit(next);
    }
    throw new OAuthProblem("The authorization page redirects more than " + REDIRECTS + " times.");
  }

  private static URI resolve(URI at, Reply reply) {
    try {
      return at.resolve(new URI(reply.header("Location")));
    } catch (URISyntaxException _) {
      // The exception's own message would repeat the address, code and all.
      throw new OAuthProblem(
          "The authorization page redirects to something that is not a URL.", reply);
    }
  }

  private Reply visit(URI url, CookieManager cookies) {
    try {
      String known =
          String.join("; ", cookies.get(url, Map.of()).getOrDefault("Cookie", List.of()));
      Request request = Request.of("GET", url).auth(Request.Auth.OWN);
      Reply reply =
          transport.wire().send(known.isEmpty() ? request : request.with("Cookie", known));
      cookies.put(url, reply.headers().map());
      return reply;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private void openBrowser(URI url) {
    String system = System.getProperty("os.name");
    List<String> opener =
        environment.containsKey("BROWSER")
            ? List.of(environment.get("BROWSER"))
            : system.startsWith("Windows")
                ? List.of("rundll32", "url.dll,FileProtocolHandler")
                : system.startsWith("Mac")
                    ? List.of("open")
                    : environment.containsKey("DISPLAY") ? List.of("xdg-open") : List.of();
    try {
      if (!opener.isEmpty()) {
        new ProcessBuilder(Stream.concat(opener.stream(), Stream.of(url.toString())).toList())
            .redirectOutput(ProcessBuilder.Redirect.DISCARD)
            .redirectError(ProcessBuilder.Redirect.DISCARD)
            .start();
      }
    } catch (IOException _) {
      // The listener has the URL, for the person to open by hand.
    }
  }
}
