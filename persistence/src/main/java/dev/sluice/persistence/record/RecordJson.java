package dev.sluice.persistence.record;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sluice.model.endpoint.Endpoint;
import dev.sluice.model.evidence.Subject;
import dev.sluice.model.evidence.Topology;
import dev.sluice.model.inventory.Scan;
import dev.sluice.model.playbook.Check;
import dev.sluice.model.rollout.Assessment;
import dev.sluice.model.rollout.Entry;
import dev.sluice.model.rollout.Entry.GatePassed;
import dev.sluice.model.rollout.Reliance;
import dev.sluice.model.rollout.Rollout;
import dev.sluice.model.rollout.SignOff;
import dev.sluice.model.traffic.Census;
import dev.sluice.model.traffic.Coverage;
import dev.sluice.model.traffic.Drain;
import dev.sluice.model.traffic.DrainSettings;
import dev.sluice.model.traffic.QuietWindow;
import dev.sluice.persistence.journal.Row;
import dev.sluice.persistence.journal.StoredJson;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** {@code record.json}, the authoritative form. {@code record.schema.json} describes it. */
record RecordJson(
    int format,
    String state,
    String notice,
    String generator,
    String playbook,
    Instant asOf,
    Endpoint endpoint,
    Topology topology,
    Map<String, Object> summary,
    Versions versions,
    List<Reliance> checks,
    List<RulePart> rules,
    List<Decision> decisions,
    @Nullable DrainPart drain,
    List<String> limits,
    String lastDigest,
    List<JournalPart> journal,
    Map<String, List<JournalPart>> stagingJournals) {
  static final int FORMAT = 2;
  private static final int SERIES_STEPS = 300;

  /** One journal row. Its entry, written compactly, is the text that the digest covers. */
  record JournalPart(long position, String at, String kind, String digest, JsonNode entry) {
    static JournalPart of(Row row) {
      return new JournalPart(
          row.position(),
          row.at(),
          row.kind(),
          row.digest(),
          StoredJson.MAPPER.readTree(row.body()));
    }

    Optional<String> name() {
      return entry.at("/endpoint/name").stringValueOpt();
    }

    Row row(String endpoint) {
      return new Row(
          position,
          endpoint,
          at,
          kind,
          digest,
          new String(StoredJson.MAPPER.writeValueAsBytes(entry), UTF_8));
    }
  }

  record Versions(
      @Nullable String worker,
      List<Scan.Pin> packages,
      @Nullable String commit,
      @Nullable Boolean clean) {}

  record RulePart(
      String check,
      String gate,
      String expectation,
      Check.Need need,
      String source,
      boolean attestable,
      List<Subject.Facet> staleOn,
      @Nullable Duration staleAfter) {}

  /** A passed gate, with the entries that its checks rested on. Its own entry holds each ruling. */
  record Decision(
      String gate,
      long entry,
      Instant at,
      @Nullable String by,
      boolean stands,
      List<Long> reliedOn) {}

  /** The drain's thresholds, and its series with what the logs missed. */
  record DrainPart(
      Drain.State state,
      String reason,
      DrainSettings settings,
      QuietWindow quiet,
      List<Census.Point> activeSessions,
      List<Coverage.Hole> gaps) {
    static Optional<DrainPart> of(Assessment assessment) {
      Drain drain = assessment.drain();
      return drain
          .census()
          .traffic()
          .period()
          .map(period ->
              new DrainPart(
                  drain.state(),
                  drain.reason(),
                  assessment.endpoint().drain(),
                  drain.quiet(),
                  drain.census().series(period, SERIES_STEPS),
                  drain.coverage().holes(period)));
    }
  }

  static RecordJson of(RecordView view) {
    Assessment assessment = view.assessment();
    Rollout rollout = assessment.rollout();
    Optional<Scan> scan = rollout.scan();
    var staging = new TreeMap<String, List<JournalPart>>();
    rollout.history().stream()
        .flatMap(recorded ->
            Stream.ofNullable(
                switch (recorded.entry()) {
                  case Entry.Added added -> added.endpoint().after();
                  case Entry.Edited edited -> edited.endpoint().after();
                  default -> null;
                }))
        .forEach(name -> staging.computeIfAbsent(name, _ -> journal(view, name)));
    return new RecordJson(
        FORMAT,
        view.state(),
        view.imprint().notice(),
        view.imprint().generator(),
        rollout.playbook().id(),
        assessment.at(),
        assessment.endpoint(),
        assessment.topology(),
        view.summary(),
        new Versions(
            rollout.version().orElse(null),
            scan.map(Scan::packages).orElse(List.of()),
            scan.map(Scan::commit).orElse(null),
            scan.map(Scan::clean).orElse(null)),
        view.checks(),
        rules(rollout),
        decisions(rollout),
        DrainPart.of(assessment).orElse(null),
        view.limits(),
        view.lastDigest(),
        journal(view, rollout.endpoint().name()),
        staging);
  }

  private static List<JournalPart> journal(RecordView view, String name) {
    return view.rows(name).stream().map(JournalPart::of).toList();
  }

  private static List<RulePart> rules(Rollout rollout) {
    return rollout.gates().stream()
        .flatMap(gate ->
            gate.checks().stream()
                .map(check ->
                    new RulePart(
                        check.id(),
                        gate.id(),
                        check.expectation(),
                        check.need(),
                        check.source(),
                        check.rule().attestable(),
                        check.rule().freshness().facets(),
                        check.rule().freshness().limit())))
        .toList();
  }

  private static List<Decision> decisions(Rollout rollout) {
    return rollout.all(GatePassed.class).stream()
        .map(decision ->
            new Decision(
                decision.entry().gate(),
                decision.position(),
                decision.at(),
                Optional.ofNullable(decision.entry().signOff()).map(SignOff::by).orElse(null),
                rollout.passed().contains(decision),
                decision.entry().reliedOn().stream()
                    .map(reliance -> reliance.ruling().entry())
                    .filter(entry -> entry > 0)
                    .distinct()
                    .sorted()
                    .toList()))
        .toList();
  }

  String text() {
    // Through bytes, so that half a surrogate pair is escaped as the journal has it.
    return new String(
            StoredJson.MAPPER.writerWithDefaultPrettyPrinter().writeValueAsBytes(this), UTF_8)
        + "\n";
  }
}
