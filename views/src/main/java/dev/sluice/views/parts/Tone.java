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

  public <N extends Node> N on(N node) {
    for (Tone tone : values()) {
      node.pseudoClassStateChanged(PseudoClass.getPseudoClass(slug(tone)), tone == this);
    }
    return node;
  }
}
