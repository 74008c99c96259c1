package dev.sluice.model.playbook;

import dev.sluice.model.inventory.FindingKind;
import dev.sluice.model.playbook.Gate.Trait;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** From the sessionful protocol to stateless 2026-07-28, without stranding old clients. */
public final class McpMigration {
  public static final Playbook PLAYBOOK =
      new Playbook(
          "mcp",
          "MCP migration",
          List.of(
              stage(
                  1,
                  "Inventory",
                  "List what depends on a session, and decide whether a legacy lane stays. Do this"
                      + " before deploying: today's tool catalog becomes the baseline.",
                  InventoryChecks.all()),
              stage(
                  2,
                  "Pin packages",
                  "Pin agents and the MCP packages exactly, in a change of their own. Ranges drift,"
                      + " and each agents release needs its own SDK versions.",
                  PinChecks.all()),
              stage(
                  3,
                  "Stateless route",
                  "Deploy the stateless handler, then probe it as both kinds of client. An SDK"
                      + " client falls back silently, so its success proves nothing.",
                  Stream.of(ModernChecks.all(), LegacyChecks.all(), CatalogChecks.all())
                      .flatMap(List::stream)
                      .toList(),
                  Trait.ROLLBACK_POINT),
              stage(
                  4,
                  "Edge contract",
                  "Show that Origin, Host and the MCP headers are handled rightly on every lane and"
                      + " through every hop. A plain fork guards only its stateless side.",
                  EdgeChecks.all()),
              stage(
                  5,
                  "OAuth and recovery",
                  "Show that logins, restarts and upgraded clients behave. A reconnect is not a"
                      + " resume: work in flight is lost, and must be reported as lost.",
                  AuthChecks.all()),
              new RolloutStage(
                  6,
                  "Canary, drain, remove",
                  "Promote once the canary is no worse. Remove the legacy lane only when complete"
                      + " logs show that nobody uses it.",
                  List.of(
                      new Gate(
                          "6a",
                          "Promote",
                          "Sign off promotion",
                          PromotionChecks.promote(),
                          Set.of(Trait.RECHECKS, Trait.SIGN_OFF)),
                      new Gate(
                          "6b",
                          "Remove legacy lane",
                          "Authorise removal",
                          PromotionChecks.remove(),
                          Set.of(Trait.RECHECKS, Trait.LEGACY_LANE, Trait.AUTHORISES_REMOVAL)),
                      new Gate(
                          "6c",
                          "Close",
                          "Sign off and close",
                          PromotionChecks.close(),
                          Set.of(Trait.RECHECKS, Trait.LEGACY_LANE, Trait.SIGN_OFF))))),
          List.of(
              "Modern call",
              "Legacy call",
              "No sessions on compatibility",
              "Own Origin and Host",
              "Foreign Origin",
              "OAuth",
              "Stored session",
              "Rollback drill"),
          List.copyOf(EnumSet.range(FindingKind.MCP_AGENT, FindingKind.OTHER)));

  /** In this order: only the last step cannot be undone. */
  public static final List<String> REMOVAL_STEPS =
      List.of(
          "Stop routing to the legacy lane: send every request to the stateless handler, deploy,"
              + " and record the deployment.",
          "Verify: run the probes, and import the logs up to that deployment.",
          "Unbind the Durable Object class in Wrangler's configuration, and deploy.",
          "Last, delete the class, in every environment. No rollback crosses this step.");

  private McpMigration() {}

  private static RolloutStage stage(
      int number, String title, String purpose, List<Check> checks, Trait... traits) {
    return new RolloutStage(
        number,
        title,
        purpose,
        List.of(new Gate(String.valueOf(number), title, "Pass the gate", checks, Set.of(traits))));
  }
}
