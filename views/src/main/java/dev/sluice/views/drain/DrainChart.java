package dev.sluice.views.drain;

import static java.util.Comparator.comparingLong;

import dev.sluice.model.text.Times;
import dev.sluice.model.text.Words;
import dev.sluice.model.traffic.Census;
import dev.sluice.model.traffic.Coverage;
import dev.sluice.model.traffic.Span;
import dev.sluice.views.parts.Choices;
import dev.sluice.views.parts.Tone;
import dev.sluice.views.parts.Ui;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.scene.chart.AreaChart;
import javafx.scene.chart.NumberAxis;
import javafx.scene.control.Label;
import org.jspecify.annotations.Nullable;

/**
 * Active sessions over time, with what the logs missed, deployments and the quiet window marked.
 */
final class DrainChart extends AreaChart<Number, Number> {
  private static final double HOUR = 3_600_000;
  private static final List<Integer> TICK_HOURS = List.of(1, 3, 6, 12, 24, 48, 168, 336, 720);
  private static final DateTimeFormatter DAY =
      DateTimeFormatter.ofPattern("EEE d", Locale.ENGLISH).withZone(ZoneOffset.UTC);
  private static final DateTimeFormatter CLOCK =
      DateTimeFormatter.ofPattern("HH:mm", Locale.ENGLISH).withZone(ZoneOffset.UTC);

  /** A band over a stretch of time, or a line at one moment. */
  private record Overlay(Label label, String text, Span span, boolean line) {}

  private final NumberAxis hours = (NumberAxis) getXAxis();
  private final NumberAxis sessions = (NumberAxis) getYAxis();
  private final Series<Number, Number> series = new Series<>();
  private final List<Overlay> overlays = new ArrayList<>();
  private @Nullable Figures figures;

  DrainChart(Consumer<String> hover) {
    super(new NumberAxis(0, 1, 1), new NumberAxis(0, 1, 1));
    setId("drain-chart");
    setAnimated(false);
    setLegendVisible(false);
    setCreateSymbols(false);
    setVerticalGridLinesVisible(false);
    setVerticalZeroLineVisible(false);
    setMinHeight(110);
    setPrefHeight(110);
    Stream.of(hours, sessions).forEach(axis -> axis.setMinorTickVisible(false));
    hours.setTickLabelFormatter(
        Choices.named(value ->
            (value.longValue() % 24 == 0 ? DAY : CLOCK)
                .format(Instant.ofEpochMilli((long) (value.doubleValue() * HOUR)))));
    getData().add(series);
    setOnMouseMoved(mouse ->
        hover.accept(
            valueAt(
                (long)
                    (hours
                            .getValueForDisplay(hours.sceneToLocal(mouse.getSceneX(), 0).getX())
                            .doubleValue()
                        * HOUR))));
    setOnMouseExited(_ -> hover.accept(""));
  }

  void show(Figures next) {
    figures = next;
    double length = next.range().length().toMillis() / HOUR;
    int tick =
        TICK_HOURS.stream()
            .filter(step -> length / step <= 12)
            .findFirst()
            .orElse(TICK_HOURS.getLast());
    hours.setLowerBound(Math.floor(next.range().from() / HOUR / tick) * tick);
    hours.setUpperBound(Math.ceil(next.range().to() / HOUR / tick) * tick);
    hours.setTickUnit(tick);
    double magnitude = Math.pow(10, Math.floor(Math.log10(Math.max(1, next.peak() / 3.0))));
    double step = Math.max(1, Math.ceil(next.peak() / 3.0 / magnitude)) * magnitude;
    sessions.setTickUnit(step);
    sessions.setUpperBound(step * 4);
    series
        .getData()
        .setAll(
            next.series().stream()
                .map(point -> new Data<Number, Number>(point.at() / HOUR, point.active()))
                .toList());
    setAccessibleText(
        "Active legacy sessions over time: %s now, %d at the peak."
            .formatted(next.active(), next.peak()));

    overlays.forEach(overlay -> getPlotChildren().remove(overlay.label()));
    overlays.clear();
    next.holes().stream()
        .limit(300)
        .forEach(hole ->
            overlay(
                hole.cause() == Coverage.Cause.GAP
                    ? Ui.label("", "band", "gap")
                    : Tone.WARY.on(Ui.label("", "band")),
                hole.cause().text(),
                hole.span(),
                false));
    if (next.needed() != null) {
      overlay(
          Tone.GOOD.on(Ui.label("", "band")),
          next.window() + " quiet needed",
          next.needed(),
          false);
    }
    next.moments()
        .forEach(moment ->
            overlay(
                Tone.HERE.on(Ui.label("", "moment")),
                moment.label(),
                Span.of(moment.at(), moment.at()),
                true));
    overlay(Ui.label("", "moment", "now"), "now", Span.of(next.now(), next.now()), true);
    requestChartLayout();
  }

  @Override
  protected void layoutPlotChildren() {
    super.layoutPlotChildren();
    double height = sessions.getHeight();
    double taken = Double.MAX_VALUE;
    for (Overlay overlay : overlays.reversed()) {
      double left = hours.getDisplayPosition(overlay.span().from() / HOUR);
      double width =
          overlay.line()
              ? 80
              : Math.max(2, hours.getDisplayPosition(overlay.span().to() / HOUR) - left);
      // Of two moments close together, only the later is named.
      overlay
          .label()
          .setText((overlay.line() ? left + 62 < taken : width > 44) ? overlay.text() : "");
      taken = overlay.line() ? left : taken;
      overlay.label().resizeRelocate(left, 0, width, height);
    }
  }

  private void overlay(Label label, String text, Span span, boolean line) {
    label.setManaged(false);
    label.setMouseTransparent(true);
    overlays.add(new Overlay(label, text, span, line));
    getPlotChildren().add(label);
  }

  private String valueAt(long time) {
    if (figures == null || time < figures.range().from() || time > figures.now().toEpochMilli()) {
      return "";
    }
    Census.Point point =
        Collections.min(
            figures.series(), comparingLong(candidate -> Math.abs(candidate.at() - time)));
    String value =
        figures.holes().stream()
            .filter(hole -> hole.span().overlaps(new Span(time, time)))
            .findFirst()
            .map(hole -> "not known: " + hole.cause().text())
            .orElse(Words.number(point.active()) + " active");
    return Times.minute(Instant.ofEpochMilli(time)) + " · " + value;
  }
}
