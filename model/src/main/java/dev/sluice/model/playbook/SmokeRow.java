package dev.sluice.model.playbook;

import java.util.List;

/** The nine rows of the smoke matrix: a view over checks that run anyway. */
public record SmokeRow(String title, Check check) {
  public static final List<SmokeRow> ALL =
      List.of(
          new SmokeRow("Authorization-server metadata", AuthChecks.SERVER_METADATA),
          new SmokeRow("Protected-resource metadata", AuthChecks.RESOURCE_METADATA),
          new SmokeRow("/.well-known/mcp.json", ModernChecks.WELL_KNOWN),
          new SmokeRow("A batch is refused with 400", ModernChecks.BATCH),
          new SmokeRow("server/discover", ModernChecks.DISCOVER),
          new SmokeRow("tools/list without a token is 401", EdgeChecks.AUTHENTICATION),
          new SmokeRow("tools/list", CatalogChecks.LISTS),
          new SmokeRow("The canary call", ModernChecks.CALL),
          new SmokeRow("Legacy initialize", LegacyChecks.HANDSHAKE));
}
