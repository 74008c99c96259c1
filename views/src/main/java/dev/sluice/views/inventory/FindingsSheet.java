package dev.sluice.views.inventory;

import static dev.sluice.model.text.Words.slug;
import static java.util.Comparator.comparing;
import static java.util.Objects.requireNonNull;

import dev.sluice.model.inventory.Dependency;
import dev.sluice.model.inventory.Finding;
import dev.sluice.model.inventory.FindingKind;
import dev.sluice.model.inventory.Usage;
import dev.sluice.model.playbook.Playbook;
import dev.sluice.model.rollout.Assessment;
import dev.sluice.views.desk.Desk;
import dev.sluice.views.desk.Sheet;
import dev.sluice.views.forms.PlanForms;
import dev.sluice.views.parts.Face;
import dev.sluice.views.parts.Mark;
import dev.sluice.views.parts.Prose;
import dev.sluice.views.parts.Tables;
import dev.sluice.views.parts.Tone;
import dev.sluice.views.parts.Ui;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.OverrunStyle;
import javafx.scene.control.SelectionMode;
import javafx.scene.control.TableView;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** Findings grouped by kind. Select some, and press a label's key. */
public final class FindingsSheet implements Sheet {

  private final Desk desk;
  private final TableView<Dependency> table =
      Tables.table(
          "findings", "No findings. Scan the source, or add what you know of by hand.", 32);
  private final VBox detail = new VBox();
  private final VBox root;
  private @Nullable Assessment assessment;

  public FindingsSheet(Desk desk, Playbook playbook) {
    this.desk = desk;
    List<Usage> quick =
        playbook.labels().stream().filter(usage -> usage != Usage.REPLACED).toList();
    table.getSelectionModel().setSelectionMode(SelectionMode.MULTIPLE);
    Tables.text(table, "Kind", 160, dependency -> slug(dependency.finding().kind()));
    Tables.faces(
        table, "Where", 260, dependency -> dependency.finding().place(), FindingsSheet::place);
    Tables.marks(table, "Label", 120, FindingsSheet::mark);
    table.getSelectionModel().selectedItemProperty().subscribe(this::showSelected);
    HBox labels = Ui.row(6);
    for (Usage usage : quick) {
      String digit = String.valueOf(labels.getChildren().size() + 1);
      labels
          .getChildren()
          .add(Ui.button(slug(usage), digit + " " + mark(usage).word(), () -> label(usage)));
      table.addEventFilter(
          KeyEvent.KEY_PRESSED,
          key -> {
            if (key.getCode().getChar().equals(digit) && !key.isShortcutDown()) {
              label(usage);
            }
          });
    }
    labels
        .getChildren()
        .addAll(
            Ui.button(
                "replaced",
                playbook.labels().contains(Usage.REPLACED)
                    ? "Replaced, or a note…"
                    : "With a note…",
                this::annotate),
            Ui.button("whole-kind", "Select its kind", this::selectKind));
    labels
        .disableProperty()
        .bind(
            table
                .getSelectionModel()
                .selectedItemProperty()
                .map(selected -> selected.finding().kind().impact().labels().isEmpty())
                .orElse(true));
    Button byHand =
        Ui.button(
            "add-finding",
            "Add by hand…",
            () -> PlanForms.addFinding(desk, requireNonNull(assessment)));
    Ui.present(byHand, playbook.findings().contains(FindingKind.OTHER));
    root =
        Ui.grown(
            new VBox(
                8,
                Ui.row(
                    6,
                    labels,
                    Ui.spacer(),
                    Ui.button(
                        "rescan", "Scan…", () -> PlanForms.scan(desk, requireNonNull(assessment))),
                    byHand),
                Ui.split(table, 0.54, Ui.scrolling(detail))));
  }

  @Override
  public Node node() {
    return root;
  }

  @Override
  public void show(Assessment next) {
    assessment = next;
    Tables.refill(
        table,
        next.rollout().dependencies().stream()
            .sorted(
                comparing((Dependency found) -> found.usage() == Usage.REPLACED)
                    .thenComparing(found -> found.finding().kind()))
            .toList(),
        dependency -> dependency.finding().id());
    if (table.getSelectionModel().isEmpty()) {
      table.getSelectionModel().selectFirst();
    }
  }

