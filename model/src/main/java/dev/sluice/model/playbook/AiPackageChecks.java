package dev.sluice.model.playbook;

import dev.sluice.model.evidence.Exit;
import dev.sluice.model.evidence.Subject.Facet;
import dev.sluice.model.playbook.Check.Contract;
import dev.sluice.model.playbook.Rule.Basis;
import java.util.List;

/** Stage 1 of the AI SDK upgrade. */
public final class AiPackageChecks {
  static final Rule OF_PACKAGES =
      Rule.of(Basis.SCAN, Freshness.until(Facet.PACKAGES)).orAttested(Exit.NO_SOURCE);
  static final Freshness BEHAVIOUR = Freshness.monthOr(Facet.VERSION, Facet.PACKAGES);
  private static final Checklist LIST =
      new Checklist(Contract.OPERATIONS, "The peer dependencies of Cloudflare's packages");

  public static final Check ALONE = alone(LIST, "packages.alone");

  public static final Check HISTORY_TABLE =
      LIST.declare("packages.history-table", "The update's move of chat history is known")
          .expects(
              "From 0.12, @cloudflare/ai-chat copies each conversation to a new table and drops the"
                  + " old one. An earlier release then finds no history.")
          .fix(
              "Save every conversation from get-messages before you update, or take a release below"
                  + " 0.12 that accepts both majors.")
          .source("@cloudflare/ai-chat, 0.12")
          .advice()
          .judged(Rule.of(Basis.SCAN, Freshness.until(Facet.PACKAGES)));

  public static final Check ROLLBACK_TARGET =
      LIST.declare("packages.rollback-target", "Stage 1's rollback target is written down")
          .expects("The artifact from before the package update, and its route map, are on record.")
          .fix("Write down the version that is live today.")
          .judged(Rule.of(Basis.ROLLBACK_TARGET));

  public static final Check BOTH_MAJORS =
      LIST.declare("packages.both-majors", "Cloudflare's packages accept AI SDK 6 and 7")
          .expects(
              "Each of agents, @cloudflare/ai-chat, @cloudflare/codemode and @cloudflare/think that"
                  + " is declared is locked at a release that accepts both.")
          .fix(
              "Install releases whose peerDependencies allow ai 6 and 7. The newest may allow only"
                  + " 7.")
          .test(1)
          .judged(OF_PACKAGES);

  public static final Check HELD =
      LIST.declare("packages.held", "ai is held at 6, and @ai-sdk/react at 3")
          .expects("The manifest allows no other major version, and the lockfile agrees with it.")
          .fix("Declare ai as ^6 and @ai-sdk/react as ^3, and install.")
          .test(1)
          .judged(OF_PACKAGES);

  public static final Check RECONNECTED =
      LIST.declare("reconnect.tried", "A conversation reconnected during a tool call")
          .expects(
              "On the updated Worker, open a conversation from before the update, start a slow"
                  + " tool, and reload the page while it runs. Look for the reply to carry on, and"
                  + " in the tool's own log for one run.")
          .fix("Find why the stream did not resume, and deploy a mended version.")
          .source("Cloudflare Agents docs, resumable streaming")
          .test(2)
          .judged(Rule.of(Basis.STATEMENT, BEHAVIOUR));

  public static final Check FIXTURE =
      LIST.declare("reconnect.stored-once", "Its tool call and final message are stored once")
          .expects(
              "In that conversation's get-messages JSON, each tool call completed once, and the"
                  + " final message is there once.")
          .fix(
              "Find what runs or saves the turn twice, deploy a mended version, and try again in"
                  + " another conversation.")
          .source("Cloudflare Agents docs, resumable streaming")
          .test(2)
          .judged(Rule.of(Basis.FIXTURE, BEHAVIOUR).orAttested(null));

  private AiPackageChecks() {}

  static Check alone(Checklist list, String id) {
    return list.declare(id, "No MCP migration is open on this source")
        .expects("The two are never in one change, so that a regression points at one layer.")
        .fix("Finish or abandon the MCP migration first.")
        .source("Sluice's playbook")
        .test(8)
        .judged(Rule.of(Basis.ALONE));
  }

  static List<Check> all() {
    return LIST.all();
  }
}
