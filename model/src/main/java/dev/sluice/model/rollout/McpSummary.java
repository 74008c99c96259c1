package dev.sluice.model.rollout;

import static dev.sluice.model.text.Words.slug;
import static java.util.Comparator.naturalOrder;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.sluice.model.endpoint.ProbeSettings;
import dev.sluice.model.playbook.AuthChecks;
import dev.sluice.model.playbook.Check;
import dev.sluice.model.playbook.EdgeChecks;
import dev.sluice.model.playbook.PromotionChecks;
import dev.sluice.model.rollout.Entry.RollbackTargetSet;
import dev.sluice.model.text.Times;
import dev.sluice.model.traffic.DrainSettings;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The leading keys of an MCP migration's record. A list holds only what passed. */
final class McpSummary {
  private McpSummary() {}

  static Summary of(Assessment assessment) {
    Rollout rollout = assessment.rollout();
    ProbeSettings probe = assessment.endpoint().probe();
    boolean laneStands = rollout.keepsLegacyLane() && rollout.gate().isPresent();
    var fields = new LinkedHashMap<String, Object>();
    fields.put("agents_version", Summary.version(rollout, "agents"));
    fields.put("mcp_server_version", Summary.version(rollout, "@modelcontextprotocol/server"));
    fields.put("endpoint_class", laneStands ? "temporary-dual-lane" : "stateless");
    fields.put(
        "sessionful_dependencies",
        rollout.dependencies().stream()
            .map(dependency -> dependency.label() + ": " + slug(dependency.usage()))
            .toList());
    fields.put("stateless_route", probe.url().toString());
    fields.put(
        "legacy_route",
        laneStands ? requireNonNullElse(probe.legacyUrl(), probe.url()).toString() : "none");
    fields.put(
        "edge_checks",
        passed(
            assessment,
            List.of(
                Map.entry(
                    "MCP headers",
                    List.of(
                        EdgeChecks.HEADER_VERSION,
                        EdgeChecks.HEADER_METHOD,
                        EdgeChecks.HEADER_NAME,
                        EdgeChecks.HEADER_PARAMS)),
                Map.entry("Host allowlist", List.of(EdgeChecks.HOST, EdgeChecks.HOST_LIST)),
                Map.entry(
                    "Origin allowlist",
                    List.of(
                        EdgeChecks.APPROVED,
                        EdgeChecks.ORIGIN_UNRELATED,
                        EdgeChecks.ORIGIN_NULL,
                        EdgeChecks.ORIGIN_MALFORMED,
                        EdgeChecks.ORIGIN_LOOKALIKE)))));
    fields.put(
        "auth_checks",
        passed(
            assessment,
            List.of(
                Map.entry("clean login", List.of(AuthChecks.CLEAN_LOGIN)),
                Map.entry("reauthorization", List.of(AuthChecks.REAUTHORIZATION)),
                Map.entry("no token logs", List.of(AuthChecks.NO_TOKEN_LOGS)))));
    fields.put(
        "canary_clients",
        assessment
            .verdict(PromotionChecks.CANARY)
            .filter(verdict -> verdict.status() == Status.PASSED)
            .stream()
            .map(Summary::shown)
            .toList());
    fields.put("drain_signal", drainSignal(assessment));
    fields.put("rollback", Summary.rollback(rollout.latest(RollbackTargetSet.class)));
    fields.put(
        "promotion_gate",
        rollout.passed().stream()
            .filter(decision -> decision.entry().signOff() != null)
            .findFirst()
            .map(decision ->
                "passed at "
                    + decision.at()
                    + ", signed off by "
                    + requireNonNull(decision.entry().signOff()).by())
            .orElse("not passed"));
    return new Summary("cloudflare_mcp_v2_rollout", Collections.unmodifiableMap(fields));
  }

  private static List<String> passed(
      Assessment assessment, List<Map.Entry<String, List<Check>>> claims) {
    return claims.stream()
        .filter(claim ->
            assessment.verdicts(claim.getValue()).stream()
                .map(Verdict::status)
                .min(naturalOrder())
                .equals(Optional.of(Status.PASSED)))
        .map(Map.Entry::getKey)
        .toList();
  }

  private static String drainSignal(Assessment assessment) {
    DrainSettings settings = assessment.endpoint().drain();
    return assessment
        .verdict(PromotionChecks.DRAINED)
        .map(verdict ->
            "%s (idle %s, quiet %s, gap %s)"
                .formatted(
                    Summary.shown(verdict),
                    Times.typed(settings.idle()),
                    Times.typed(assessment.drain().quiet().length()),
                    Times.typed(settings.gap())))
        .orElse(
            assessment.rollout().keepsLegacyLane()
                ? "not judged yet: the legacy lane still stands"
                : "none: there is no legacy lane");
  }
}
