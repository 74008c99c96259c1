package dev.sluice.persistence.record;

import static dev.sluice.model.text.Words.slug;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.function.Predicate.not;
import static java.util.stream.Collectors.joining;

import dev.sluice.model.evidence.Exit;
import dev.sluice.model.evidence.Topology;
import dev.sluice.model.rollout.Assessment;
import dev.sluice.model.rollout.Entry;
import dev.sluice.model.rollout.Entry.GatePassed;
import dev.sluice.model.rollout.Recorded;
import dev.sluice.model.rollout.Reliance;
import dev.sluice.model.rollout.Rollout;
import dev.sluice.model.rollout.SignOff;
import dev.sluice.model.rollout.Summary;
import dev.sluice.model.rollout.Verification;
import dev.sluice.model.text.Times;
import dev.sluice.persistence.journal.Row;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What every format of the record says, worked out once. */
record RecordView(Assessment assessment, boolean signed, Imprint imprint, Sources sources) {
  /** The sign-off block. A draft has only a state. */
  record Signature(
      String state,
      @Nullable String gate,
      @Nullable String by,
      @Nullable Instant at,
      @Nullable String statement,
      String version,
      @Nullable String key) {}

  String state() {
    if (!signed) {
      return Verification.DRAFT;
    }
    return assessment.exceptions().isEmpty() ? "signed" : "signed with exceptions";
  }

  Signature signature() {
    Rollout rollout = assessment.rollout();
    if (!signed) {
      return new Signature(
          state(), null, null, null, null, rollout.version().orElse("unknown"), null);
    }
    Recorded<GatePassed> decision = rollout.signOff().orElseThrow();
    SignOff signOff = requireNonNull(decision.entry().signOff());
    return new Signature(
        state(),
        decision.entry().gate(),
        signOff.by(),
        decision.at(),
        signOff.statement(),
        rollout
            .version()
            .orElse(
                signOff.probedAgain()
                    ? "unknown, so the endpoint was probed again at sign-off"
                    : "unknown"),
        signOff.key());
  }

  /** Who signed, in one sentence. */
  String signedBy() {
    Signature signature = signature();
    return !signed
        ? "DRAFT: nobody has signed this record."
        : "Gate %s was signed off by %s at %s, %s."
            .formatted(
                signature.gate(),
                signature.by(),
                Times.minute(requireNonNull(signature.at())),
                signature.key() == null ? "with no key" : "with the SSH key " + signature.key());
  }

  /** What was changed, as captions and their values. */
  Map<String, String> change() {
    Rollout rollout = assessment.rollout();
    var facts = new LinkedHashMap<String, String>();
    facts.put("Environment", rollout.endpoint().environment());
    Optional.ofNullable(rollout.endpoint().server())
        .ifPresent(server -> facts.put("URL", server.url().toString()));
    rollout.all(Entry.Probed.class).stream()
        .map(run -> run.entry().run().topology())
        .filter(not(Topology.UNKNOWN::equals))
        .findFirst()
        .ifPresent(first ->
            facts.put(
                "Topology",
                "first seen %s, last seen %s".formatted(slug(first), slug(assessment.topology()))));
    facts.put("Version", signature().version());
    rollout
        .scan()
        .ifPresent(scan -> {
          facts.put("Source", scan.summary());
          facts.put(
              "Packages",
              scan.packages().stream()
                  .map(pin -> pin.name() + " " + requireNonNullElse(pin.locked(), pin.declared()))
                  .distinct()
                  .collect(joining(", ")));
        });
    facts.put("Rollback target", Summary.rollback(rollout.latest(Entry.RollbackTargetSet.class)));
    facts.values().removeIf(String::isEmpty);
    return facts;
  }

  /** The checks as the signer saw them, or in a draft as they stand. */
  List<Reliance> checks() {
    return signed
        ? assessment.rollout().signOff().orElseThrow().entry().reliedOn()
        : assessment.verdicts().stream().map(Reliance::on).toList();
  }

  List<String> exceptions() {
    return assessment.exceptions().stream()
        .map(verdict -> verdict.check().id() + ": " + verdict.ruling().reason())
        .toList();
  }

  List<String> exits() {
    return assessment.exits().stream().map(Exit::text).toList();
  }

  List<String> limits() {
    return Stream.concat(
            Stream.of(
                signature().key() == null
                    ? "No key signed this record, so names are self-declared, and whoever holds the"
                        + " folder could rewrite it with its sums."
                    : "The key shows who signed. Every other name is self-declared.",
                "Attested results are people's statements. Sluice did not observe them."),
            assessment.rollout().run().stream()
                .map(_ ->
                    "Probes ran from one machine, and cannot see rules that block other clients."))
        .toList();
  }

  /** An endpoint's chain, up to this record's last entry. */
  List<Row> rows(String name) {
    return sources.rows().apply(name).stream()
        .takeWhile(row -> row.position() <= assessment.rollout().position())
        .toList();
  }

  String lastDigest() {
    return assessment.rollout().history().getLast().digest().hex();
  }

  Map<String, Object> summary() {
    var fields = new LinkedHashMap<>(Summary.of(assessment).fields());
    fields.put("acceptance_tests", assessment.tests());
    fields.put("exceptions", exceptions());
    fields.put("sign_off", signature());
    fields.put("exits", exits());
    fields.put("endpoint", assessment.endpoint().name());
    fields.put("environment", assessment.endpoint().environment());
    fields.put("limits", limits());
    if (!imprint.notice().isEmpty()) {
      fields.put("notice", imprint.notice());
    }
    return fields;
  }
}
