package dev.sluice.model.usecase;

import dev.sluice.model.BadInput;
import dev.sluice.model.endpoint.Endpoint;
import dev.sluice.model.playbook.Playbook;
import java.util.List;
import java.util.function.Supplier;

/**
 * Endpoints that were read from a file.
 *
 * @param ignored the columns or keys that are no setting
 */
public record EndpointList(List<Line> lines, List<String> ignored) {
  /** One endpoint, with the line of the file that it starts on. */
  public record Line(int number, Endpoint endpoint, Playbook playbook) {}

  /** Says which line a refusal is about. */
  public static <T> T onLine(int number, Supplier<T> work) {
    try {
      return work.get();
    } catch (BadInput e) {
      throw new BadInput("Line %d: %s Nothing was imported.".formatted(number, e.getMessage()), e);
    }
  }

  public String ignoredText() {
    return ignored.isEmpty()
        ? ""
        : "Ignored, since they are no setting: " + String.join(", ", ignored) + ".";
  }
}
