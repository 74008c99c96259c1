package dev.sluice.views.settings;

import static java.util.function.Predicate.not;
import static java.util.stream.Collectors.joining;

import dev.sluice.model.BadInput;
import dev.sluice.model.endpoint.Credentials;
import dev.sluice.model.endpoint.Endpoint;
import dev.sluice.model.endpoint.ProbeSettings;
import dev.sluice.model.endpoint.ToolCall;
import dev.sluice.model.endpoint.Urls;
import dev.sluice.model.playbook.McpMigration;
import dev.sluice.model.playbook.Rule;
import dev.sluice.model.rollout.Rollout;
import dev.sluice.model.text.Times;
import dev.sluice.model.traffic.DrainSettings;
import dev.sluice.views.desk.Desk;
import dev.sluice.views.desk.Form;
import dev.sluice.views.forms.LogForms;
import dev.sluice.views.parts.Ui;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.scene.control.TextField;
import org.jspecify.annotations.Nullable;

/** Adding needs only a URL. Every other setting has a default, and can be changed later. */
public final class EndpointForm {
  static final String INDEPENDENT = "The signer must be someone who neither attested nor waived";

  /** More characters at once than anyone types. */
  private static final int PASTED = 8;

  private final Form form;
  private final Endpoint base;
  private final TextField url;
  private final TextField name;
  private final CredentialFields credentials;
  private final Detection found;
  private final TextField canary;
  private final Supplier<String> urlText;
  private final Supplier<String> nameText;
  private final Supplier<ProbeSettings> probe;
  private final Supplier<Endpoint> endpoint;
  private final Supplier<String> reason;
  private String suggestedName = "";

  private EndpointForm(Desk desk, Form form, Endpoint base, boolean adding) {

    this.form = form;
    this.base = base;
    ProbeSettings old = base.probe();
    credentials = new CredentialFields(form, old.credentials());
    url =
        form.field(
            "url",
            "MCP URL",
            new TextField(adding ? "" : old.url().toString()),
            Ui.button("detect", "Detect", this::detect));
    url.setPromptText("https://mcp.example.com/mcp");
    found = form.add(new Detection(desk, this::useCanary, this::focusName, credentials));
    // A watch is found, and so stopped, by the name under which it began.
    boolean watched = !adding && desk.work().busyWith(LogForms.WATCHING + base.name()).get();
    name =
        form.field(
            "name",
            watched ? "Name: stop watching to change it" : "Name",
            new TextField(adding ? "" : base.name()));
    name.setDisable(watched);
    canary =
        form.field(
            "canary",
            "Canary: a read-only tool that Sluice may run, as NAME or NAME=JSON",
            new TextField(old.tools().stream().limit(1).map(ToolCall::typed).collect(joining())));
    urlText = Form.value(url.textProperty());
    nameText = Form.value(name.textProperty());
    probe = probeFields(old, Form.value(canary.textProperty()));
    Function<String, Endpoint> tracked = trackedFields();
    reason =
        adding
            ? () -> ""
            : form.text(
                "reason",
                "Reason, for a shorter quiet window or a longer gap. It also stops that window from"
                    + " growing",
                "");
    endpoint = () -> tracked.apply(reason.get());
    url.textProperty()
        .subscribe((was, now) -> {
          typed(adding);
          if (now.length() - was.length() > PASTED) {
            detectUnasked();
          }
        });
    url.focusedProperty()
        .subscribe((_, focused) -> {
          if (!focused
              && adding
              && url.getScene() != null
              && url.getScene().getWindow().isFocused()) {
            detectUnasked();
          }
        });
  }

  public static void add(Desk desk) {
    var form =
        new Form(
            desk,
            "Add endpoint",
            "Only the URL is needed. Sluice asks the server what it is, and runs no tool but the"
                + " canary that you name.");
    var fields =
        new EndpointForm(
            desk,
            form,
            Endpoint.of(
                "new",
                "production",
                ProbeSettings.of(URI.create("https://mcp.example.com/mcp"), List.of(), List.of())),
            true);
    form.open(
        "Add and probe",
        _ -> desk.workbench().endpoints().add(fields.endpoint.get(), McpMigration.PLAYBOOK),
        added -> desk.showEndpoint(added.endpoint().name(), desk::runProbes));
  }

  public static void edit(Desk desk, Rollout rollout) {
    Endpoint endpoint = rollout.endpoint();
    if (!rollout.playbook().has(Rule.Basis.PROBE)) {
      ProjectForm.edit(desk, endpoint);
      return;
    }
    var form = new Form(desk, "Settings", "Changing what is probed makes the probe results stale.");
    var fields = new EndpointForm(desk, form, endpoint, false);
    form.open(
        "Save",
        () ->
            desk.workbench()
                .endpoints()
                .edit(
                    endpoint.name(),
                    current -> {
                      if (!current.equals(endpoint)) {
                        throw new BadInput(
                            "The settings were changed elsewhere meanwhile. Cancel, and open them"
                                + " again.");
                      }
                      return fields.endpoint.get();
                    },
                    fields.reason.get()));
  }

