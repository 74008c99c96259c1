package dev.sluice.views.forms;

import dev.sluice.views.desk.Desk;
import dev.sluice.views.desk.Form;
import java.util.Map;
import java.util.function.Supplier;

/** Forms for what happens to a rollout as a whole. */
public final class RolloutForms {
  private RolloutForms() {}

  public static void deployed(Desk desk, String name) {
    var form =
        new Form(
            desk,
            "Record deployment",
            "Evidence of other versions goes stale, and holds again if its version returns.");
    Supplier<String> version =
        form.text(
            "version",
            "Worker version id; during a split, the candidate's. Empty if there is none",
            "");
    Supplier<Boolean> ask =
        form.tick(
            "wrangler",
            "Ask the project's own Wrangler what is live. Sluice holds no Cloudflare credential",
            false);
    Supplier<String> command =
        form.text("command", "A command to run in Wrangler's place, such as one with --env", "");
    form.open(
        "Record",
        () ->
            desk.workbench()
                .endpoints()
                .deployed(
                    name,
                    version.get(),
                    ask.get() || !command.get().isBlank()
                        ? desk.setup().errands().deployments(name, command.get())
                        : Map.of()));
  }

  public static void rolledBack(Desk desk, String name) {
    var form =
        new Form(
            desk,
            "Record a rollback",
            "The rollout returns to the stage that deployed the change. A later sign-off stays in"
                + " the history, and no longer stands.");
    Supplier<String> reason = form.lines("reason", "Reason", "");
    Supplier<String> version = form.text("version", "The version that is live again, if known", "");
    form.open(
        "Record", () -> desk.workbench().endpoints().rolledBack(name, reason.get(), version.get()));
  }

  public static void abandon(Desk desk, String name) {
    var form =
        new Form(
            desk,
            "Abandon this rollout",
            "It ends unsigned, and cannot be resumed. Its history stays, and the name can be added"
                + " again.");
    Supplier<String> reason = form.lines("reason", "Reason", "");
    form.open("Abandon", () -> desk.workbench().endpoints().abandon(name, reason.get()));
  }
}