  private void label(Usage usage) {
    List<String> chosen = chosen();
    if (chosen.isEmpty() || assessment == null) {
      return;
    }
    String name = assessment.endpoint().name();
    String note = chosen.size() == 1 ? table.getSelectionModel().getSelectedItem().note() : "";
    int next =
        Math.min(
            Collections.max(table.getSelectionModel().getSelectedIndices()) + 1,
            table.getItems().size() - 1);
    table.getSelectionModel().clearAndSelect(next);
    table.scrollTo(Math.max(0, next - 4));
    desk.act(
        "Labelling", _ -> desk.workbench().planning().label(name, chosen, usage, note), _ -> {});
  }

  private void annotate() {
    Dependency selected = table.getSelectionModel().getSelectedItem();
    PlanForms.label(desk, requireNonNull(assessment), chosen(), selected);
  }

  private void selectKind() {
    FindingKind kind = table.getSelectionModel().getSelectedItem().finding().kind();
    IntStream.range(0, table.getItems().size())
        .filter(index -> table.getItems().get(index).finding().kind() == kind)
        .forEach(table.getSelectionModel()::select);
    table.requestFocus();
  }

  private List<String> chosen() {
    return table.getSelectionModel().getSelectedItems().stream()
        .map(dependency -> dependency.finding().id())
        .toList();
  }

  private void showSelected() {
    Dependency selected = table.getSelectionModel().getSelectedItem();
    detail.getChildren().clear();
    if (selected == null) {
      return;
    }
    Finding finding = selected.finding();
    detail
        .getChildren()
        .addAll(
            Prose.led(slug(finding.kind()), finding.place()),
            Prose.of(finding.kind().explanation()));
    if (!finding.warning().isEmpty()) {
      detail.getChildren().add(Ui.warning(finding.warning()));
    }
    if (!finding.file().isEmpty()) {
      detail.getChildren().add(Highlighted.of(finding.code()));
    }
    detail
        .getChildren()
        .addAll(Ui.label("Instead", "caption"), Prose.of(finding.kind().replacement()));
    if (!selected.note().isEmpty()) {
      detail.getChildren().addAll(Ui.label("Note", "caption"), Prose.of(selected.note()));
    }
  }

  private static Mark mark(Dependency found) {
    return found.usage() != Usage.UNLABELLED
        ? mark(found.usage())
        : switch (found.finding().kind().impact()) {
          case BREAKS -> new Mark("Breaks", Feather.X, Tone.BAD);
          case CHANGES_MEANING -> new Mark("To review", Feather.CIRCLE, Tone.WARY);
          case DEPRECATED -> new Mark("Deprecated", Feather.ALERT_TRIANGLE, Tone.PLAIN);
          case KEEPS_LANE, INVENTORY -> mark(found.usage());
        };
  }

  private static Mark mark(Usage usage) {
    return switch (usage) {
      case UNLABELLED -> new Mark("No label", Feather.CIRCLE, Tone.WARY);
      case REQUIRED -> new Mark("Required", Feather.ANCHOR, Tone.HERE);
      case REPLACEABLE -> new Mark("Replaceable", Feather.REPEAT, Tone.HERE);
      case UNUSED -> new Mark("Unused", Feather.MINUS, Tone.PLAIN);
      case REVIEWED -> new Mark("Reviewed", Feather.EYE, Tone.GOOD);
      case REPLACED -> new Mark("Replaced", Feather.CHECK, Tone.GOOD);
    };
  }

  /** A path is told by its end, and anything else by its start. */
  private static Face<Dependency> place() {
    var label = new Label();
    Face<String> text = Face.of(label);
    return new Face<>(
        label,
        dependency -> {
          text.show(dependency.finding().place());
          label.setTextOverrun(
              dependency.finding().file().isEmpty()
                  ? OverrunStyle.ELLIPSIS
                  : OverrunStyle.LEADING_ELLIPSIS);
        });
  }
}
