package dev.sluice.views.forms;

import static dev.sluice.model.text.Words.count;

import dev.sluice.model.endpoint.Endpoint;
import dev.sluice.model.inventory.Dependency;
import dev.sluice.model.inventory.FindingKind;
import dev.sluice.model.inventory.Impact;
import dev.sluice.model.inventory.LanePlan;
import dev.sluice.model.inventory.Scan;
import dev.sluice.model.inventory.Usage;
import dev.sluice.model.playbook.Gate;
import dev.sluice.model.rollout.Assessment;
import dev.sluice.model.rollout.Entry.RollbackTargetSet;
import dev.sluice.model.rollout.Entry.Scanned;
import dev.sluice.model.rollout.Recorded;
import dev.sluice.model.rollout.Rollout;
import dev.sluice.model.text.Words;
import dev.sluice.views.desk.Desk;
import dev.sluice.views.desk.Form;
import dev.sluice.views.parts.Prose;
import dev.sluice.views.parts.Tone;
import dev.sluice.views.parts.Ui;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The forms of the inventory. */
public final class PlanForms {
  private PlanForms() {}

  public static void chooseLane(Desk desk, Assessment assessment) {
    LanePlan.Recommendation advised = assessment.rollout().recommendation();
    var form =
        new Form(
            desk,
            "Choose a lane",
            "Recommended: %s. %s".formatted(advised.plan().title(), advised.reason()));
    Supplier<LanePlan> plan =
        form.choice("lane", "Lane", List.of(LanePlan.values()), advised.plan(), LanePlan::title);
    Stream.of(LanePlan.values())
        .forEach(option -> form.add(Prose.led(option.title() + ".", option.meaning())));
    form.add(
        Ui.warning(
            "Stateless compatibility is not a session. A legacy client is answered, but has no"
                + " state, no pushed message, and no sampling or elicitation."));
    Supplier<String> reason =
        form.text("reason", "Reason, if you go against the recommendation", "");
    form.open(
        "Choose",
        () ->
            desk.workbench()
                .planning()
                .chooseLane(assessment.endpoint().name(), plan.get(), reason.get()));
  }

  public static void rollbackTarget(Desk desk, Assessment assessment, Gate gate) {
    Rollout rollout = assessment.rollout();
    RollbackTargetSet old =
        rollout
            .rollbackTarget(gate)
            .map(Recorded::entry)
            .orElse(
                new RollbackTargetSet(
                    rollout.version().orElse(""),
                    rollout
                        .latest(RollbackTargetSet.class)
                        .map(earlier -> earlier.entry().routes())
                        .orElseGet(() ->
                            Optional.ofNullable(rollout.endpoint().server())
                                .map(server -> server.url().toString())
                                .orElse(""))));
    var form =
        new Form(
            desk,
            "Rollback target",
            "What you would go back to. 'wrangler deployments status' shows the version that is"
                + " live.");
    Supplier<String> artifact =
        form.text("artifact", "Worker version id, or build", old.artifact());
    Supplier<String> routes = form.text("routes", "Which routes reach it", old.routes());
    form.open(
        "Save",
        () ->
            desk.workbench()
                .planning()
                .setRollbackTarget(assessment.endpoint().name(), artifact.get(), routes.get()));
  }

  public static void addFinding(Desk desk, Assessment assessment) {
    var form =
        new Form(
            desk,
            "Add a finding",
            "Something that depends on a session, and that no scan has listed.");
    Supplier<String> description = form.text("description", "What it is", "");
    Supplier<FindingKind> kind =
        form.choice(
            "kind",
            "Kind",
            assessment.rollout().playbook().findings(),
            FindingKind.SESSION_STATE,
            Words::slug);
    Supplier<Usage> usage =
        form.choice(
            "usage",
            "Label",
            List.of(Usage.REQUIRED, Usage.REPLACEABLE, Usage.UNUSED),
            Usage.REQUIRED,
            Words::slug);
    form.open(
        "Add",
        () ->
            desk.workbench()
                .planning()
                .addFinding(
                    assessment.endpoint().name(), kind.get(), description.get(), usage.get()));
  }

  public static void label(
      Desk desk, Assessment assessment, List<String> findings, Dependency first) {
    List<Usage> labels = first.finding().kind().impact().labels();
    var form =
        new Form(
            desk,
            "Label " + count(findings.size(), "finding"),
            first.finding().kind().impact() == Impact.KEEPS_LANE
                ? "Required and replaceable dependencies keep the legacy lane until they are"
                    + " replaced."
                : first.finding().kind().explanation());
    Supplier<String> note =
        form.lines(
            "note",
            labels.contains(Usage.REPLACED) ? "Note. For a replaced one, what replaced it" : "Note",
            first.note());
    Supplier<Usage> usage =
        form.choice(
            "usage",
            "Label",
            labels,
            labels.contains(first.usage()) ? first.usage() : labels.getFirst(),
            Words::slug);
    form.open(
        "Label",
        () ->
            desk.workbench()
                .planning()
                .label(assessment.endpoint().name(), findings, usage.get(), note.get()));
  }

  public static void importBaseline(Desk desk, Assessment assessment) {
    var form =
        new Form(
            desk,
            "Import a baseline",
            "A tools/list reply that was saved before the migration, as JSON.");
    Supplier<@Nullable Path> file = form.path("file", "File", "", false);
    form.open(
        "Import",
        () ->
            desk.workbench()
                .probing()
                .importBaseline(assessment.endpoint().name(), Form.required(file.get(), "A file")));
  }

  public static void scan(Desk desk, Assessment assessment) {
    Optional<Endpoint.Source> old = Optional.ofNullable(assessment.endpoint().source());
    var form =
        new Form(
            desk,
            "Scan the source",
            "Sluice reads the folder, and runs nothing in it. Labels follow their findings when"
                + " lines move.");
    Supplier<@Nullable Path> folder =
        form.path("source", "Folder", old.map(Endpoint.Source::folder).orElse(""), true);
    String every = "Every manifest";
    Stream<String> seen =
        assessment.rollout().all(Scanned.class).stream()
            .flatMap(scanned -> scanned.entry().scan().packages().stream())
            .map(Scan.Pin::manifest);
    String current = old.map(Endpoint.Source::manifest).orElse(every);
    List<String> manifests =
        Stream.concat(Stream.of(every, current), seen.sorted()).distinct().toList();
    Supplier<String> manifest =
        manifests.size() > 2 || !current.equals(every)
            ? form.choice(
                "manifest", "The Worker, in this monorepo", manifests, current, name -> name)
            : () -> every;
    form.open(
        "Scan",
        _ ->
            desk.workbench()
                .scanning()
                .scan(
                    assessment.endpoint().name(),
                    new Endpoint.Source(
                        Form.required(folder.get(), "A folder")
                            .toAbsolutePath()
                            .normalize()
                            .toString(),
                        manifest.get().equals(every) ? null : manifest.get())),
        scanned -> {
          Scan scan = scanned.rollout().scan().orElseThrow();
          List<String> dropped = Dependency.droppedUnclassified(scanned.rollout().dependencies());
          boolean several = scan.packages().stream().map(Scan.Pin::manifest).distinct().count() > 1;
          desk.tell(
              dropped.isEmpty() ? Tone.HERE : Tone.WARY,
              (dropped.isEmpty()
                      ? ""
                      : "Session state was dropped before it was classified: "
                          + Words.some(dropped)
                          + ". ")
                  + scan.summary()
                  + "."
                  + (several ? " This is a monorepo: scan again to pick the Worker." : "")
                  + " "
                  + scan.skippedText());
        });
  }
}
