package dev.sluice.persistence.record;

import static java.util.Objects.requireNonNull;

import dev.sluice.model.evidence.Exit;
import dev.sluice.model.rollout.Assessment;
import dev.sluice.model.rollout.Entry.GatePassed;
import dev.sluice.model.rollout.Recorded;
import dev.sluice.model.rollout.Rollout;
import dev.sluice.model.rollout.SignOff;
import dev.sluice.model.rollout.Summary;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What every format of the record says, worked out once. */
record RecordView(Assessment assessment, boolean signed, Imprint imprint) {
  static final List<String> LIMITS =
      List.of(
          "Names are self-declared.",
          "Attested results are people's statements. Sluice did not observe them.",
          "Probes ran from one machine, and cannot see rules that block other clients.");

  /** The sign-off block. A draft has only a state. */
  record Signature(
      String state,
      @Nullable String gate,
      @Nullable String by,
      @Nullable Instant at,
      @Nullable String statement,
      String version) {}

  String state() {
    if (!signed) {
      return "DRAFT";
    }
    return assessment.exceptions().isEmpty() ? "signed" : "signed with exceptions";
  }

  Signature signature() {
    Rollout rollout = assessment.rollout();
    if (!signed) {
      return new Signature(state(), null, null, null, null, rollout.version().orElse("unknown"));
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
                    : "unknown"));
  }

  List<String> exceptions() {
    return assessment.exceptions().stream()
        .map(verdict -> verdict.check().id() + ": " + verdict.ruling().reason())
        .toList();
  }

  List<String> exits() {
    return assessment.exits().stream().map(Exit::text).toList();
  }

  Map<String, Object> summary() {
    var fields = new LinkedHashMap<>(Summary.of(assessment).fields());
    fields.put("acceptance_tests", assessment.tests());
    fields.put("exceptions", exceptions());
    fields.put("sign_off", signature());
    fields.put("exits", exits());
    fields.put("endpoint", assessment.endpoint().name());
    fields.put("environment", assessment.endpoint().environment());
    if (!imprint.notice().isEmpty()) {
      fields.put("notice", imprint.notice());
    }
    return fields;
  }
}
