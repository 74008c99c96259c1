package dev.sluice.app.cli;

import dev.sluice.model.catalog.Change;
import dev.sluice.model.evidence.Lane;
import dev.sluice.model.evidence.Provenance;
import dev.sluice.model.evidence.Route;
import dev.sluice.model.playbook.Check;
import dev.sluice.model.rollout.AcceptanceTest;
import dev.sluice.model.rollout.Assessment;
import dev.sluice.model.rollout.Run;
import dev.sluice.model.rollout.Status;
import dev.sluice.model.rollout.Verdict;
import dev.sluice.model.text.Words;
import dev.sluice.model.traffic.Census;
import dev.sluice.model.traffic.Drain;
import dev.sluice.model.traffic.ImportSummary;
import dev.sluice.model.traffic.Tally;
import dev.sluice.persistence.journal.StoredJson;
import java.net.URI;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The documents that {@code --format json} prints. Scripts depend on their fields. */
final class JsonOutput {
  record CheckRow(
      String id,
      String title,
      @Nullable Lane lane,
      @Nullable URI url,
      boolean required,
      Status outcome,
      @Nullable Provenance provenance,
      String summary,
      String fix,
      @Nullable Integer test) {}

  record TestRow(
      int test, String name, Status outcome, @Nullable Provenance provenance, String summary) {}

  record ChangeRow(
      String id, Change.Against against, String summary, List<String> lines, boolean blocks) {}

  record Blocker(String id, Status outcome, String summary, String next) {}

  private JsonOutput() {}

  static String write(Object document) {
    // JSON escapes the C0 controls, but not the others that steer a terminal.
    return Words.printable(
        StoredJson.MAPPER
            .writerWithDefaultPrettyPrinter()
            .writeValueAsString(document)
            .replace("\r\n", "\n"));
  }

  static Map<String, Object> run(Run run, List<AcceptanceTest> tests, List<Verdict> verdicts) {
    var json = new LinkedHashMap<String, Object>();
    json.put("topology", run.topology());
    json.put("outcome", Verdict.overall(verdicts));
    // A probe has only the four outcomes: a test that it cannot reach is inconclusive.
    json.put(
        "acceptance",
        tests.stream()
            .map(test ->
                row(test, test.status() == Status.MISSING ? Status.INCONCLUSIVE : test.status()))
            .toList());
    json.put("checks", checks(verdicts));
    json.put("routes", run.connections());
    json.put("catalogChanges", changes(run.changes(), run.changes()));
    json.put("requests", run.requests());
    json.put("millis", run.millis());
    json.put("sessionsLeft", run.sessionsLeft());
    return json;
  }

  static Map<String, Object> status(Assessment assessment) {
    var json = new LinkedHashMap<String, Object>();
    json.put("name", assessment.endpoint().name());
    json.put("playbook", assessment.rollout().playbook().id());
    Optional.ofNullable(assessment.endpoint().server())
        .ifPresent(server -> json.put("url", server.url()));
    json.put("position", assessment.rollout().position());
    assessment.rollout().version().ifPresent(version -> json.put("version", version));
    json.put("topology", assessment.topology());
    json.put("stage", assessment.stage().number());
    assessment.rollout().gate().ifPresent(gate -> json.put("gate", gate.id()));
    json.put("open", assessment.open());
    json.put("standing", assessment.standing());
    json.put("headline", assessment.headline());
    json.put(
        "blockers",
        assessment.blockers().stream()
            .map(blocker ->
                new Blocker(
                    blocker.check().id(),
                    blocker.status(),
                    blocker.ruling().reason(),
                    blocker.nextAction()))
            .toList());
    json.put(
        "acceptance", assessment.tests().stream().map(test -> row(test, test.status())).toList());
    json.put("checks", checks(assessment.verdicts()));
    return json;
  }

  static Map<String, Object> drain(Drain drain, ImportSummary read) {
    Census census = drain.census();
    var json = new LinkedHashMap<String, Object>();
    json.put("drain", drain.state());
    json.put("reason", drain.reason());
    json.put("at", drain.at());
    json.put("activeSessions", census.active());
    json.put(
        "requests",
        new TreeMap<>(
            Map.of(
                "modern",
                census.traffic().total(Tally.Count.MODERN),
                "legacy",
                census.traffic().total(Tally.Count.LEGACY))));
    Optional.ofNullable(drain.lastActivity()).ifPresent(last -> json.put("lastActivity", last));
    json.put("earliest", drain.earliest());
    json.put("quietWindow", drain.quiet());
    json.put("coverage", drain.covered());
    json.put("clients", census.clients());
    json.put("origins", census.traffic().origins());
    json.put("read", read);
    return json;
  }

  static List<CheckRow> checks(List<Verdict> verdicts) {
    return verdicts.stream()
        .flatMap(verdict ->
            verdict.shown().stream()
                .map(result -> {
                  Check check = verdict.check();
                  Route route = result.route();
                  return new CheckRow(
                      check.id(),
                      check.title(),
                      route == null ? null : route.lane(),
                      route == null ? null : route.url(),
                      verdict.required(),
                      verdict.statusOf(result),
                      verdict.ruling().provenance(),
                      result.summary(),
                      check.fix(),
                      check.test() == 0 ? null : check.test());
                }))
        .toList();
  }

  static List<ChangeRow> changes(List<Change> changes, List<Change> open) {
    return changes.stream()
        .map(change ->
            new ChangeRow(
                change.id(),
                change.against(),
                change.summary(),
                change.lines(),
                change.blocking() && open.contains(change)))
        .toList();
  }

  private static TestRow row(AcceptanceTest test, Status outcome) {
    return new TestRow(test.number(), test.name(), outcome, test.provenance(), test.reason());
  }
}
