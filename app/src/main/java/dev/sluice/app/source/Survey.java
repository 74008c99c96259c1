package dev.sluice.app.source;

import dev.sluice.app.source.rules.Hit;
import dev.sluice.app.source.syntax.Project;
import dev.sluice.model.evidence.Evidence;
import dev.sluice.model.inventory.Finding;
import dev.sluice.model.inventory.Scan;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** What one playbook looks for in a checkout. It starts on the lockfiles as soon as it is made. */
interface Survey {
  Stream<Hit> hits(Project project);

  List<Scan.Pin> pins();

  /**
   * The checks that the scan settles.
   *
   * @param whole the result of a check, given that the source was wholly read; inconclusive if it
   *     was not
   */
  List<Evidence> results(Project project, List<Finding> findings, UnaryOperator<Evidence> whole);
}
