package dev.sluice.model.playbook;

import dev.sluice.model.evidence.Exit;
import dev.sluice.model.evidence.Subject.Facet;
import dev.sluice.model.playbook.Check.Contract;
import dev.sluice.model.playbook.Rule.Basis;
import java.util.List;

/** Stage 2. */
public final class PinChecks {
  private static final Checklist LIST =
      new Checklist(Contract.OPERATIONS, "The agents package's peer dependencies");
  private static final Rule SCANNED =
      Rule.of(Basis.SCAN, Freshness.until(Facet.PACKAGES)).orAttested(Exit.NO_SOURCE);

  public static final Check EXACT =
      LIST.declare("pins.exact", "agents and the MCP packages are exact")
          .expects("Each is declared as one version, with no range.")
          .fix("Install them with the exact flag: a plain install writes a caret, which drifts.")
          .judged(SCANNED);
  public static final Check PEERS =
      LIST.declare("pins.peers", "The MCP packages are those that agents requires")
          .expects("The MCP packages match what the locked agents release asks for.")
          .fix("Install the versions in that agents release's peerDependencies.")
          .judged(SCANNED.orNotApplicable(Exit.NO_AGENTS));
  public static final Check LOCKFILE =
      LIST.declare("pins.lockfile", "Manifest and lockfile agree")
          .expects("The lockfile holds what the manifest declares.")
          .fix("Run the package manager's install, so that it rewrites the lockfile.")
          .judged(SCANNED);
  public static final Check COMMITTED =
      LIST.declare("pins.committed", "Manifest and lockfile are committed")
          .expects("Both are in git, with no change left uncommitted.")
          .fix("Commit the manifest and the lockfile together.")
          .judged(SCANNED);
  public static final Check CODEMODE =
      LIST.declare("pins.codemode", "@cloudflare/codemode is declared where needed")
          .expects("It is declared if agents/skills or agents/browser is imported.")
          .fix("Add @cloudflare/codemode to the manifest.")
          .judged(SCANNED.orNotApplicable(Exit.NO_AGENTS));
  public static final Check AI_MAJOR =
      LIST.declare("pins.ai-major", "The AI SDK's major version stays")
          .expects("The ai package keeps its major version through this change.")
          .fix("Move the AI SDK in a change of its own, so that a regression points at one layer.")
          .judged(SCANNED);

  private PinChecks() {}

  static List<Check> all() {
    return LIST.all();
  }
}
