package dev.sluice.persistence.record;

import static dev.sluice.model.text.Words.slug;
import static java.util.function.Predicate.not;
import static java.util.stream.Collectors.joining;

import dev.sluice.model.rollout.Assessment;
import dev.sluice.model.text.Words;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** {@code record.md}, short enough for a ticket. */
final class RecordMarkdown {
  /** What could start markup, a table cell, a formula, an entity or a mention. */
  private static final Pattern ACTIVE = Pattern.compile("[\\\\`*_\\[\\]<>#|&~!$@]");

  private static final int LONGEST_REASON = 160;

  private RecordMarkdown() {}

  static String of(RecordView view) {
    Assessment assessment = view.assessment();
    String tests =
        assessment.tests().stream()
            .map(test ->
                "| %d. %s | %s | %s | %s |"
                    .formatted(
                        test.number(),
                        plain(test.name()),
                        slug(test.status()),
                        test.provenance() == null ? "" : slug(test.provenance()),
                        plain(Words.shorten(test.reason(), LONGEST_REASON))))
            .collect(joining("\n"));
    return Stream.of(
            "# %s of %s: %s"
                .formatted(
                    assessment.rollout().playbook().title(),
                    plain(assessment.endpoint().name()),
                    view.state()),
            plain(view.imprint().notice()),
            plain(view.signedBy()),
            "## What was changed",
            list(
                view.change().entrySet().stream()
                    .map(fact -> fact.getKey() + ": " + fact.getValue())
                    .toList()),
            "## What was shown",
            "| Test | Result | How | Why |\n|---|---|---|---|\n" + tests,
            "## Exceptions",
            list(view.exceptions()),
            "## Exits taken",
            list(view.exits()),
            "## Limits",
            list(view.limits()),
            "The journal's last digest is `%s`. Check the folder with `sluice verify`."
                .formatted(view.lastDigest()))
        .filter(not(String::isEmpty))
        .collect(joining("\n\n", "", "\n"));
  }

  private static String list(List<String> items) {
    return items.isEmpty()
        ? "None."
        : items.stream().map(item -> "- " + plain(item)).collect(joining("\n"));
  }

  private static String plain(String text) {
    return ACTIVE.matcher(Words.printable(text).replace('\n', ' ')).replaceAll("\\\\$0");
  }
}
