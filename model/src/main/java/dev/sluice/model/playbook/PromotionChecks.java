package dev.sluice.model.playbook;

import dev.sluice.model.evidence.Exit;
import dev.sluice.model.evidence.Subject.Facet;
import dev.sluice.model.playbook.Check.Contract;
import dev.sluice.model.playbook.Rule.Basis;
import java.util.List;

/** Stage 6, with its three gates. */
public final class PromotionChecks {
  private static final String MIGRATION = "Cloudflare Agents docs, MCP SDK v2 migration";
  private static final Checklist PROMOTE = new Checklist(Contract.OPERATIONS, MIGRATION);
  private static final Checklist REMOVE = new Checklist(Contract.OPERATIONS, MIGRATION);
  private static final Checklist CLOSE = new Checklist(Contract.OPERATIONS, MIGRATION);

  public static final Check DRILL =
      PROMOTE
          .declare("rollback.drill", "The rollback was rehearsed")
          .expects(
              "Here or on the linked staging endpoint, the earlier route and artifact came back,"
                  + " and tool authority was unchanged.")
          .fix(
              "Roll back, compare the catalog with the baseline, and go forward again. No rollback"
                  + " crosses a change of Durable Object class.")
          .test(8)
          .judged(
              Rule.of(Basis.DRILL, Freshness.monthOr(Facet.ROLLBACK_TARGET))
                  .orAttested(Exit.DRILL_ATTESTED));
  public static final Check CANARY =
      PROMOTE
          .declare("canary.no-worse", "The canary is no worse")
          .expects(
              "A bounded cohort completes tool calls, and meets errors, no worse than the rest over"
                  + " the same period.")
          .fix("Find what fails for the cohort, and deploy a mended version.")
          .judged(
              Rule.of(
                      Basis.CANARY,
                      Freshness.monthOr(Facet.VERSION, Facet.AUTH_SETTINGS, Facet.COHORT))
                  .orAttested(Exit.CANARY_ATTESTED));
  public static final Check STAGING =
      PROMOTE
          .declare("staging.first", "Staging was promoted first")
          .expects("The staging endpoint that this one follows has a promotion sign-off.")
          .fix("Promote the staging endpoint.")
          .judged(Rule.of(Basis.STAGING));
  public static final Check OUTSIDE_CALL =
      PROMOTE
          .declare("client.outside-call", "An outside client made one real call")
          .expects(
              "Once the read-only checks pass, a hosted client calls one tool. It may cost money."
                  + " Bot rules can block such clients where no desktop probe sees it.")
          .fix("Exempt the route from the bot rule.")
          .advice()
          .judged(Rule.of(Basis.STATEMENT, Freshness.monthOr(Facet.VERSION)));

  public static final Check DRAINED =
      REMOVE
          .declare("drain.finished", "Legacy sessions have drained")
          .expects(
              "No legacy activity for the whole quiet window, in logs that cover it with no gap and"
                  + " no sampling.")
          .fix("Upgrade the remaining clients, and keep importing logs.")
          .judged(Rule.of(Basis.DRAIN));
  public static final Check STREAMS =
      REMOVE
          .declare("drain.stream-only", "Stream-only sessions are acknowledged")
          .expects(
              "The operator knows of any client that only holds a GET stream, which removal will"
                  + " cut.")
          .fix("Acknowledge them by attesting this.")
          .judged(Rule.of(Basis.STREAMS, Freshness.until(Facet.STREAMS)).orAttested(null));
  public static final Check REPLACED =
      REMOVE
          .declare("drain.dependencies", "No sessionful dependency is in use")
          .expects("None is labelled required or replaceable.")
          .fix("Replace each dependency, then rescan or label it replaced.")
          .judged(Rule.of(Basis.DEPENDENCIES));

  public static final Check LANE_GONE =
      CLOSE
          .declare("close.no-sessions", "Probes find no session")
          .expects("No route opens a session, and test 3 passes.")
          .fix("Stop routing to the legacy lane, deploy, and run the probes.")
          .judged(Rule.of(Basis.LANE_GONE));
  public static final Check CODE_GONE =
      CLOSE
          .declare("close.source", "The lane is gone from the source")
          .expects("No sessionful handler is left in the code.")
          .fix("Delete the sessionful handler, then rescan or attest.")
          .judged(
              Rule.of(Basis.SCAN, Freshness.until(Facet.REMOVAL, Facet.SOURCE))
                  .orAttested(Exit.NO_SOURCE));
  public static final Check DRAIN_HELD =
      CLOSE
          .declare("close.drain-held", "The drain held up to the removal")
          .expects("The logs reach the removal, with no legacy activity before it.")
          .fix(
              "Import the logs up to the removal. If a client came back, contact its owner, and"
                  + " waive this or roll back.")
          .judged(Rule.of(Basis.DRAIN_HELD));

  private PromotionChecks() {}

  static List<Check> promote() {
    return PROMOTE.all();
  }

  static List<Check> remove() {
    return REMOVE.all();
  }

  static List<Check> close() {
    return CLOSE.all();
  }
}
