package dev.sluice.model.usecase;

import static dev.sluice.model.text.Words.count;
import static dev.sluice.model.text.Words.slug;

import dev.sluice.model.BadInput;
import dev.sluice.model.catalog.Catalog;
import dev.sluice.model.catalog.CatalogDiff;
import dev.sluice.model.catalog.Change;
import dev.sluice.model.endpoint.ProbeSettings;
import dev.sluice.model.endpoint.ToolCall;
import dev.sluice.model.evidence.Evidence;
import dev.sluice.model.evidence.Outcome;
import dev.sluice.model.evidence.Provenance;
import dev.sluice.model.evidence.Subject;
import dev.sluice.model.evidence.Subject.Facet;
import dev.sluice.model.playbook.CatalogChecks;
import dev.sluice.model.playbook.Rule;
import dev.sluice.model.rollout.Assessment;
import dev.sluice.model.rollout.Baseline;
import dev.sluice.model.rollout.Entry.BaselineImported;
import dev.sluice.model.rollout.Entry.Edited;
import dev.sluice.model.rollout.Entry.Probed;
import dev.sluice.model.rollout.Rollout;
import dev.sluice.model.rollout.Run;
import dev.sluice.model.rollout.Verdict;
import dev.sluice.model.text.Words;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;

/** The verbs that look at a server and its catalog. */
public final class Probing {
  private final Journal journal;
  private final Rollouts rollouts;
  private final Prober prober;

  Probing(Journal journal, Rollouts rollouts, Prober prober) {
    this.journal = journal;
    this.rollouts = rollouts;
    this.prober = prober;
  }

  /**
   * Probes and stores the evidence. A cancelled run is kept only if it saw a required check fail.
   */
  public Assessment run(String name, Prober.Listener listener) {
    Rollout before = rollouts.unfinished(name, Rule.Basis.PROBE);
    ProbeSettings settings = before.endpoint().probe();
    Prober.Report report = prober.probe(settings, before.removalAuthorised().isPresent(), listener);
    if (Thread.interrupted()
        && Verdict.overall(
                Verdict.of(
                    before.playbook(),
                    report.run().results(),
                    Provenance.PROBED,
                    settings.browser()))
            != Outcome.FAILED) {
      throw new CancellationException("The run was cancelled, and none of its probes was stored.");
    }
    Catalog catalog = report.catalog();
    Subject subject =
        before
            .subject()
            .with(Facet.TOPOLOGY, slug(report.run().topology()))
            .with(Facet.CATALOG, catalog == null ? "unread" : catalog.toolsDigest().brief());
    return rollouts.record(
        name,
        rollout ->
            List.of(
                new Probed(
                    subject,
                    againstBaseline(report, rollout),
                    catalog == null ? null : journal.store(catalog),
                    journal.store(report.transcript()))));
  }

  private Run againstBaseline(Prober.Report report, Rollout rollout) {
    String check = CatalogChecks.AUTHORITY.id();
    Catalog catalog = report.catalog();
    if (catalog == null) {
      return report
          .run()
          .plus(
              Evidence.of(check, Outcome.INCONCLUSIVE, "No whole catalog could be read."),
              List.of());
    }
    List<Change> changes =
        rollout
            .baseline()
            .map(baseline -> sinceBaseline(baseline, catalog, journal))
            .orElse(List.of());
    return report
        .run()
        .plus(
            CatalogDiff.judge(
                check,
                changes,
                "Authority is as in the baseline, across "
                    + count(catalog.tools().size(), "tool")
                    + "."),
            changes);
  }

  /** A first look at an address. No tool runs, nobody logs in, and nothing is stored. */
  public Prober.Report glance(ProbeSettings settings) {
    return prober.glanceAgain(settings);
  }

  /** Makes a listed tool the canary, or approves it besides, once its arguments fit its schema. */
  public Assessment approve(String name, ToolCall call, boolean asCanary) {
    return rollouts.record(
        name,
        rollout -> {
          Catalog.Item tool =
              rollouts.catalog(rollout).stream()
                  .flatMap(catalog -> catalog.tools().stream())
                  .filter(item -> item.name().equals(call.name()))
                  .findFirst()
                  .orElseThrow(() ->
                      new BadInput("The last catalog lists no tool '%s'.".formatted(call.name())));
          if (tool.destructive()) {
            throw new BadInput(
                call.name() + " is marked destructive, so Sluice will never run it.");
          }
          List<String> problems = prober.argumentProblems(tool, call.arguments());
          if (!problems.isEmpty()) {
            throw new BadInput(
                "The arguments do not fit the tool's schema: " + Words.some(problems) + ".");
          }
          ProbeSettings settings = rollout.endpoint().probe();
          var tools = new ArrayList<>(settings.tools());
          tools.removeIf(approved -> approved.name().equals(call.name()));
          tools.add(asCanary ? 0 : tools.size(), call);
          return List.of(new Edited(rollout.endpoint().with(settings.withTools(tools)), ""));
        });
  }

  /** Takes a saved {@code tools/list} reply in place of a baseline that is missing or late. */
  public Assessment importBaseline(String name, Path file) {
    Catalog catalog = prober.readCatalog(file);
    return rollouts.record(
        name,
        rollout -> {
          if (rollout
              .baseline()
              .filter(baseline -> baseline.provenance() == Provenance.PROBED && !baseline.late())
              .isPresent()) {
            throw new BadInput(
                "Sluice read this server's baseline before the migration, and keeps that one.");
          }
          return List.of(
              new BaselineImported(journal.store(catalog), String.valueOf(file.getFileName())));
        });
  }

  static void stopIfCancelled() {
    if (Thread.interrupted()) {
      throw new CancellationException("It was cancelled, and nothing was stored.");
    }
  }

  static List<Change> sinceBaseline(Baseline baseline, Catalog catalog, Journal journal) {
    // An imported baseline is a tools/list reply, and says nothing of the other lists.
    return CatalogDiff.between(
        journal.load(baseline.catalog(), Catalog.class),
        baseline.provenance() == Provenance.IMPORTED ? new Catalog(catalog.tools()) : catalog,
        Change.Against.BASELINE);
  }
}
