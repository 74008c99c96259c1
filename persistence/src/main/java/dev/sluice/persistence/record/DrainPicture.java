package dev.sluice.persistence.record;

import static dev.sluice.model.text.Words.slug;
import static java.util.stream.Collectors.joining;

import dev.sluice.model.text.Times;
import dev.sluice.model.traffic.Census;
import dev.sluice.model.traffic.Span;
import java.util.List;

/** The drain chart's geometry, in a box of {@link #WIDTH} by {@link #HEIGHT}. */
public final class DrainPicture {
  public static final int WIDTH = 720;
  public static final int HEIGHT = 150;

  /** A stretch that the logs do not speak for. */
  public record Band(long x, long width, String cause) {}

  private final RecordJson.DrainPart drain;
  private final Span range;

  DrainPicture(RecordJson.DrainPart drain) {
    this.drain = drain;
    range = new Span(drain.activeSessions().getFirst().at(), drain.activeSessions().getLast().at());
  }

  public String verdict() {
    return slug(drain.state()) + ". " + drain.reason();
  }

  public String thresholds() {
    return "A session is active for %s after a request. The quiet window is %s. The longest gap allowed in the logs is %s."
        .formatted(
            Times.about(drain.settings().idle()),
            Times.about(drain.quiet().length()),
            Times.about(drain.settings().gap()));
  }

  public long peak() {
    return drain.activeSessions().stream().mapToLong(Census.Point::active).max().orElse(0);
  }

  public String from() {
    return Times.minute(range.start());
  }

  public String to() {
    return Times.minute(range.end());
  }

  public String points() {
    long top = Math.max(1, peak());
    return drain.activeSessions().stream()
        .map(point -> x(point.at()) + "," + (HEIGHT - HEIGHT * point.active() / top))
        .collect(joining(" "));
  }

  public List<Band> gaps() {
    return drain.gaps().stream()
        .map(hole -> band(hole.span(), hole.cause().text()))
        .distinct()
        .toList();
  }

  public Band quiet() {
    return band(
        Span.of(range.end().minus(drain.quiet().length()), range.end()).clippedTo(range),
        "quiet window");
  }

  private Band band(Span span, String cause) {
    return new Band(x(span.from()), Math.max(2, x(span.to()) - x(span.from())), cause);
  }

  private long x(long time) {
    return WIDTH * (time - range.from()) / (range.to() - range.from());
  }
}
