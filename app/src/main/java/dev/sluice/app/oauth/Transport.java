package dev.sluice.app.oauth;

import static java.util.Objects.requireNonNullElse;

import com.nimbusds.oauth2.sdk.http.HTTPRequest;
import com.nimbusds.oauth2.sdk.http.HTTPResponse;
import dev.sluice.app.wire.Json;
import dev.sluice.app.wire.Reply;
import dev.sluice.app.wire.Request;
import dev.sluice.app.wire.Wire;
import dev.sluice.model.endpoint.Urls;
import java.net.URI;

/** Sends Nimbus's requests over the run's own wire, with its limits, trust and redaction. */
record Transport(Wire wire, AddressRule addresses) {
  Reply send(HTTPRequest prepared) {
    URI url = addresses.permit(prepared.getURI().toString());
    if (!Urls.isHttps(url) && !Urls.isLoopback(url)) {
      throw new OAuthProblem(
          "Credentials are never sent over plain HTTP beyond loopback, as " + url + " asks.");
    }
    Request request =
        Request.of(prepared.getMethod().name(), url)
            .with("Accept", "application/json")
            .withBody(requireNonNullElse(prepared.getBody(), ""))
            .auth(Request.Auth.OWN);
    for (var header : prepared.getHeaderMap().entrySet()) {
      request = request.with(header.getKey(), String.join(", ", header.getValue()));
    }
    return wire.send(request);
  }

  /** Only for a reply that succeeded. */
  static HTTPResponse forNimbus(Reply reply) {
    var response = new HTTPResponse(reply.status());
    response.setHeader("Content-Type", "application/json");
    response.setBody(reply.body());
    return response;
  }

  /** An OAuth error's own words, or else what came. */
  static String refusal(Reply reply) {
    String error = Json.text(reply.json().path("error"));
    return error.isEmpty()
        ? reply.describe()
        : (reply.status() + " " + error + " " + Json.text(reply.json().path("error_description")))
            .strip();
  }
}
