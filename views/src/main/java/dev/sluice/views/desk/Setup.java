package dev.sluice.views.desk;

import dev.sluice.model.usecase.Workbench;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;

/**
 * What the panel is started with.
 *
 * @param controls extra buttons above every screen; a demo has some
 */
public record Setup(
    Workbench workbench, String version, Path database, Errands errands, List<Control> controls) {
  /** A button whose work returns what to tell the operator. */
  public record Control(String label, Supplier<String> work) {}
}
