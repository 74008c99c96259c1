package dev.sluice.persistence.record;

import dev.sluice.model.endpoint.Endpoint;
import dev.sluice.model.evidence.Topology;
import dev.sluice.model.rollout.Assessment;
import dev.sluice.model.rollout.Reliance;
import dev.sluice.model.traffic.Census;
import dev.sluice.model.traffic.Coverage;
import dev.sluice.model.traffic.Drain;
import dev.sluice.model.traffic.DrainSettings;
import dev.sluice.model.traffic.QuietWindow;
import dev.sluice.persistence.journal.Row;
import dev.sluice.persistence.journal.StoredJson;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** {@code record.json}, the authoritative form. */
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
    List<Reliance> checks,
    @Nullable DrainPart drain,
    List<String> limits,
    String lastDigest,
    List<JournalPart> journal) {
  private static final int FORMAT = 1;
  private static final int SERIES_STEPS = 300;

  /** One journal row. Its entry, written compactly, is the text that the digest covers. */
  record JournalPart(long position, String at, String kind, String digest, JsonNode entry) {}

  /** The drain's thresholds, and its series with what the logs missed. */
  record DrainPart(
      Drain.State state,
      String reason,
      DrainSettings settings,
      QuietWindow quiet,
      List<Census.Point> activeSessions,
      List<Coverage.Hole> gaps) {}

  static RecordJson of(RecordView view, List<Row> rows) {
    Assessment assessment = view.assessment();
    Drain drain = assessment.drain();
    DrainPart drainPart =
        drain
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
                    drain.coverage().holes(period)))
            .orElse(null);
    List<Reliance> checks =
        view.signed()
            ? assessment.rollout().signOff().orElseThrow().entry().reliedOn()
            : assessment.verdicts().stream().map(Reliance::on).toList();
    return new RecordJson(
        FORMAT,
        view.state(),
        view.imprint().notice(),
        view.imprint().generator(),
        assessment.rollout().playbook().id(),
        assessment.at(),
        assessment.endpoint(),
        assessment.topology(),
        view.summary(),
        checks,
        drainPart,
        RecordView.LIMITS,
        rows.getLast().digest(),
        rows.stream()
            .map(row ->
                new JournalPart(
                    row.position(),
                    row.at(),
                    row.kind(),
                    row.digest(),
                    StoredJson.MAPPER.readTree(row.body())))
            .toList());
  }

  byte[] bytes() {
    return StoredJson.MAPPER.writerWithDefaultPrettyPrinter().writeValueAsBytes(this);
  }
}
