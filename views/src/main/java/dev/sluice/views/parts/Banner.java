package dev.sluice.views.parts;

import dev.sluice.model.rollout.Assessment;
import dev.sluice.model.rollout.Verdict;
import dev.sluice.model.text.Words;
import javafx.scene.layout.VBox;

/** The sentence that a screen leads with. */
public final class Banner extends VBox {
  private static final int LONGEST = 420;

  private String shown = "";

  public Banner() {
    setId("banner");
    getStyleClass().add("banner");
    setMinHeight(USE_PREF_SIZE);
  }

  public void say(Tone tone, String lead, String rest) {
    tone.on(this);
    // Left alone while it says the same, so that a selection in it survives a refresh.
    if (!shown.equals(lead + rest)) {
      shown = lead + rest;
      // A lead that ends in a command takes no full stop, so the rest starts a line.
      getChildren()
          .setAll(
              Prose.led(
                  Words.shorten(lead, LONGEST),
                  (lead.endsWith(".") || rest.isEmpty() ? "" : "\n")
                      + Words.shorten(rest, LONGEST)));
      setAccessibleText(lead + " " + rest);
    }
  }

  public void say(Assessment assessment) {
    Mark mark = Mark.of(assessment.standing());
    say(
        mark.tone(),
        mark.word() + ": " + assessment.headline(),
        (assessment.blockers().stream()
                    .findFirst()
                    .map(Verdict::detail)
                    .map(detail -> Words.shorten(detail, 200))
                    .orElse("")
                + " "
                + assessment.nextAction())
            .strip());
  }
}
