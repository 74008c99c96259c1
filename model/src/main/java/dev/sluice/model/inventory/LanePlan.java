package dev.sluice.model.inventory;

import dev.sluice.model.text.Words;
import java.util.List;

/** The four ways through the migration. */
public enum LanePlan {
  STATELESS("Stateless", "Nothing stays. Legacy clients are served without a session."),
  DUAL(
      "Dual lane",
      "The sessionful handler stays until its dependencies are replaced and its sessions drain."),
  EDGE_POLICY(
      "Stateless with edge policy",
      "Today's route stays until stage 4 passes through the gateway."),
  TEMPORARY_LEGACY(
      "Temporary legacy", "A separate v1 route stays until its dependency can build a v2 server.");

  /** A plan, and the facts that led to it. */
  public record Recommendation(LanePlan plan, String reason) {}

  private final String title;
  private final String meaning;

  LanePlan(String title, String meaning) {
    this.title = title;
    this.meaning = meaning;
  }

  public String title() {
    return title;
  }

  public String meaning() {
    return meaning;
  }

  public boolean keepsLegacyLane() {
    return this == DUAL || this == TEMPORARY_LEGACY;
  }

  public static Recommendation recommend(List<Dependency> inventory, boolean gatewayOrBrowsers) {
    List<Dependency> inUse = inventory.stream().filter(Dependency::keepsLane).toList();
    if (inUse.isEmpty()) {
      return gatewayOrBrowsers
          ? new Recommendation(
              EDGE_POLICY,
              "No sessionful dependency is in use, but there is a gateway or a browser client.")
          : new Recommendation(STATELESS, "No sessionful dependency is in use.");
    }
    boolean v1Only =
        inUse.stream().anyMatch(dependency -> dependency.finding().kind() == FindingKind.V1_ONLY);
    return new Recommendation(
        v1Only ? TEMPORARY_LEGACY : DUAL,
        "In use: " + Words.some(inUse.stream().map(Dependency::label).toList()) + ".");
  }
}
