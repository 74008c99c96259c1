package dev.sluice.app.cli;

import static dev.sluice.model.text.Words.count;
import static dev.sluice.model.text.Words.slug;
import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;

import dev.sluice.model.catalog.Change;
import dev.sluice.model.evidence.Evidence;
import dev.sluice.model.evidence.Route;
import dev.sluice.model.evidence.Transcript;
import dev.sluice.model.inventory.LanePlan;
import dev.sluice.model.playbook.Check;
import dev.sluice.model.playbook.Rule;
import dev.sluice.model.rollout.AcceptanceTest;
import dev.sluice.model.rollout.Assessment;
import dev.sluice.model.rollout.Narration;
import dev.sluice.model.rollout.Rollout;
import dev.sluice.model.rollout.Run;
import dev.sluice.model.rollout.SignOff;
import dev.sluice.model.rollout.Status;
import dev.sluice.model.rollout.Verdict;
import dev.sluice.model.text.Words;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Assessments for the terminal. It decides nothing. */
final class TextOutput {
  private TextOutput() {}

  static String standing(Assessment assessment) {

    return "%s · %s · %s\n%s\nNext: %s\n"
        .formatted(
            assessment.endpoint().name(),
            stage(assessment),
            slug(assessment.standing()),
            assessment.headline(),
            NextCommand.of(assessment));
  }

  static String status(Assessment assessment) {
    var text = new StringBuilder(standing(assessment));
    text.append(
        "%s · %s · version %s · journal position %d\n\n"
            .formatted(
                assessment.endpoint().place(),
                assessment.rollout().playbook().has(Rule.Basis.PROBE)
                    ? slug(assessment.topology())
                    : assessment.rollout().playbook().title(),
                assessment.rollout().version().orElse("unknown")
                    + (assessment.rollout().split().isEmpty()
                        ? ""
                        : " (" + Narration.split(assessment.rollout().split()) + ")"),
                assessment.rollout().position()));
    text.append(tests(assessment.tests()));
    Map<String, List<Verdict>> alike =
        assessment.blockers().stream()
            .collect(
                groupingBy(
                    blocker -> blocker.status() + blocker.ruling().reason() + blocker.nextAction(),
                    LinkedHashMap::new,
                    Collectors.toList()));
    for (List<Verdict> blockers : alike.values()) {
      Verdict first = blockers.getFirst();
      List<String> ids = blockers.stream().map(blocker -> blocker.check().id()).toList();
      text.append(
          "\n%s %s\n    %s\n"
              .formatted(
                  mark(first.status()),
                  first.check().rule().attestable() ? String.join(", ", ids) : Words.some(ids),
                  first.ruling().reason()));
      blockers.stream()
          .filter(blocker -> blocker.check().rule().attestable())
          .forEach(blocker -> text.append("    - " + blocker.check().expectation() + "\n"));
      text.append("    Next: " + NextCommand.of(first, assessment) + "\n");
    }
    assessment
        .exceptions()
        .forEach(waived ->
            text.append(
                "\n%s %s\n    %s\n"
                    .formatted(
                        mark(waived.status()), waived.check().id(), waived.ruling().reason())));
    assessment
        .rollout()
        .gate()
        .filter(gate -> assessment.open() && gate.takesSignOff())
        .ifPresent(gate -> {
          assessment.exits().forEach(exit -> text.append("\nExit taken: " + exit.text() + "."));
          text.append(
              "\nThe signer accepts: " + SignOff.statement(gate, assessment.endpoint()) + "\n");
        });
    return text.toString();
  }

  static String fleet(List<Assessment> assessments) {
    return assessments.isEmpty()
        ? "No endpoints yet. Add one: sluice add NAME URL"
        : columns(
            assessments.stream()
                .map(assessment ->
                    List.of(
                        assessment.endpoint().name(),
                        stage(assessment),
                        slug(assessment.standing()),
                        Words.shorten(assessment.headline(), 100))));
  }

  /** With a transcript, it also lists what passed and shows the exchanges behind the rest. */
  static String run(
      Run run,
      List<AcceptanceTest> tests,
      List<Verdict> verdicts,
      @Nullable Transcript transcript) {
    Map<Status, Long> required =
        verdicts.stream()
            .filter(verdict -> verdict.required() || verdict.status().holds())
            .flatMap(verdict -> verdict.results().stream().map(verdict::statusOf))
            .collect(groupingBy(status -> status, TreeMap::new, counting()));
    return "Topology: "
        + slug(run.topology())
        + "\n"
        + columns(
            run.connections().stream()
                .map(connection ->
                    List.of("  " + connection.route().label(), slug(connection.state()))))
        + "\n"
        + tests(tests)
        + checks(verdicts, transcript, false)
        + CatalogText.changes(
            run.changes().stream().filter(Change::blocking).toList(), run.changes())
        + "\n"
        + required.entrySet().stream()
            .map(tally -> tally.getValue() + " " + slug(tally.getKey()))
            .collect(joining(", "))
        + " · "
        + run.summary()
        + "\n";
  }

