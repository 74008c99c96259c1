package dev.sluice.app.source.rules;

import dev.sluice.app.source.syntax.Syntax;
import dev.sluice.model.inventory.FindingKind;
import java.util.stream.Stream;

/** A place that a rule matched. */
public record Hit(FindingKind kind, Syntax at, String warning) {
  static Stream<Hit> of(FindingKind kind, Stream<Syntax> places) {
    return places.map(place -> new Hit(kind, place, ""));
  }
}
