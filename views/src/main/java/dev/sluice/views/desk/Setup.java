package dev.sluice.views.desk;

import dev.sluice.model.usecase.Workbench;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * What the panel is started with.
 *
 * @param controls extra buttons above every screen; a demo has some
 * @param demo starts the demo, which may take some seconds; a demo has none of its own
 */
public record Setup(
    Workbench workbench,
    String version,
    Path database,
    Errands errands,
    List<Control> controls,
    Optional<Supplier<Setup>> demo) {

  /** A button whose work returns what to tell the operator. */
  public record Control(String label, Supplier<String> work) {}
}
