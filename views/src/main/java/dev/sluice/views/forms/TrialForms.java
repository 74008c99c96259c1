package dev.sluice.views.forms;

import dev.sluice.model.BadInput;
import dev.sluice.model.endpoint.Endpoint;
import dev.sluice.model.endpoint.Login;
import dev.sluice.model.endpoint.ToolCall;
import dev.sluice.model.rollout.Assessment;
import dev.sluice.model.rollout.Drill;
import dev.sluice.model.text.Times;
import dev.sluice.model.text.Words;
import dev.sluice.model.traffic.Session;
import dev.sluice.views.desk.Desk;
import dev.sluice.views.desk.Form;
import dev.sluice.views.parts.Prose;
import dev.sluice.views.parts.Ui;
import java.nio.file.Path;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.function.Supplier;
import javafx.application.Platform;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** The forms behind tests 6 to 8, and recovery. */
public final class TrialForms {
  private TrialForms() {}

  public static void logins(Desk desk, Assessment assessment) {
    Endpoint endpoint = assessment.endpoint();
    Login old = endpoint.probe().credentials().loginOrBrowser();
    var form =
        new Form(
            desk,
            "Login test",
            "Sluice logs in twice, and asks a who-am-I tool each time. Start capturing the server's"
                + " logs first: they are searched for these tokens next.");
    Supplier<String> tool =
        form.text(
            "identity-tool",
            "The who-am-I tool, as NAME or NAME=JSON",
            old.identityTool() == null ? "" : old.identityTool().typed());
    Supplier<String> identity = form.text("identity", "Who it must name", old.first().identity());
    Supplier<String> scopes =
        form.text(
            "scopes",
            "Scopes to ask for and expect. Empty for what the server suggests",
            String.join(" ", old.first().scopes()));
    Supplier<String> secondScopes =
        form.text(
            "second-scopes",
            "Other scopes for the second login, which shows a stale grant",
            old.second() == null ? "" : String.join(" ", old.second().scopes()));
    Supplier<String> secondIdentity =
        form.text(
            "second-identity",
            "Another user for the second login",
            old.second() == null ? "" : old.second().identity());
    form.open(
        "Log in twice",
        () -> {
          var login =
              new Login(
                  old.mode(),
                  old.clientId(),
                  old.secretVariable(),
                  old.callbackPort(),
                  ToolCall.parse(tool.get()),
                  new Login.Expected(
                      BadInput.requireText(identity.get(), "The identity"), List.of(scopes.get())),
                  new Login.Expected(secondIdentity.get(), List.of(secondScopes.get())));
          desk.workbench()
              .endpoints()
              .edit(endpoint.name(), current -> current.with(current.probe().with(login)), "");
          return desk.workbench()
              .trials()
              .logins(endpoint.name(), new LoginPrompt(desk).forThisJob());
        });
  }

  public static void searchLogs(Desk desk, String name) {
    var form =
        new Form(
            desk,
            "Search the logs",
            "Any text will do, if it shows the User-Agent of Sluice's requests. Give every place"
                + " that the server logs to. Nothing of it is stored.");
    Supplier<@Nullable Path> path = form.path("file", "A file, or a folder of them", "", false);
    form.open(
        "Search",
        progress ->
            desk.workbench()
                .trials()
                .searchLogs(name, List.of(Form.required(path.get(), "A file")), progress),
        _ -> {});
  }

  public static void recovery(Desk desk, String name) {
    desk.act(
        "Recovery test",
        _ ->
            desk.workbench()
                .trials()
                .recovery(
                    name,
                    new LoginPrompt(desk).forThisJob(),
                    () -> {
                      var restarted = new CompletableFuture<Boolean>();
                      Platform.runLater(() ->
                          new Form(
                                  desk,
                                  "Restart the server now",
                                  "Sluice has looked, and holds its token. Restart or redeploy the"
                                      + " server, or let it hibernate; then Sluice looks again with"
                                      + " the same token.")
                              .openToConfirm("It has restarted", restarted::complete));
                      try {
                        if (restarted.get()) {
                          return;
                        }
                      } catch (InterruptedException | ExecutionException _) {
                        // The same as Cancel.
                      }
                      throw new CancellationException(
                          "The recovery test was cancelled, and nothing was stored.");
                    }),
        _ -> {});
  }

  public static void upgraded(Desk desk, Assessment assessment) {
    List<String> clients =
        assessment.drain().census().traffic().sessions().stream()
            .map(Session::client)
            .distinct()
            .sorted()
            .toList();
    var form =
        new Form(
            desk,
            "Name the upgraded client",
            "The imported logs then show whether its old ids went quiet, and whether it connected"
                + " afresh. "
                + (clients.isEmpty()
                    ? "No log with a session is imported yet."
                    : "They hold: " + Words.some(clients) + "."));
    Supplier<String> client =
        form.text(
            "client", "The start of its User-Agent", clients.size() == 1 ? clients.getFirst() : "");
    Supplier<String> at =
        form.text(
            "at",
            "When its upgrade was done",
            assessment.at().truncatedTo(ChronoUnit.SECONDS).toString());
    form.open(
        "Save",
        () ->
            desk.workbench()
                .trials()
                .clientUpgraded(
                    assessment.endpoint().name(), client.get(), Times.instant(at.get())));
  }

  /** One step. The next opens by itself, and the drill can be left and resumed. */
  public static void drill(Desk desk, Assessment assessment) {
    String name = assessment.endpoint().name();
    Drill drill = Drill.of(assessment.rollout());
    var form =
        new Form(
            desk,
            "Rollback drill, step %d of 3".formatted(drill.steps().size() + 1),
            drill.instruction());
    if (!drill.rolledBack()) {
      drill
          .warnings(assessment.drain().census().traffic())
          .forEach(warning -> form.add(Ui.warning(warning)));
    }
    if (drill.underWay()) {
      form.add(Prose.code(drill.command()));
      form.add(
          Ui.button(
              "copy-command", "Copy the command", Feather.COPY, () -> Ui.copy(drill.command())));
    }
    Supplier<Boolean> ask =
        drill.underWay() && assessment.endpoint().source() != null
            ? form.tick("wrangler", "Confirm the version with the project's Wrangler", false)
            : () -> false;
    Supplier<Boolean> giveUp =
        drill.underWay() ? form.tick("give-up", "Give up the drill instead", false) : () -> false;
    form.open(
        drill.underWay() ? "It is done: look" : "Take the snapshot",
        _ ->
            giveUp.get()
                ? desk.workbench().drills().giveUp(name)
                : desk.workbench()
                    .drills()
                    .step(
                        name,
                        ask.get() ? desk.setup().errands().deployments(name, "") : Map.of(),
                        new LoginPrompt(desk).forThisJob()),
        next -> {
          if (Drill.of(next.rollout()).underWay()) {
            drill(desk, next);
          }
        });
  }
}
