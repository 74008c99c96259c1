package dev.sluice.model.playbook;

import dev.sluice.model.evidence.Exit;
import dev.sluice.model.evidence.Subject.Facet;
import dev.sluice.model.playbook.Check.Contract;
import dev.sluice.model.playbook.Rule.Basis;
import java.util.List;

/** Stage 1. */
public final class InventoryChecks {
  private static final Checklist LIST =
      new Checklist(Contract.OPERATIONS, "Cloudflare Agents docs, MCP SDK v2 migration");

  public static final Check COMPLETE =
      LIST.declare("inventory.complete", "Sessionful dependencies are listed")
          .expects(
              "The server was searched for session ids, session state, GET streams, clean-up on"
                  + " DELETE, replay, sampling, roots, elicitation, HTTP+SSE and reads of the"
                  + " handshake, and each is in the inventory.")
          .fix(
              "Scan the source. Without it, go through that list, add what you find by hand, and"
                  + " attest.")
          .judged(Rule.of(Basis.SCAN, Freshness.until(Facet.SOURCE)).orAttested(Exit.NO_SOURCE));
  public static final Check LABELLED =
      LIST.declare("inventory.labelled", "Every finding has a label")
          .expects(
              "Each finding is labelled required, replaceable or unused, or has been replaced.")
          .fix("Label each finding. Do not drop an McpAgent before its state is classified.")
          .judged(Rule.of(Basis.LABELS));
  public static final Check DURABLE_OBJECTS =
      LIST.declare("inventory.durable-objects", "No Durable Object class is deleted early")
          .expects(
              "No class is deleted while it is bound, in only some environments, or before the"
                  + " drain has ended.")
          .fix("Delete a class last: unbind it first, and give every environment the same step.")
          .source("Cloudflare Durable Objects docs, migrations")
          .advice()
          .judged(Rule.of(Basis.SCAN, Freshness.until(Facet.SOURCE)));
  public static final Check LANE =
      LIST.declare("inventory.lane", "A lane is chosen")
          .expects("The lane follows the recommendation, or a reason says why not.")
          .fix("Choose a lane.")
          .judged(Rule.of(Basis.LANE_CHOICE));
  public static final Check BASELINE =
      LIST.declare("inventory.baseline", "The tool catalog is saved as the baseline")
          .expects(
              "A whole catalog was read. It is late if the server already spoke the stateless"
                  + " protocol.")
          .fix("Run the probes before deploying anything, or import an earlier tools/list reply.")
          .contract(Contract.TOOLS)
          .judged(Rule.of(Basis.BASELINE));
  public static final Check ROLLBACK_TARGET =
      LIST.declare("inventory.rollback-target", "The rollback target is written down")
          .expects("The artifact to return to, and its route map, are on record.")
          .fix("Write down the version that is live today, and which routes reach it.")
          .judged(Rule.of(Basis.ROLLBACK_TARGET));

  private InventoryChecks() {}

  static List<Check> all() {
    return LIST.all();
  }
}
