package dev.sluice.model.playbook;

import dev.sluice.model.evidence.Exit;
import dev.sluice.model.playbook.Check.Contract;
import dev.sluice.model.playbook.Rule.Basis;
import java.util.List;

/** Stage 3: what the lanes offer. */
public final class CatalogChecks {
  private static final Checklist LIST =
      new Checklist(Contract.TOOLS, "MCP 2026-07-28, server/tools");
  private static final String MIGRATION = "Cloudflare Agents docs, MCP SDK v2 migration";

  public static final Check LISTS =
      LIST.declare("catalog.lists", "The lists can be read to the end")
          .expects(
              "Tools, and any advertised prompts, resources and templates, list through all their"
                  + " pages.")
          .fix("Answer each advertised list, and end its cursors.")
          .source("MCP 2026-07-28, server/utilities/pagination")
          .probed();
  public static final Check SCHEMAS =
      LIST.declare("catalog.schemas", "Tool schemas are valid")
          .expects(
              "Each inputSchema is a valid JSON Schema of type object, and each outputSchema is"
                  + " valid.")
          .fix("Mend the named schema: clients may drop the tool, or the whole list.")
          .probed();
  public static final Check HEADER_DECLARATIONS =
      LIST.declare("catalog.header-declarations", "x-mcp-header declarations are valid")
          .expects(
              "Each is a unique header token on a string, integer or boolean, reached through"
                  + " properties alone.")
          .fix("Mend the named declaration: clients must drop a tool that has a bad one.")
          .probed();
  public static final Check NAMES =
      LIST.declare("catalog.names", "Tool names are unique and plain")
          .expects("Each is unique, and 1 to 128 letters, digits, underscores, hyphens or dots.")
          .fix("Rename the tool.")
          .advice()
          .probed();
  public static final Check PARITY =
      LIST.declare("catalog.parity", "Both lanes offer the same catalog")
          .expects(
              "The same tools, prompts, resources and templates, with the same schemas and"
                  + " annotations.")
          .fix("Register both lanes from one definition, or accept the difference with a reason.")
          .source(MIGRATION)
          .judged(Rule.of(Basis.LANE_DIFF));
  public static final Check AUTHORITY =
      LIST.declare("catalog.authority", "No tool gained authority over the baseline")
          .expects(
              "No tool is new or missing, no annotation changed, and no schema became"
                  + " incompatible.")
          .fix("Undo the change and ship it apart from the migration, or accept it with a reason.")
          .source(MIGRATION)
          .judged(Rule.of(Basis.BASELINE_DIFF).orAttested(Exit.LATE_BASELINE));

  private CatalogChecks() {}

  static List<Check> all() {
    return LIST.all();
  }
}
