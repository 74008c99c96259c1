package dev.sluice.views.desk;

import javafx.scene.Node;

/** What fills the window. */
public interface Screen {
  Node node();

  /** Reads the journal again, in the background. */
  void refresh();

  /** What F5 does here. */
  void runProbes();
}