  /** Results with one cause are printed once. */
  static String checks(
      List<Verdict> verdicts, @Nullable Transcript transcript, boolean everyExchange) {
    record Shown(Verdict verdict, Evidence result, Status status) {}
    Map<Object, List<Shown>> alike =
        verdicts.stream()
            .flatMap(verdict ->
                verdict.shown().stream()
                    .map(result -> new Shown(verdict, result, verdict.statusOf(result))))
            .filter(shown -> transcript != null || !shown.status().holds())
            .sorted(
                comparing((Shown shown) -> shown.status().holds())
                    .thenComparing(shown -> !shown.verdict().required())
                    .thenComparing(Shown::status))
            .collect(
                groupingBy(
                    shown ->
                        shown.status() == Status.INCONCLUSIVE ? shown.result().summary() : shown,
                    LinkedHashMap::new,
                    Collectors.toList()));
    var text = new StringBuilder();
    for (List<Shown> same : alike.values()) {
      Shown first = same.getFirst();
      Check check = first.verdict().check();
      Route route = first.result().route();
      text.append(
          "\n%s %s%s%s\n    %s\n"
              .formatted(
                  first.verdict().required() || first.status().holds()
                      ? mark(first.status())
                      : "△ advice",
                  check.id(),
                  route == null ? "" : ", " + route.label(),
                  same.size() > 1 ? " (and " + count(same.size() - 1, "more result") + ")" : "",
                  first.result().summary()));
      if (first.status() == Status.FAILED) {
        text.append("    Fix: " + check.fix() + "\n");
      }
      if (transcript != null && (everyExchange || !first.status().holds())) {
        transcript.behind(first.result()).stream()
            .limit(everyExchange ? Long.MAX_VALUE : 1)
            .forEach(exchange ->
                text.append(("\n" + exchange.curl() + "\n\n" + exchange.replyText()).indent(6)));
      }
    }
    return text.toString();
  }

  static String inventory(Rollout rollout) {
    LanePlan.Recommendation advised = rollout.recommendation();
    return columns(
            rollout.dependencies().stream()
                .map(dependency ->
                    List.of(
                        dependency.finding().id(),
                        slug(dependency.usage()),
                        slug(dependency.finding().kind()),
                        dependency.finding().place(),
                        dependency.note().isEmpty()
                            ? Words.shorten(dependency.finding().warning(), 80)
                            : dependency.note())))
        + (rollout.playbook().has(Rule.Basis.LANE_CHOICE)
            ? "Recommended lane: %s. %s".formatted(slug(advised.plan()), advised.reason())
            : "");
  }

  static String columns(Stream<List<String>> table) {
    List<List<String>> rows =
        table.map(row -> row.stream().map(cell -> cell.replace('\n', ' ')).toList()).toList();
    int[] widths = new int[rows.stream().mapToInt(List::size).max().orElse(0)];
    rows.forEach(row ->
        IntStream.range(0, row.size())
            .forEach(
                column -> widths[column] = Math.max(widths[column], row.get(column).length())));
    return rows.stream()
        .map(row ->
            IntStream.range(0, row.size())
                    .mapToObj(column ->
                        row.get(column) + " ".repeat(widths[column] - row.get(column).length() + 2))
                    .collect(joining())
                    .stripTrailing()
                + "\n")
        .collect(joining());
  }

  private static String tests(List<AcceptanceTest> tests) {
    return columns(
        tests.stream()
            .map(test ->
                List.of(
                    "  " + test.number(),
                    test.name(),
                    mark(test.status()),
                    test.provenance() == null ? "" : slug(test.provenance()))));
  }

  private static String stage(Assessment assessment) {
    return assessment
        .rollout()
        .gate()
        .map(gate -> "gate " + gate.id() + ", " + gate.title())
        .orElse("finished");
  }

  static String mark(Status status) {
    return switch (status) {
          case PASSED -> "✓";
          case FAILED -> "✕";
          case STALE, WAIVED -> "!";
          case INCONCLUSIVE -> "?";
          case MISSING -> "○";
          case NOT_APPLICABLE -> "–";
        }
        + " "
        + slug(status);
  }
}
