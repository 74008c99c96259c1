package dev.sluice.app.oauth;

import com.nimbusds.oauth2.sdk.AuthorizationGrant;
import com.nimbusds.oauth2.sdk.GrantType;
import com.nimbusds.oauth2.sdk.ResponseType;
import com.nimbusds.oauth2.sdk.TokenRequest;
import com.nimbusds.oauth2.sdk.auth.ClientAuthenticationMethod;
import com.nimbusds.oauth2.sdk.auth.ClientSecretBasic;
import com.nimbusds.oauth2.sdk.auth.ClientSecretPost;
import com.nimbusds.oauth2.sdk.auth.Secret;
import com.nimbusds.oauth2.sdk.client.ClientMetadata;
import com.nimbusds.oauth2.sdk.client.ClientRegistrationRequest;
import com.nimbusds.oauth2.sdk.id.ClientID;
import dev.sluice.app.wire.Json;
import dev.sluice.app.wire.Reply;
import dev.sluice.model.endpoint.Login;
import java.net.URI;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/**
 * Who Sluice is to one issuer. It is a client of its own, since a new grant revokes a client's
 * last.
 */
record Client(String issuer, ClientID id, @Nullable Secret secret, String method) {
  private static final String NONE = "none";
  private static final String BASIC = "client_secret_basic";
  private static final String POST = "client_secret_post";

  /**
   * In the specification's order: pre-registered, a metadata document, then dynamic registration.
   */
  static Client obtain(
      Transport transport, JsonNode server, Login login, @Nullable String secret, URI callback) {
    String issuer = Json.text(server.path("issuer"));
    List<String> methods =
        server.has("token_endpoint_auth_methods_supported")
            ? Json.texts(server.path("token_endpoint_auth_methods_supported"))
            : List.of(BASIC);
    String withSecret = methods.contains(BASIC) || !methods.contains(POST) ? BASIC : POST;
    String id = login.clientId();
    if (id != null
        && (secret != null
            || !id.startsWith("https://")
            || server.path("client_id_metadata_document_supported").asBoolean(false))) {
      return new Client(
          issuer,
          new ClientID(id),
          secret == null ? null : new Secret(secret),
          secret == null ? NONE : withSecret);
    }
    if (!server.has("registration_endpoint")) {
      throw OAuthProblem.notTheServers(
          "The authorization server registers no clients by itself. Register Sluice there, and give"
              + " its client id.");
    }
    return register(transport, server, callback, methods.contains(NONE) ? NONE : withSecret);
  }

  private static Client register(
      Transport transport, JsonNode server, URI callback, String method) {
    var metadata = new ClientMetadata();
    metadata.setName("Sluice");
    metadata.setRedirectionURI(callback);
    metadata.setGrantTypes(Set.of(GrantType.AUTHORIZATION_CODE, GrantType.REFRESH_TOKEN));
    metadata.setResponseTypes(Set.of(ResponseType.CODE));
    metadata.setTokenEndpointAuthMethod(new ClientAuthenticationMethod(method));
    metadata.setCustomField("application_type", "native");
    Reply reply =
        transport.send(
            new ClientRegistrationRequest(
                    transport.addresses().permit(Json.text(server.path("registration_endpoint"))),
                    metadata,
                    null)
                .toHTTPRequest());
    String id = Json.text(reply.json().path("client_id"));
    String secret = Json.text(reply.json().path("client_secret"));
    transport.wire().redactor().secret(secret);
    if (!reply.successful() || id.isBlank()) {
      throw new OAuthProblem("Registering a client got " + Transport.refusal(reply) + ".", reply);
    }
    return new Client(
        Json.text(server.path("issuer")),
        new ClientID(id),
        secret.isEmpty() ? null : new Secret(secret),
        reply.json().path("token_endpoint_auth_method").asString(method));
  }

  TokenRequest.Builder request(URI tokenEndpoint, AuthorizationGrant grant) {
    if (secret == null || method.equals(NONE)) {
      return new TokenRequest.Builder(tokenEndpoint, id, grant);
    }
    return new TokenRequest.Builder(
        tokenEndpoint,
        method.equals(POST) ? new ClientSecretPost(id, secret) : new ClientSecretBasic(id, secret),
        grant);
  }
}