  private Supplier<ProbeSettings> probeFields(ProbeSettings old, Supplier<String> canaryText) {
    Supplier<String> origins =
        form.text("origins", "Approved Origins, if any", String.join(" ", old.origins()));
    form.more("Routes, credentials and drain");
    Supplier<String> legacyUrl =
        form.text(
            "legacy-url",
            "Legacy URL, if that lane has its own",
            Objects.toString(old.legacyUrl(), ""));
    Supplier<String> via =
        form.text(
            "via", "Other hops to the same server: proxies and custom domains", spaced(old.via()));
    Supplier<String> tools =
        form.lines(
            "tools",
            "Other tools that may run, to carry Mcp-Param headers: one NAME=JSON a line",
            old.tools().stream().skip(1).map(ToolCall::typed).collect(joining("\n")));
    Supplier<Boolean> browser =
        form.tick("browser", "Browsers call it, so CORS is required", old.browser());
    Supplier<Credentials> secrets = credentials.lay();
    Supplier<String> version =
        form.text(
            "worker-version",
            "Worker version to probe through the override header, as WORKER=ID",
            Objects.toString(old.workerVersion(), ""));
    Supplier<@Nullable Path> ca =
        form.path("ca-file", "Extra CA file", Objects.toString(old.caFile(), ""), false);
    Supplier<String> timeout =
        form.text("timeout", "Timeout for one exchange", Times.typed(old.timeout()));
    return () ->
        new ProbeSettings(
            Urls.endpoint(BadInput.requireText(urlText.get(), "A URL")),
            optional(legacyUrl).map(Urls::endpoint).orElse(null),
            words(via).map(Urls::endpoint).toList(),
            Stream.concat(Stream.of(canaryText.get()), tools.get().lines())
                .filter(not(String::isBlank))
                .map(ToolCall::parse)
                .toList(),
            words(origins).toList(),
            browser.get(),
            secrets.get(),
            optional(version).orElse(null),
            Optional.ofNullable(ca.get())
                .map(file -> file.toAbsolutePath().toString())
                .orElse(null),
            Times.duration(timeout.get()));
  }

  private Function<String, Endpoint> trackedFields() {
    DrainSettings drain = base.drain();
    Supplier<String> environment = form.text("environment", "Environment", base.environment());
    Supplier<String> after =
        form.text(
            "after",
            "Staging endpoint that must be promoted first",
            Objects.toString(base.after(), ""));
    Supplier<Boolean> independent = form.tick("independent", INDEPENDENT, base.independentSigner());
    Supplier<String> logUrls =
        form.text(
            "log-urls", "Other addresses under which its logs show it", spaced(base.logUrls()));
    Supplier<String> idle =
        form.text("idle", "A session stays active for", Times.typed(drain.idle()));
    Supplier<String> quiet = form.text("quiet", "Quiet window", Times.typed(drain.quiet()));
    Supplier<String> gap = form.text("gap", "Longest gap in the logs", Times.typed(drain.gap()));
    return why -> {
      ProbeSettings settings = probe.get();
      Duration window = Times.duration(quiet.get());
      String fixed =
          !why.isBlank() ? why : window.equals(drain.quiet()) ? drain.fixedBecause() : null;
      return new Endpoint(
          nameText.get(),
          environment.get(),
          settings,
          new DrainSettings(Times.duration(idle.get()), window, Times.duration(gap.get()), fixed),
          words(logUrls).map(Urls::endpoint).toList(),
          optional(after).orElse(null),
          base.source(),
          independent.get());
    };
  }

  private void typed(boolean adding) {
    found.forget();
    try {
      String suggestion =
          url.getText().isBlank() ? "" : Urls.suggestedName(Urls.endpoint(url.getText()));
      if (adding && name.getText().equals(suggestedName)) {
        suggestedName = suggestion;
        name.setText(suggestedName);
      }
      form.problem("");
    } catch (BadInput e) {
      // Half of "https://" is not a mistake yet.
      form.problem(
          "https://".startsWith(url.getText()) || "http://".startsWith(url.getText())
              ? ""
              : String.valueOf(e.getMessage()));
    }
  }

  private void detect() {
    found.ask(probe);
  }

  /** Once for each whole address, never for one that is half typed, and with no credentials. */
  private void detectUnasked() {
    String typed = url.getText();
    if (!found.isVisible() && !typed.isBlank() && form.fine()) {
      found.ask(() -> ProbeSettings.of(Urls.endpoint(typed), List.of(), List.of()));
    }
  }

  private void focusName() {
    name.requestFocus();
  }

  private void useCanary(String tool) {
    canary.setText(tool);
    canary.requestFocus();
  }

  static Optional<String> optional(Supplier<String> field) {
    return Optional.of(field.get().strip()).filter(not(String::isEmpty));
  }

  static Stream<String> words(Supplier<String> field) {
    return Stream.of(field.get().split("[\\s,]+")).filter(not(String::isEmpty));
  }

  private static String spaced(List<?> items) {
    return items.stream().map(String::valueOf).collect(joining(" "));
  }
}
