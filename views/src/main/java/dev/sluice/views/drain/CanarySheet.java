package dev.sluice.views.drain;

import static dev.sluice.model.text.Words.count;
import static dev.sluice.model.text.Words.slug;
import static java.util.Objects.requireNonNull;
import static java.util.function.Predicate.not;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.summingLong;

import dev.sluice.model.playbook.PromotionChecks;
import dev.sluice.model.rollout.Assessment;
import dev.sluice.model.rollout.Status;
import dev.sluice.model.text.Words;
import dev.sluice.model.traffic.Canary;
import dev.sluice.model.traffic.Cohort;
import dev.sluice.model.traffic.Measure;
import dev.sluice.model.traffic.Tally;
import dev.sluice.views.desk.Desk;
import dev.sluice.views.desk.Form;
import dev.sluice.views.desk.Sheet;
import dev.sluice.views.forms.LoginPrompt;
import dev.sluice.views.parts.Banner;
import dev.sluice.views.parts.Mark;
import dev.sluice.views.parts.Tables;
import dev.sluice.views.parts.Ui;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.TableView;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** The cohort, and its six measures beside the rest. */
public final class CanarySheet implements Sheet {
  private static final String CALLING = "Calling the canary tool";

  private final Desk desk;
  private final TableView<Measure> table =
      Tables.table(
          "measures",
          "No cohort is chosen. Import logs and choose one; with little traffic, run a synthetic"
              + " canary.",
          36);
  private final Banner verdict = new Banner();
  private final VBox root;
  private @Nullable Assessment assessment;

  public CanarySheet(Desk desk) {
    this.desk = desk;
    verdict.setId("canary-verdict");
    Tables.text(table, "Measure", 240, measure -> measure.name() + (measure.needed() ? " *" : ""));
    Tables.text(table, "Cohort", 125, Measure::cohortText);
    Tables.text(table, "Rest", 135, Measure::restText);
    Tables.text(table, "Loss in points (95% interval)", 230, Measure::lossText);
    Tables.marks(table, "Finding", 250, CanarySheet::mark);
    Button synthetic =
        Ui.button(
            "synthetic",
            "Run a synthetic canary",
            () -> {
              String name = requireNonNull(assessment).endpoint().name();
              desk.act(
                  CALLING,
                  _ ->
                      desk.workbench()
                          .canaries()
                          .synthetic(name, new LoginPrompt(desk).forThisJob()),
                  _ -> {});
            });
    synthetic.disableProperty().bind(desk.work().busyWith(CALLING));
    root =
        Ui.grown(
            new VBox(
                8,
                Ui.row(
                    8,
                    Ui.button("cohort", "Choose the cohort…", this::choose),
                    synthetic,
                    Ui.spacer(),
                    Ui.label(
                        "* must be shown no worse; the others block only when worse",
                        "muted",
                        "small")),
                table,
                verdict));
  }

  @Override
  public Node node() {
    return root;
  }

  @Override
  public void show(Assessment next) {
    assessment = next;
    next.verdict(PromotionChecks.CANARY)
        .ifPresent(canary ->
            verdict.say(
                Mark.of(canary).tone(),
                Mark.of(canary).word()
                    + (canary.ruling().provenance() == null
                        ? "."
                        : ", " + slug(canary.ruling().provenance()) + "."),
                canary.ruling().reason()));
    desk.read(
        next::canary,
        canary ->
            Tables.refill(table, canary.map(Canary::measures).orElse(List.of()), Measure::name));
  }

  private void choose() {
    Assessment shown = requireNonNull(assessment);
    var form =
        new Form(
            desk,
            "Choose the cohort",
            "It is compared with all other traffic, over the hours in which both made requests to"
                + " what is now deployed.");
    Optional<String> version = shown.rollout().version();
    Supplier<Boolean> byVersion =
        version
            .map(id ->
                form.tick("by-version", "The deployed version, " + id + ", during a split", false))
            .orElse(() -> false);
    var clients = new LinkedHashMap<String, Supplier<Boolean>>();
    shown.drain().census().traffic().tallies().stream()
        .collect(groupingBy(Tally::client, summingLong(Tally::requests)))
        .entrySet()
        .stream()
        .sorted(Map.Entry.<String, Long>comparingByValue().reversed())
        .limit(12)
        .forEach(client ->
            clients.put(
                client.getKey(),
                form.tick(
                    "client-" + clients.size(),
                    client.getKey() + " (" + count(client.getValue(), "request") + ")",
                    false)));
    Supplier<String> other =
        form.text("client", "Another client, by the start of its User-Agent", "");
    Supplier<Double> margin =
        form.choice(
            "margin",
            "Margin",
            List.of(0.1, 0.5, Cohort.USUAL_MARGIN, 2.0, 5.0),
            Cohort.USUAL_MARGIN,
            points -> Words.percent(points / 100));
    form.open(
        "Choose",
        () ->
            desk.workbench()
                .canaries()
                .choose(
                    shown.endpoint().name(),
                    new Cohort(
                        Stream.concat(
                                clients.entrySet().stream()
                                    .filter(client -> client.getValue().get())
                                    .map(Map.Entry::getKey),
                                Stream.of(other.get()).filter(not(String::isBlank)))
                            .toList(),
                        version.filter(_ -> byVersion.get()).orElse(null),
                        margin.get())));
  }

  private static Mark mark(Measure measure) {
    Mark like =
        Mark.of(
            switch (measure.finding()) {
              case WORSE -> Status.FAILED;
              case NO_WORSE -> Status.PASSED;
              case NOT_ENOUGH_DATA -> Status.INCONCLUSIVE;
              case NOT_VISIBLE -> Status.NOT_APPLICABLE;
            },
            true);
    return new Mark(measure.findingText(), like.icon(), like.tone());
  }
}
