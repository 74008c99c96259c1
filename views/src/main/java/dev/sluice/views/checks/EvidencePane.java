package dev.sluice.views.checks;

import static dev.sluice.model.text.Words.count;
import static dev.sluice.model.text.Words.slug;
import static java.util.Comparator.comparing;
import static java.util.function.Predicate.not;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;

import atlantafx.base.theme.Styles;
import dev.sluice.model.evidence.Evidence;
import dev.sluice.model.evidence.Route;
import dev.sluice.model.playbook.Check;
import dev.sluice.model.rollout.Assessment;
import dev.sluice.model.rollout.Entry.Attested;
import dev.sluice.model.rollout.Entry.Probed;
import dev.sluice.model.rollout.Entry.Tried;
import dev.sluice.model.rollout.Entry.Waived;
import dev.sluice.model.rollout.Narration;
import dev.sluice.model.rollout.Status;
import dev.sluice.model.rollout.Verdict;
import dev.sluice.model.text.Times;
import dev.sluice.views.desk.Desk;
import dev.sluice.views.parts.Mark;
import dev.sluice.views.parts.Prose;
import dev.sluice.views.parts.Ui;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TitledPane;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** One check: what is expected, what was seen, how to fix it, and the exchanges behind it. */
final class EvidencePane {
  private record Shown(Verdict verdict, long position) {}

  private final Desk desk;
  private final BiFunction<Verdict, Assessment, List<Button>> remedies;
  private final VBox content = new VBox();
  private final ScrollPane root = Ui.scrolling(content);
  private List<Button> buttons = List.of();
  private @Nullable Shown shown;

  EvidencePane(Desk desk, BiFunction<Verdict, Assessment, List<Button>> remedies) {
    this.desk = desk;
    this.remedies = remedies;
    content.setId("evidence");
  }

  Region node() {
    return root;
  }

  void pressFirstButton() {
    buttons.stream().findFirst().ifPresent(Button::fire);
  }

  void show(Verdict verdict, Assessment assessment) {
    var next = new Shown(verdict, assessment.rollout().position());
    if (next.equals(shown)) {
      return;
    }
    shown = next;
    Check check = verdict.check();
    var tags = new FlowPane(6, 4, Mark.of(verdict).label());
    Stream.of(
            check.test() == 0 ? "" : "test " + check.test(),
            verdict.ruling().provenance() == null ? "" : slug(verdict.ruling().provenance()),
            verdict.required() ? "" : "advice",
            check.id())
        .filter(not(String::isEmpty))
        .map(Ui::chip)
        .forEach(tags.getChildren()::add);
    content
        .getChildren()
        .setAll(Prose.led(check.title(), ""), tags, Prose.of(check.expectation(), "muted"));
    List<Evidence> results = verdict.shown().stream().sorted(comparing(Evidence::outcome)).toList();
    results.stream()
        .collect(groupingBy(Evidence::summary, LinkedHashMap::new, Collectors.toList()))
        .forEach((summary, alike) ->
            add(
                alike.size() == results.size() || alike.getFirst().route() == null
                    ? Prose.of(summary)
                    : Prose.led(
                        alike.stream()
                                .map(result -> where(result, assessment))
                                .collect(joining(", "))
                            + ":",
                        summary)));
    if (!verdict.status().holds()) {
      add(
          Ui.label(verdict.status() == Status.FAILED ? "Fix" : "Next", "caption"),
          Prose.of(verdict.nextAction()));
    }
    buttons =
        assessment.rollout().gate().isPresent() ? remedies.apply(verdict, assessment) : List.of();
    if (!buttons.isEmpty()) {
      add(new FlowPane(8, 6, buttons.toArray(Node[]::new)));
    }
    var exchanges = new VBox(8);
    add(
        exchanges,
        attempts(check, assessment),
        Prose.of("Source: " + check.source(), "muted", "small"));
    root.setVvalue(0);
    assessment
        .rollout()
        .run()
        .filter(_ -> check.rule().basis().probed())
        .ifPresent(run ->
            desk.read(
                () ->
                    Exchanges.behind(verdict, desk.workbench().rollouts().transcript(run.entry())),
                read -> exchanges.getChildren().setAll(Exchanges.nodes(desk, read))));
  }

  private static String where(Evidence result, Assessment assessment) {
    Route route = result.route();
    return route == null
        ? "Endpoint"
        : route.url().equals(assessment.endpoint().probe().url())
            ? slug(route.lane()) + " lane"
            : route.label();
  }

  /** The newest attempt counts, and all stay visible. */
  private static Node attempts(Check check, Assessment assessment) {
    List<String> lines =
        assessment.rollout().history().reversed().stream()
            .flatMap(recorded ->
                (switch (recorded.entry()) {
                      case Probed probed ->
                          probed.run().resultsOf(check).stream()
                              .min(comparing(Evidence::outcome))
                              .map(worst -> slug(worst.outcome()) + ": " + worst.summary())
                              .stream();
                      case Tried tried ->
                          tried.resultsOf(check).stream()
                              .map(result -> slug(result.outcome()) + ": " + result.summary());
                      case Attested word when word.check().equals(check.id()) ->
                          Stream.of(Narration.of(word));
                      case Waived waiver when waiver.check().equals(check.id()) ->
                          Stream.of(Narration.of(waiver));
                      default -> Stream.<String>empty();
                    })
                    .map(line -> Times.minute(recorded.at()) + " · " + line))
            .toList();
    if (lines.size() < 2) {
      return new Region();
    }
    var pane = new TitledPane(count(lines.size(), "attempt"), null);
    pane.setExpanded(false);
    pane.expandedProperty()
        .subscribe(() ->
            pane.setContent(
                Prose.of(String.join("\n\n", lines.stream().limit(200).toList()), "small")));

    return Ui.styled(pane, Styles.DENSE);
  }

  private void add(Node... nodes) {
    content.getChildren().addAll(nodes);
  }
}
