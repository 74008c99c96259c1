package dev.sluice.views.settings;

import dev.sluice.model.endpoint.Endpoint;
import dev.sluice.model.playbook.Playbook;
import dev.sluice.model.playbook.Playbooks;
import dev.sluice.model.playbook.Rule;
import dev.sluice.views.desk.Desk;
import dev.sluice.views.desk.Form;
import java.nio.file.Path;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The settings of a rollout whose playbook probes nothing: a source tree, and a name. */
public final class ProjectForm {
  private ProjectForm() {}

  public static Stream<Playbook> playbooks() {
    return Playbooks.ALL.stream().filter(playbook -> !playbook.has(Rule.Basis.PROBE));
  }

  public static String title(Playbook playbook) {
    return "Start the " + playbook.title();
  }

  public static void add(Desk desk, Playbook playbook) {
    var form =
        new Form(
            desk,
            title(playbook),
            "Only the project's folder is needed. Sluice reads it, and runs nothing in it.");
    Supplier<@Nullable Path> folder = form.path("source", "Folder", "", true);
    Supplier<String> name = form.text("name", "Name. Empty for the folder's", "");
    UnaryOperator<Endpoint> rest = fields(form, "production", false);
    form.open(
        "Add and scan",
        _ -> {
          Path tree = Form.required(folder.get(), "A folder").toAbsolutePath().normalize();
          return desk.workbench()
              .addScanned(
                  rest.apply(
                      Endpoint.of(
                          name.get().isBlank() ? String.valueOf(tree.getFileName()) : name.get(),
                          "production",
                          null)),
                  new Endpoint.Source(tree.toString(), null),
                  playbook);
        },
        added -> desk.showEndpoint(added.endpoint().name()));
  }

  static void edit(Desk desk, Endpoint endpoint) {
    var form = new Form(desk, "Settings", "To change the folder, scan another one.");
    Supplier<String> name = form.text("name", "Name", endpoint.name());
    UnaryOperator<Endpoint> change =
        fields(form, endpoint.environment(), endpoint.independentSigner());
    form.open(
        "Save",
        () ->
            desk.workbench()
                .endpoints()
                .edit(endpoint.name(), old -> change.apply(old).named(name.get()), ""));
  }

  private static UnaryOperator<Endpoint> fields(
      Form form, String environment, boolean independentSigner) {
    Supplier<String> label = form.text("environment", "Environment", environment);
    Supplier<Boolean> independent =
        form.tick("independent", EndpointForm.INDEPENDENT, independentSigner);
    return base ->
        new Endpoint(
            base.name(),
            label.get(),
            base.server(),
            base.drain(),
            base.logUrls(),
            base.after(),
            base.source(),
            independent.get());
  }
}
