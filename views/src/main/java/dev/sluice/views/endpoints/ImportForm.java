package dev.sluice.views.endpoints;

import static dev.sluice.model.text.Words.count;

import dev.sluice.model.usecase.EndpointList;
import dev.sluice.views.desk.Desk;
import dev.sluice.views.desk.Form;
import dev.sluice.views.parts.Tables;
import dev.sluice.views.parts.Tone;
import java.nio.file.Path;
import java.util.Set;
import java.util.function.Supplier;
import javafx.scene.control.TableView;
import org.jspecify.annotations.Nullable;

/** Endpoints from a file: first a preview, then all of them or none. */
public final class ImportForm {
  private record Preview(EndpointList list, Set<EndpointList.Line> fresh) {}

  private ImportForm() {}

  public static void open(Desk desk) {
    var form =
        new Form(
            desk,
            "Import endpoints",
            "A CSV or YAML file with a name and a url for each, and any option of 'sluice add' as a"
                + " further column. You see the list before anything is added.");
    Supplier<@Nullable Path> file = form.path("file", "File", "", false);
    form.open(
        "Preview",
        _ -> {
          EndpointList list =
              desk.setup().errands().readEndpoints(Form.required(file.get(), "A file"));
          return new Preview(list, desk.workbench().endpoints().newIn(list));
        },
        preview -> confirm(desk, preview));
  }

  private static void confirm(Desk desk, Preview preview) {
    var form =
        new Form(
            desk,
            "Import " + count(preview.fresh().size(), "endpoint"),
            "Nothing is sent to them yet. " + preview.list().ignoredText());
    TableView<EndpointList.Line> table = form.add(Tables.table("import-preview", "", 30));
    form.widen();
    table.setPrefHeight(260);
    Tables.text(table, "Name", 130, line -> line.endpoint().name());
    Tables.text(table, "Where", 230, line -> line.endpoint().place());
    Tables.text(table, "A run", 220, EndpointList.Line::allows);
    Tables.text(
        table, "State", 110, line -> preview.fresh().contains(line) ? "New" : "Already there");
    table.getItems().setAll(preview.list().lines());
    form.open(
        "Import",
        _ -> desk.workbench().endpoints().addAll(preview.list()),
        added -> {
          desk.showEndpoints();
          desk.tell(Tone.GOOD, "Added " + count(added.size(), "endpoint") + ".");
        });
  }
}
