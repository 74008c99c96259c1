package dev.sluice.app.probe;

import static dev.sluice.model.text.Words.count;
import static dev.sluice.model.text.Words.slug;
import static java.util.stream.Collectors.joining;

import dev.sluice.app.wire.Json;
import dev.sluice.app.wire.ParamHeader;
import dev.sluice.model.playbook.CatalogChecks;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** Judges what one route lists. */
record CatalogProbes(Contact contact, Supplier<Offer> offer) {
  private static final Pattern PLAIN_NAME = Pattern.compile("[A-Za-z0-9_.-]{1,128}");

  List<Probe> probes() {
    var probes =
        new ArrayList<>(
            List.of(
                new Probe(CatalogChecks.LISTS, this::lists),
                new Probe(
                    CatalogChecks.SCHEMAS,
                    () -> eachTool(CatalogProbes::schemaFaults, "have valid schemas")),
                new Probe(CatalogChecks.NAMES, this::names)));
    if (contact.modern()) {
      probes.add(
          new Probe(
              CatalogChecks.HEADER_DECLARATIONS,
              () -> eachTool(ParamHeader::problems, "declare no bad header")));
    }
    return probes;
  }

  private Seen lists() {
    List<Listing> listings = offer.get().listings();
    List<Seen> problems =
        listings.stream().flatMap(listing -> Stream.ofNullable(listing.problem())).toList();
    return problems.isEmpty()
        ? Seen.passed(
            "Listed "
                + listings.stream()
                    .map(listing -> count(listing.items().size(), slug(listing.kind())))
                    .collect(joining(", "))
                + ".")
        : Seen.worst(problems);
  }

  private Seen eachTool(Function<JsonNode, List<String>> faults, String fine) {
    return offer
        .get()
        .ofTools(tools ->
            Seen.unless(
                tools.stream()
                    .flatMap(tool ->
                        faults.apply(tool).stream()
                            .limit(1)
                            .map(fault -> "Tool " + tool.path("name") + ": " + fault))
                    .toList(),
                "All tools (%d) %s.".formatted(tools.size(), fine),
                List.of()));
  }

  private static List<String> schemaFaults(JsonNode tool) {
    JsonNode input = tool.path("inputSchema");
    if (Json.text(tool.path("name")).isEmpty()) {
      return List.of("it has no name");
    }
    if (!Json.text(input.path("type")).equals("object")) {
      return List.of("its inputSchema is not of type object");
    }
    return Stream.of("inputSchema", "outputSchema")
        .filter(tool::hasNonNull)
        .flatMap(key -> Schemas.problems(tool.path(key)).stream().map(problem -> key + problem))
        .toList();
  }

  private Seen names() {
    var seen = new HashSet<String>();
    return eachTool(
        tool -> {
          String name = Json.text(tool.path("name"));
          if (!seen.add(name)) {
            return List.of("the name is listed twice");
          }
          return PLAIN_NAME.matcher(name).matches()
              ? List.of()
              : List.of("the name has other characters, or is too long");
        },
        "have unique, plain names");
  }
}
