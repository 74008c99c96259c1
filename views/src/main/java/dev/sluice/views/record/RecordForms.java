package dev.sluice.views.record;

import dev.sluice.model.BadInput;
import dev.sluice.model.playbook.Gate;
import dev.sluice.model.playbook.Rule;
import dev.sluice.model.rollout.Assessment;
import dev.sluice.model.rollout.SignOff;
import dev.sluice.views.desk.Desk;
import dev.sluice.views.desk.Form;
import dev.sluice.views.forms.LoginPrompt;
import dev.sluice.views.parts.Tone;
import java.nio.file.Path;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The sign-off, and the export. */
public final class RecordForms {
  private RecordForms() {}

  public static void signOff(Desk desk, Assessment seen, Gate gate, Runnable then) {
    var form =
        new Form(
            desk,
            gate.action(),
            seen.rollout()
                .version()
                .map(
                    version -> "For version " + version + ". The gate is judged again as you sign.")
                .orElse(
                    seen.rollout().playbook().has(Rule.Basis.PROBE)
                        ? "No version is known, so Sluice probes again first, and the record says"
                            + " so."
                        : "The gate is judged again as you sign."));
    form.widen();
    Review.of(seen).forEach(form::add);
    Supplier<String> by = form.person("Your name");
    Supplier<@Nullable Path> key =
        form.path(
            "key",
            "Your SSH key, to sign the record with it too. For a key in an agent, its .pub file",
            "",
            false);
    Supplier<Boolean> accepted =
        form.tick("accept", SignOff.statement(gate, seen.endpoint()), false);
    form.open(
        "Sign",
        _ -> {
          if (!accepted.get()) {
            throw new BadInput("Accept the statement to sign.");
          }
          return desk.workbench()
              .decisions()
              .sign(
                  seen.endpoint().name(),
                  by.get(),
                  key.get(),
                  seen.rollout().position(),
                  new LoginPrompt(desk).forThisJob());
        },
        _ -> then.run());
  }

  public static void export(Desk desk, Assessment assessment) {
    String name = assessment.endpoint().name();
    boolean signed = assessment.rollout().signOff().isPresent();
    var form =
        new Form(
            desk,
            "Export the record",
            signed
                ? "It is written as of the newest sign-off."
                : "Nobody has signed yet, so it will say DRAFT.");
    Path suggested =
        Path.of(
            System.getProperty("user.home"),
            name.replaceAll("[^\\w.-]+", "-") + "-record-" + assessment.rollout().position());
    Supplier<@Nullable Path> folder =
        form.path("folder", "A new or empty folder", suggested.toString(), true);
    Supplier<Boolean> draft =
        signed ? form.tick("draft", "Write today's state as a draft instead", false) : () -> true;
    form.open(
        "Export",
        _ ->
            desk.workbench()
                .exporting()
                .export(name, Form.required(folder.get(), "A folder"), draft.get()),
        wroteSigned ->
            desk.tell(
                Tone.GOOD,
                "Wrote %s to %s"
                    .formatted(
                        wroteSigned ? "the signed record" : "a DRAFT record", folder.get())));
  }
}
