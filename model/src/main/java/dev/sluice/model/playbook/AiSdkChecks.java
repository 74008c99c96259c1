package dev.sluice.model.playbook;

import dev.sluice.model.evidence.Exit;
import dev.sluice.model.evidence.Subject.Facet;
import dev.sluice.model.inventory.FindingKind;
import dev.sluice.model.playbook.Check.Contract;
import dev.sluice.model.playbook.Rule.Basis;
import java.util.List;

/** Stage 2 of the AI SDK upgrade. */
public final class AiSdkChecks {
  private static final Checklist LIST =
      new Checklist(Contract.OPERATIONS, "The ai package's 7.0 migration guide");
  private static final Rule OF_SOURCE =
      Rule.of(Basis.SCAN, Freshness.until(Facet.SOURCE, Facet.PACKAGES));
  private static final Rule STATED = Rule.of(Basis.STATEMENT, AiPackageChecks.BEHAVIOUR);

  public static final Check ALONE = AiPackageChecks.alone(LIST, "sdk.alone");

  public static final Check ROLLBACK_TARGET =
      LIST.declare("sdk.rollback-target", "Stage 2's rollback target is written down")
          .expects(
              "The artifact that stage 1 deployed, with the new packages and ai 6, is on record.")
          .fix("Write down the version that stage 1 left live.")
          .source("Sluice's playbook")
          .judged(Rule.of(Basis.ROLLBACK_TARGET));

  public static final Check VERSIONS =
      LIST.declare("sdk.versions", "ai is at 7, with @ai-sdk/react 4")
          .expects("Manifest and lockfile agree on them, and Cloudflare's packages accept them.")
          .fix("Install ai@7 and @ai-sdk/react@4 together.")
          .test(3)
          .judged(AiPackageChecks.OF_PACKAGES);

  public static final Check NODE =
      LIST.declare("sdk.node", "Node is 22 or later")
          .expects(
              "No engines field or version file allows an earlier Node. A Worker that names none"
                  + " runs on workerd.")
          .fix("Raise the Node version to 22 or later.")
          .test(3)
          .judged(AiPackageChecks.OF_PACKAGES);

  public static final Check ESM =
      LIST.declare("sdk.esm", "The AI SDK is loaded as an ES module")
          .expects("Nothing requires it, and the package is of type module or is bundled.")
          .fix("Import it, and set \"type\": \"module\".")
          .test(3)
          .judged(OF_SOURCE.orAttested(Exit.NO_SOURCE));

  public static final Check BREAKS =
      LIST.declare("sdk.no-breaks", "Nothing in the source breaks")
          .expects(
              "The whole source was read, and it uses nothing that AI SDK 7 removes or rejects."
                  + " Whoever attests this has also read, for changes of meaning, whatever Sluice"
                  + " could not.")
          .fix("Replace each as its finding says, and scan again.")
          .test(4)
          .judged(OF_SOURCE.orAttested(Exit.NO_SOURCE));

  public static final Check REVIEWED =
      LIST.declare("sdk.reviewed", "Each change of meaning is reviewed")
          .expects(
              "You read each place that keeps its name and does something else, and labelled it"
                  + " reviewed. An edit to it asks again.")
          .fix("Read each finding, change the code if it needs the old meaning, and label it.")
          .test(4)
          .judged(Rule.of(Basis.REVIEWS));

  public static final Check DEPRECATED =
      LIST.declare("sdk.deprecated", "Nothing deprecated is used")
          .expects("Old names still work in 7, and go in a later major version.")
          .fix("Rename them, in this change or a later one.")
          .advice()
          .judged(OF_SOURCE);

  public static final Check OTEL =
      LIST.declare("sdk.otel", "@ai-sdk/otel is registered where traces are used")
          .expects(
              "If a call asks for telemetry, the package is declared and an integration is"
                  + " registered. Without one, spans stop silently.")
          .fix("Install @ai-sdk/otel, and call registerTelemetry once at start-up.")
          .test(7)
          .judged(OF_SOURCE.orAttested(Exit.NO_SOURCE));

  public static final Check HISTORY =
      LIST.declare("history.no-system", "Stored histories hold no system message")
          .expects(
              "No conversation has an entry of role system or data, which AI SDK 7 rejects. Attest"
                  + " this only if the application strips them before each call.")
          .fix(
              "Remove them and audit those conversations again, or strip them in the application"
                  + " and attest that.")
          .test(5)
          .judged(Rule.of(Basis.HISTORY, Freshness.monthOr()).orAttested(Exit.HISTORY_ATTESTED));

  public static final Check STEPS =
      LIST.declare("behaviour.prepare-step", "Each prepareStep branch was replayed")
          .expects(
              "For each branch, run a turn with at least one more step after it, and log what each"
                  + " step is sent. Look for instructions or messages that now carry into later"
                  + " steps.")
          .fix(
              "Return each step's instructions explicitly, and rebuild messages from"
                  + " initialMessages and responseMessages.")
          .test(6)
          .judged(STATED.orNotApplicable(Exit.FEATURE_UNUSED, FindingKind.PREPARE_STEP));

  public static final Check STREAMS =
      LIST.declare("behaviour.streams", "Stream consumers were tried on every kind of part")
          .expects(
              "Run a plain turn, one with a tool, one that you stop, and one that fails. Look for"
                  + " each consumer to handle start, tool, finish, abort and error parts, and show"
                  + " nothing stray.")
          .fix("Have each consumer act only on the part types that it knows.")
          .test(6)
          .judged(STATED.orNotApplicable(Exit.FEATURE_UNUSED, FindingKind.ON_CHUNK));

  public static final Check TELEMETRY =
      LIST.declare("behaviour.telemetry", "Telemetry was compared")
          .expects(
              "Run the same turn on 6 and on 7, and set the traces side by side. Look at how many"
                  + " spans there are, whether prompts are still redacted, and whether spans join"
                  + " their request. Once registered, every call is traced.")
          .fix("Turn telemetry off for the calls that had none, and set what is recorded.")
          .test(7)
          .judged(STATED.orNotApplicable(Exit.FEATURE_UNUSED, FindingKind.TELEMETRY));

  public static final Check USAGE =
      LIST.declare("behaviour.usage", "Usage dashboards were updated")
          .expects(
              "Run a turn of several steps, and compare its usage with the provider's bill. Look"
                  + " for sums over the steps that now count twice, and alerts set for the last"
                  + " step alone.")
          .fix("Read usage for the whole turn, and finalStep.usage for its last step.")
          .test(7)
          .judged(STATED.orNotApplicable(Exit.FEATURE_UNUSED));

  public static final Check ONE_CHANGE =
      LIST.declare("behaviour.one-change", "Nothing else rides along")
          .expects(
              "Read the diff from stage 2's rollback target. Look for a new tool or capability,"
                  + " another model, or a change in how models are chosen.")
          .fix("Move it to a change of its own.")
          .source("Sluice's playbook")
          .test(8)
          .judged(STATED);

  private AiSdkChecks() {}

  static List<Check> all() {
    return LIST.all();
  }
}
