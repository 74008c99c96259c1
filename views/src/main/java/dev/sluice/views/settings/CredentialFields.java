package dev.sluice.views.settings;

import static dev.sluice.model.text.Words.slug;

import dev.sluice.model.BadInput;
import dev.sluice.model.endpoint.Access;
import dev.sluice.model.endpoint.Credentials;
import dev.sluice.model.endpoint.Login;
import dev.sluice.model.text.Words;
import dev.sluice.views.desk.Form;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.collections.FXCollections;
import javafx.scene.control.ComboBox;
import javafx.scene.control.TextField;

/** The fields that say how callers are let in. None of them ever holds a secret. */
final class CredentialFields {
  private static final String NO_LOGIN =
      "It does not: the endpoint is public, or takes a secret from a variable";

  private final Form form;
  private final Credentials old;
  private final ComboBox<String> how =
      new ComboBox<>(
          FXCollections.observableArrayList(
              Stream.concat(Stream.of(NO_LOGIN), Stream.of(Login.Mode.values()).map(Words::slug))
                  .toList()));
  private final TextField variable = new TextField();

  CredentialFields(Form form, Credentials old) {
    this.form = form;
    this.old = old;
  }

  void useBrowser() {
    how.setValue(slug(Login.Mode.BROWSER));
  }

  void askForToken() {
    form.reveal(variable);
  }

  /** Adds the fields to the form. */
  Supplier<Credentials> lay() {
    Login before = old.loginOrBrowser();
    how.setValue(old.login() == null ? NO_LOGIN : slug(before.mode()));
    variable.setText(Objects.toString(old.tokenVariable(), ""));
    Supplier<String> token =
        Form.value(
            form.field(
                    "token-env",
                    "Environment variable that holds a bearer token: its name, never its value",
                    variable)
                .textProperty());
    Supplier<String> mode =
        Form.value(form.field("login", "How Sluice logs in", how).valueProperty());
    Supplier<String> scopes =
        form.text(
            "scopes",
            "Scopes to ask for. Empty for what the server suggests",
            String.join(" ", before.first().scopes()));
    Supplier<String> clientId =
        form.text(
            "client-id",
            "Client id, or the URL of a client ID metadata document. Empty to register",
            Objects.toString(before.clientId(), ""));
    Supplier<String> secret =
        form.text(
            "client-secret-env",
            "Environment variable that holds that client's secret",
            Objects.toString(before.secretVariable(), ""));
    Supplier<String> port =
        form.text(
            "callback-port",
            "Port of its callback, http://127.0.0.1:PORT/callback. Empty for any",
            before.callbackPort() == 0 ? "" : String.valueOf(before.callbackPort()));

    Supplier<String> headers =
        form.text(
            "header-env",
            "Secret headers, each as HEADER=VARIABLE",
            String.join(" ", old.typedHeaders()));
    Supplier<Boolean> oauth =
        form.tick(
            "oauth",
            "Hold that token to OAuth, even if the server does not advertise it",
            old.access() == Access.OAUTH && old.login() == null);
    return () -> {
      if (!port.get().strip().matches("\\d{0,5}")) {
        throw new BadInput("A port is a number.");
      }
      Login login =
          mode.get().equals(NO_LOGIN)
              ? null
              : new Login(
                  Words.parse(Login.Mode.class, mode.get()),
                  EndpointForm.optional(clientId).orElse(null),
                  EndpointForm.optional(secret).orElse(null),
                  EndpointForm.optional(port).map(Integer::parseInt).orElse(0),
                  before.identityTool(),
                  new Login.Expected(before.first().identity(), List.of(scopes.get())),
                  before.second());
      return Credentials.of(
          oauth.get() ? Access.OAUTH : null,
          EndpointForm.optional(token).orElse(null),
          EndpointForm.words(headers).toList(),
          login);
    };
  }
}
