package dev.sluice.app.probe;

import dev.sluice.app.wire.Json;
import dev.sluice.app.wire.Parallel;
import dev.sluice.app.wire.Redactor;
import dev.sluice.model.catalog.Catalog;
import dev.sluice.model.catalog.Catalog.Kind;
import dev.sluice.model.evidence.Outcome;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import tools.jackson.databind.JsonNode;

/** All four lists of one route. */
record Offer(List<Listing> listings) {
  static final Offer NONE = new Offer(List.of());

  static Offer read(Contact contact) {
    return new Offer(Parallel.map(List.of(Kind.values()), kind -> Listing.read(contact, kind)));
  }

  Optional<Listing> toolListing() {
    return listings.stream().filter(listing -> listing.kind() == Kind.TOOL).findFirst();
  }

  /** As far as they could be read. */
  List<JsonNode> tools() {
    return toolListing().map(Listing::items).orElse(List.of());
  }

  Optional<JsonNode> tool(String name) {
    return tools().stream().filter(tool -> Json.text(tool.path("name")).equals(name)).findFirst();
  }

  boolean whole() {
    return !listings.isEmpty() && listings.stream().allMatch(listing -> listing.problem() == null);
  }

  /** Judges the tools, unless some of them are unknown. */
  Seen ofTools(Function<List<JsonNode>, Seen> judge) {
    Seen problem = toolListing().map(Listing::problem).orElse(null);
    return problem == null
        ? judge.apply(tools())
        : new Seen(
            Outcome.INCONCLUSIVE,
            "The tools are not all known: " + problem.summary(),
            null,
            problem.replies());
  }

  Optional<Catalog> catalog(Redactor redactor) {
    return whole()
        ? Optional.of(
            new Catalog(
                listings.stream()
                    .flatMap(listing ->
                        listing.items().stream()
                            .map(item -> CatalogItems.of(listing.kind(), item, redactor::redact)))
                    .toList()))
        : Optional.empty();
  }
}
