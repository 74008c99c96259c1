package dev.sluice.views.desk;

import dev.sluice.model.rollout.Assessment;
import javafx.scene.Node;

/** A part of the wizard that shows one rollout, and is told when it changes. */
public interface Sheet {
  Node node();

  void show(Assessment assessment);
}
