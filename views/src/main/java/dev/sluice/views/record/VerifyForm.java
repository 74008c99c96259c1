package dev.sluice.views.record;

import dev.sluice.model.evidence.Evidence;
import dev.sluice.model.evidence.Outcome;
import dev.sluice.model.rollout.Status;
import dev.sluice.model.rollout.Verification;
import dev.sluice.views.desk.Desk;
import dev.sluice.views.desk.Form;
import dev.sluice.views.parts.Banner;
import dev.sluice.views.parts.Mark;
import dev.sluice.views.parts.Prose;
import dev.sluice.views.parts.Tone;
import dev.sluice.views.parts.Ui;
import java.nio.file.Path;
import java.util.function.Supplier;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** Checks an exported record, which may be anybody's. */
public final class VerifyForm {
  private VerifyForm() {}

  public static void open(Desk desk) {
    var form =
        new Form(
            desk,
            "Verify a record",
            "Sluice checks its sums, its chain, its gates and its signature, from the folder"
                + " alone.");
    Supplier<@Nullable Path> folder = form.path("folder", "The record's folder", "", true);
    Supplier<@Nullable Path> allowed =
        form.path(
            "allowed-signers", "Allowed signers file, to check whose key signed it", "", false);
    form.open(
        "Verify",
        _ ->
            desk.workbench()
                .exporting()
                .verify(Form.required(folder.get(), "A folder"), allowed.get()),
        found -> show(desk, found));
  }

  private static void show(Desk desk, Verification found) {
    var form = new Form(desk, "Verify a record", "");
    form.add(new Banner())
        .say(
            found.state().equals(Verification.DRAFT) && found.outcome() == Outcome.PASSED
                ? Tone.WARY
                : Mark.of(Status.of(found.outcome()), true).tone(),
            found.headline(),
            "");
    for (Evidence result : found.results()) {
      form.add(
          new VBox(
              2,
              Ui.row(
                  10,
                  Ui.label(result.check(), "caption"),
                  Mark.of(Status.of(result.outcome()), true).label()),
              Prose.of(result.summary())));
    }
    form.openToRead();
  }
}
