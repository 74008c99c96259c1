package dev.sluice.model.usecase;

import static java.util.stream.Collectors.joining;

import dev.sluice.model.BadInput;
import dev.sluice.model.endpoint.Endpoint;
import dev.sluice.model.endpoint.ProbeSettings;
import dev.sluice.model.playbook.Playbook;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * Endpoints that were read from a file.
 *
 * @param ignored the columns or keys that are no setting
 */
public record EndpointList(List<Line> lines, List<String> ignored) {
  /** One endpoint, with the line of the file that it starts on. */
  public record Line(int number, Endpoint endpoint, Playbook playbook) {
    /** A list may be someone else's, so a preview says what a run would do on its word. */
    public String allows() {
      ProbeSettings server = endpoint.server();
      return server == null
          ? ""
          : Stream.concat(
                  server.tools().stream().map(tool -> "runs " + tool.typed()),
                  server.credentials().variables().stream().map(name -> "sends $" + name))
              .collect(joining(", "));
    }
  }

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
