package dev.sluice.app.cli;

import static dev.sluice.model.text.Words.slug;
import static java.util.stream.Collectors.joining;

import dev.sluice.model.catalog.Catalog;
import dev.sluice.model.catalog.Change;
import dev.sluice.model.playbook.SmokeRow;
import dev.sluice.model.rollout.Assessment;
import dev.sluice.model.text.Words;
import java.util.List;
import java.util.stream.Stream;

/** A catalog, its changes and the smoke matrix, for the terminal. */
final class CatalogText {
  private CatalogText() {}

  static String changes(List<Change> changes, List<Change> open) {
    return changes.stream()
        .map(change ->
            "\n%s %s (%s)\n%s"
                .formatted(
                    change.id(),
                    change.summary(),
                    !change.blocking() ? "harmless" : open.contains(change) ? "blocks" : "accepted",
                    change.lines().stream()
                        .map(line -> "    " + Words.shorten(line, 200) + "\n")
                        .collect(joining())))
        .collect(joining());
  }

  static String catalog(Catalog catalog) {
    return TextOutput.columns(
        catalog.items().stream()
            .map(item ->
                List.of(
                    item.label(),
                    item.destructive() ? "destructive" : item.readOnly() ? "read-only" : "",
                    Words.shorten(item.description(), 70))));
  }

  static String smoke(List<Assessment> sides) {
    Stream<String> heading =
        sides.stream()
            .map(side ->
                side.endpoint().name()
                    + " @ "
                    + side.rollout().version().orElse("unknown version"));
    return TextOutput.columns(
        Stream.concat(
            Stream.of(Stream.concat(Stream.of("", "Contract"), heading).toList()),
            SmokeRow.ALL.stream()
                .map(row ->
                    Stream.concat(
                            Stream.of(row.title(), slug(row.check().contract())),
                            sides.stream()
                                .map(side ->
                                    side.verdict(row.check())
                                        .map(verdict -> TextOutput.mark(verdict.status()))
                                        .orElse("")))
                        .toList())));
  }
}
