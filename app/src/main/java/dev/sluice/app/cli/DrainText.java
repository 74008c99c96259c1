package dev.sluice.app.cli;

import static dev.sluice.model.text.Words.count;
import static dev.sluice.model.text.Words.slug;
import static java.util.stream.Collectors.joining;

import dev.sluice.model.rollout.Assessment;
import dev.sluice.model.text.Times;
import dev.sluice.model.text.Words;
import dev.sluice.model.traffic.Census;
import dev.sluice.model.traffic.Coverage;
import dev.sluice.model.traffic.Drain;
import dev.sluice.model.traffic.OriginUse;
import dev.sluice.model.traffic.Span;
import dev.sluice.model.traffic.Tally;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A drain for the terminal, with a small chart. */
final class DrainText {
  private static final int WIDTH = 60;
  private static final String BARS = "▁▂▃▄▅▆▇█";

  private DrainText() {}

  static String of(Drain drain) {
    Census census = drain.census();
    var text = new StringBuilder("Drain: %s. %s\n".formatted(slug(drain.state()), drain.reason()));
    census
        .traffic()
        .period()
        .filter(period -> period.start().isBefore(drain.at()))
        .ifPresent(period -> text.append(chart(drain, Span.of(period.start(), drain.at()))));
    text.append(
        "Requests: %s stateless, %s legacy. Quiet window: %s. %s\n"
            .formatted(
                Words.number(census.traffic().total(Tally.Count.MODERN)),
                Words.number(census.traffic().total(Tally.Count.LEGACY)),
                Times.about(drain.quiet().length()),
                drain.quiet().reason()));
    if (drain.state() != Drain.State.DRAINED) {
      text.append(
          "Earliest finish: "
              + Times.minute(drain.earliest())
              + ", if the logs are complete until then.\n");
    }
    text.append(census.inflowAdvice().map(advice -> advice + "\n").orElse(""));
    List<Census.Client> clients = census.clients();
    if (!clients.isEmpty()) {
      text.append('\n')
          .append(
              TextOutput.columns(
                  Stream.concat(
                      Stream.of(
                          List.of(
                              "Legacy client",
                              "Active",
                              "Stream only",
                              "Stuck",
                              "Opened",
                              "No session",
                              "Last request")),
                      clients.stream()
                          .limit(20)
                          .map(client ->
                              List.of(
                                  Words.shorten(client.name(), 40),
                                  Words.number(client.active()),
                                  Words.number(client.streamOnly()),
                                  Words.number(client.stuck()),
                                  Words.number(client.opened()),
                                  Words.number(client.sessionless()),
                                  client.lastRequest() == null
                                      ? ""
                                      : Times.ago(client.lastRequest(), drain.at()))))));
    }
    return text.toString();
  }

  private static String chart(Drain drain, Span range) {
    List<Census.Point> points = drain.census().series(range, WIDTH);
    long peak = points.stream().mapToLong(Census.Point::active).max().orElse(0);
    List<Coverage.Hole> holes = drain.coverage().holes(range);
    String bars =
        IntStream.range(1, points.size())
            .mapToObj(step -> {
              long active = points.get(step).active();
              Span during = new Span(points.get(step - 1).at(), points.get(step).at());
              if (active > 0) {
                return String.valueOf(BARS.charAt((int) ((active * BARS.length() - 1) / peak)));
              }
              return holes.stream().anyMatch(hole -> hole.span().overlaps(during)) ? "?" : "·";
            })
            .collect(joining());
    return "\n  %s  peak %s\n  %s to %s   (· none, ? not covered)\n\n"
        .formatted(
            bars, Words.number(peak), Times.minute(range.start()), Times.minute(range.end()));
  }

  static String origins(Assessment assessment) {
    List<OriginUse> uses =
        OriginUse.of(
            assessment.drain().census().traffic(), assessment.endpoint().probe().origins());
    return uses.isEmpty()
        ? ""
        : "\n"
            + TextOutput.columns(
                uses.stream()
                    .limit(20)
                    .map(use ->
                        List.of(
                            "Origin " + use.origin(),
                            count(use.requests(), "request"),
                            use.standing())));
  }
}
