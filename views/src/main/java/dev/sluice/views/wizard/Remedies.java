package dev.sluice.views.wizard;

import dev.sluice.model.evidence.Exit;
import dev.sluice.model.evidence.Subject;
import dev.sluice.model.playbook.Check;
import dev.sluice.model.playbook.Rule;
import dev.sluice.model.rollout.Assessment;
import dev.sluice.model.rollout.Baseline;
import dev.sluice.model.rollout.Status;
import dev.sluice.model.rollout.Verdict;
import dev.sluice.views.audit.AuditSheet;
import dev.sluice.views.desk.Desk;
import dev.sluice.views.forms.LogForms;
import dev.sluice.views.forms.PlanForms;
import dev.sluice.views.forms.StatementForms;
import dev.sluice.views.forms.TrialForms;
import dev.sluice.views.parts.Ui;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import javafx.scene.control.Button;

/**
 * The buttons that help a check along. They follow from its kind of rule, never from which check it
 * is.
 */
record Remedies(Desk desk, Consumer<Page> openPage, Consumer<String> openView) {
  List<Button> of(Verdict verdict, Assessment assessment) {
    String name = assessment.endpoint().name();
    Rule rule = verdict.check().rule();
    var buttons = new ArrayList<Button>();
    switch (rule.basis()) {
      case HISTORY, FIXTURE ->
          buttons.add(remedy("Audit the history…", () -> AuditSheet.audit(desk, name)));
      case LABELS, REVIEWS, DEPENDENCIES ->
          buttons.add(remedy("Open the findings", () -> openView.accept(GateViews.FINDINGS)));
      case CANARY ->
          buttons.add(remedy("Open the canary", () -> openView.accept(GateViews.CANARY)));
      case LOGINS ->
          buttons.add(remedy("Run the login test…", () -> TrialForms.logins(desk, assessment)));
      case TOKEN_SEARCH ->
          buttons.add(remedy("Search the logs…", () -> TrialForms.searchLogs(desk, name)));
      case UPGRADE ->
          buttons.addAll(
              List.of(
                  remedy("Name the client…", () -> TrialForms.upgraded(desk, assessment)),
                  Ui.button("import-logs", "Import logs…", () -> LogForms.importLogs(desk, name))));
      case RECOVERY ->
          buttons.add(remedy("Run the recovery test", () -> TrialForms.recovery(desk, name)));
      case DRILL -> buttons.add(remedy("Run the drill…", () -> TrialForms.drill(desk, assessment)));
      case LANE_CHOICE ->
          buttons.add(remedy("Choose a lane…", () -> PlanForms.chooseLane(desk, assessment)));
      case ROLLBACK_TARGET ->
          buttons.add(
              remedy(
                  "Write it down…",
                  () ->
                      PlanForms.rollbackTarget(
                          desk,
                          assessment,
                          assessment.rollout().playbook().gateOf(verdict.check()))));
      case LANE_DIFF, BASELINE_DIFF ->
          buttons.add(remedy("Open the catalog", () -> openPage.accept(Page.CATALOG)));
      case DRAIN, DRAIN_HELD ->
          buttons.add(remedy("Import logs…", () -> LogForms.importLogs(desk, name)));
      case PROBE -> {
        if ((verdict.check().contract() == Check.Contract.TOOLS && verdict.check().test() > 0)
            || rule.whenAttested() == Exit.PARAM_ATTESTED) {
          buttons.add(remedy("Choose the tools", () -> openPage.accept(Page.CATALOG)));
        }
      }
      case SCAN -> {
        if (verdict.status() == Status.FAILED
            && rule.freshness().facets().contains(Subject.Facet.SOURCE)
            && assessment.rollout().dependencies().stream()
                .anyMatch(found -> verdict.ruling().reason().contains(found.finding().place()))) {
          buttons.add(remedy("Open the findings", () -> openView.accept(GateViews.FINDINGS)));
        }
        buttons.add(
            Ui.button(
                "scan",
                assessment.endpoint().source() == null ? "Scan the source…" : "Scan again…",
                () -> PlanForms.scan(desk, assessment)));
      }
      case STATEMENT, VERSION, BASELINE, LANE_AS_PLANNED, STAGING, STREAMS, LANE_GONE, ALONE -> {}
    }
    if (rule.basis() == Rule.Basis.BASELINE_DIFF
        && assessment.rollout().baseline().filter(Baseline::late).isPresent()) {
      buttons.add(
          Ui.button(
              "import-baseline",
              "Import a baseline…",
              () -> PlanForms.importBaseline(desk, assessment)));
    }
    if (verdict.awaitsAttestation()) {
      buttons.add(
          Ui.button("attest", "Attest…", () -> StatementForms.attest(desk, assessment, verdict)));
    }
    if (!buttons.isEmpty() && !verdict.awaitsRun() && assessment.blockers().indexOf(verdict) == 0) {
      Ui.primary(buttons.getFirst(), true);
    }
    if (verdict.blocks() && rule.waivable()) {
      buttons.add(
          Ui.button("waive", "Waive…", () -> StatementForms.waive(desk, assessment, verdict)));
    }
    return buttons;
  }

  private static Button remedy(String text, Runnable action) {
    return Ui.button("remedy", text, action);
  }
}
