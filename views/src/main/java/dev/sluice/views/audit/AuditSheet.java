package dev.sluice.views.audit;

import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.joining;

import dev.sluice.model.chat.Conversation;
import dev.sluice.model.evidence.Evidence;
import dev.sluice.model.rollout.Assessment;
import dev.sluice.model.rollout.AuditRules;
import dev.sluice.model.rollout.Status;
import dev.sluice.model.text.Words;
import dev.sluice.views.desk.Desk;
import dev.sluice.views.desk.Form;
import dev.sluice.views.desk.Sheet;
import dev.sluice.views.parts.Mark;
import dev.sluice.views.parts.Tables;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.scene.control.TableView;
import org.jspecify.annotations.Nullable;

/** Each audited conversation, those that hold a system message first. */
public final class AuditSheet implements Sheet {
  private final TableView<Conversation> table =
      Tables.table(
          "conversations",
          "No history is audited yet. Save each conversation's get-messages reply as a file, then"
              + " press Audit history.",
          32);

  public AuditSheet() {
    Tables.text(table, "Conversation", 300, Conversation::name);
    Tables.marks(table, "Result", 100, AuditSheet::mark);
    Tables.text(table, "Entries", 90, one -> Words.number(one.entries()));
    Tables.text(table, "System", 90, one -> Words.number(one.system()));
    Tables.text(table, "Data", 90, one -> Words.number(one.data()));
    Tables.text(table, "Unreadable", 90, one -> Words.number(one.unreadable()));
  }

  public static void audit(Desk desk, String name) {
    var form =
        new Form(
            desk,
            "Audit the history",
            "Save what each conversation serves at get-messages as one file. Sluice keeps counts,"
                + " and no word of any message.");
    Supplier<@Nullable Path> path = form.path("file", "A file, or a folder of them", "", false);
    Supplier<String> fixture =
        form.text(
            "fixture",
            "The conversation that you reconnected during a tool call, by its file's name, if it is"
                + " among them",
            "");
    form.open(
        "Audit",
        _ ->
            desk.workbench()
                .audits()
                .audit(name, List.of(Form.required(path.get(), "A file")), fixture.get()),
        audit ->
            desk.tell(
                Mark.of(Status.of(audit.outcome()), true).tone(),
                audit.results().stream().map(Evidence::summary).collect(joining(" "))));
  }

  @Override
  public Node node() {
    return table;
  }

  @Override
  public void show(Assessment assessment) {
    Tables.refill(
        table,
        AuditRules.conversations(assessment.rollout()).stream()
            .sorted(comparing(Conversation::outcome))
            .toList(),
        Conversation::name);
  }

  private static Mark mark(Conversation conversation) {
    return Mark.of(Status.of(conversation.outcome()), true);
  }
}
