package dev.sluice.views.parts;

import static dev.sluice.model.text.Words.slug;

import javafx.css.PseudoClass;
import javafx.scene.Node;

/** What a colour means. The stylesheet knows each as a pseudo-class. */
public enum Tone {
  GOOD,
  BAD,
  WARY,
  HERE,
  PLAIN;

  private static final String TONED = "toned";

  @SuppressWarnings("ImmutableEnumChecker") // A pseudo-class is only a name.
  private final PseudoClass state = PseudoClass.getPseudoClass(slug(this));

  public <N extends Node> N on(N node) {
    if (!node.getStyleClass().contains(TONED)) {
      node.getStyleClass().add(TONED);
    }
    for (Tone tone : values()) {
      node.pseudoClassStateChanged(tone.state, tone == this);
    }
    return node;
  }
}
