package dev.sluice.app.source.rules;

import dev.sluice.app.source.syntax.Syntax;
import dev.sluice.model.inventory.FindingKind;
import java.util.stream.Stream;

/**
 * A place that a rule matched.
 *
 * @param extent code beyond its line whose change makes it another finding
 */
public record Hit(FindingKind kind, Syntax at, String warning, String extent) {
  public Hit(FindingKind kind, Syntax at, String warning) {
    this(kind, at, warning, "");
  }

  public static Stream<Hit> of(FindingKind kind, Stream<Syntax> places) {
    return places.map(place -> new Hit(kind, place, ""));
  }
}
