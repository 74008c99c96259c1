package dev.sluice.model.traffic;

import static dev.sluice.model.text.Words.count;

import dev.sluice.model.text.Words;
import java.util.List;

/**
 * What reading some logs came to.
 *
 * @param requests the endpoint's own requests that were new
 * @param repeated its requests that had been imported before
 * @param ignored other endpoints' requests, a Worker's inner hops, and events that are no request
 * @param damaged events that could not be read
 * @param notes what the operator should know, such as a last event that was cut off
 */
public record ImportSummary(
    List<String> files,
    List<LogFormat> formats,
    long requests,
    long repeated,
    long ignored,
    long damaged,
    List<String> notes) {
  public ImportSummary {
    files = List.copyOf(files);
    formats = List.copyOf(formats);
    notes = List.copyOf(notes);
  }

  public String text() {
    return ("Read %s from %s: %s seen before, %s ignored, %s unreadable. "
                .formatted(
                    count(requests, "new event"),
                    count(files.size(), "file"),
                    Words.number(repeated),
                    Words.number(ignored),
                    Words.number(damaged))
            + String.join(" ", notes))
        .strip();
  }
}
