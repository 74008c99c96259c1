package dev.sluice.app.probe;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.sluice.app.logs.TokenSearch;
import dev.sluice.app.oauth.Account;
import dev.sluice.app.oauth.Challenge;
import dev.sluice.app.oauth.Grant;
import dev.sluice.app.wire.Json;
import dev.sluice.app.wire.Product;
import dev.sluice.app.wire.Reply;
import dev.sluice.app.wire.Request;
import dev.sluice.app.wire.Wire;
import dev.sluice.model.BadInput;
import dev.sluice.model.endpoint.Login;
import dev.sluice.model.endpoint.ProbeSettings;
import dev.sluice.model.endpoint.ToolCall;
import dev.sluice.model.evidence.Evidence;
import dev.sluice.model.evidence.Lane;
import dev.sluice.model.evidence.Outcome;
import dev.sluice.model.evidence.Route;
import dev.sluice.model.evidence.TokenTrace;
import dev.sluice.model.playbook.AuthChecks;
import dev.sluice.model.usecase.Prober;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Test 6's two logins: a client that the server has never seen, and then the same client again. */
final class LoginTest {
  private final Wire wire;
  private final ProbeSettings settings;
  private final Login login;
  private final Account account;
  private final Prober.Listener listener;
  private final List<String> markers = new ArrayList<>();
  private final List<TokenTrace.Fingerprint> fingerprints = new ArrayList<>();

  LoginTest(
      Wire wire,
      ProbeSettings settings,
      Map<String, String> environment,
      Prober.Listener listener) {
    this.wire = wire;
    this.settings = settings;
    this.listener = listener;
    Login given = settings.credentials().login();
    if (given == null || given.identityTool() == null || given.first().identity().isEmpty()) {
      throw new BadInput(
          "The login test needs a way to log in, a who-am-I tool, and the identity that you expect."
              + " Without such a tool, attest test 6.");
    }
    login = given;
    account = new Account(settings.url(), login, environment);
  }

  Prober.Logins run() {
    var results = new Results(wire.redactor(), listener);
    Evidence first =
        results.file(AuthChecks.CLEAN_LOGIN, null, () -> logIn("first", login.first(), null));
    Evidence second =
        results.file(
            AuthChecks.REAUTHORIZATION,
            null,
            () ->
                account.grant().isEmpty()
                    ? Seen.inconclusive("The first login did not finish.")
                    : logIn("second", login.again(), login.first()));
    return new Prober.Logins(
        new Prober.Trial(List.of(first, second), wire.transcript()),
        new TokenTrace(markers, fingerprints));
  }

  private Seen logIn(String which, Login.Expected expected, Login.@Nullable Expected earlier) {
    Reply challenge = wire.send(Accounts.knock(settings.url()).auth(Request.Auth.GATEWAY_ONLY));
    if (challenge.status() != 401) {
      return Seen.expectStatus("A request without a token", challenge, 401);
    }
    Grant grant = account.authorize(wire, Challenge.of(challenge), expected.scopes(), listener);
    fingerprints.addAll(
        TokenSearch.fingerprints("the " + which + " login's access token", grant.accessToken()));
    if (grant.refreshToken() != null) {
      fingerprints.addAll(
          TokenSearch.fingerprints(
              "the " + which + " login's refresh token", grant.refreshToken()));
    }
    String marker = "test-" + UUID.randomUUID().toString().substring(0, 8);
    markers.add(marker);

    Contact contact = Contact.open(wire, new Route(Lane.STATELESS, settings.url()), _ -> {});
    if (contact.reach() != Contact.Reach.READY) {
      return contact.control().status() == 401
          ? Seen.failed(
              "The token is refused by its own resource. " + contact.trouble(), contact.control())
          : Seen.inconclusive(contact.trouble(), contact.control());
    }
    Offer offer = Offer.read(contact);
    ToolCall tool = requireNonNull(login.identityTool());
    return new Toolbox(List.of(tool), () -> List.of(offer))
        .with(
            tool,
            contact,
            offer,
            request -> {
              Reply reply =
                  contact.send(request.with("User-Agent", Product.AGENT + " (" + marker + ")"));
              Seen called = Toolbox.judge(tool.name(), contact, reply);
              return called.outcome() == Outcome.PASSED
                  ? compare(grant, reply, expected, earlier)
                  : called;
            });
  }

  private Seen compare(
      Grant grant, Reply reply, Login.Expected expected, Login.@Nullable Expected earlier) {
    String answer =
        (reply
                    .result()
                    .path("content")
                    .valueStream()
                    .map(part -> Json.text(part.path("text")))
                    .collect(joining(" "))
                + " "
                + reply.result().path("structuredContent"))
            .strip();
    var faults = new ArrayList<String>();
    if (!names(answer, expected.identity())) {
      faults.add("The identity tool does not name " + expected.identity());
    }
    if (!expected.scopes().isEmpty() && !grant.scopes().equals(Set.copyOf(expected.scopes()))) {
      faults.add("The scopes granted are " + grant.scopes() + ", not " + expected.scopes());
    }
    // A tool that says nothing of scopes cannot contradict the grant.
    if (answer.toLowerCase(Locale.ROOT).contains("scope")) {
      grant.scopes().stream()
          .filter(scope -> !names(answer, scope))
          .forEach(scope -> faults.add("The application was not handed the scope " + scope));
      Stream.ofNullable(earlier)
          .flatMap(first -> first.scopes().stream())
          .filter(scope -> !grant.scopes().contains(scope) && names(answer, scope))
          .forEach(
              scope -> faults.add("The application still has the first login's scope " + scope));
    }
    return Seen.unless(faults, "Granted " + grant.scopes() + ".", List.of(reply))
        .saying("The tool answered: " + wire.redactor().excerpt(answer, 300));
  }

  /** As a whole value: "ann" is not in "joanna", nor "read" in "mcp:read". */
  private static boolean names(String answer, String value) {
    return Pattern.compile("(?<![\\w@.:/-])" + Pattern.quote(value) + "(?![\\w@/-]|[.:]\\w)")
        .matcher(answer.replace("\":", "\" "))
        .find();
  }
}
