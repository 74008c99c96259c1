package dev.sluice.model.evidence;

/** A lawful way round a check that does not fit this endpoint. The record names each one taken. */
public enum Exit {
  NO_OAUTH("No OAuth: test 6 does not apply"),
  NO_AGENTS_CLIENT("No Agents client uses this endpoint: test 7 does not apply"),
  DRILL_ON_STAGING("The rollback drill was run on the linked staging endpoint"),
  DRILL_ATTESTED("The rollback drill is attested"),
  NO_AGENTS("The project does not use the agents package"),
  NO_SOURCE("Inventory or pins are attested, not scanned"),
  LATE_BASELINE("Migrated before Sluice saw it: the baseline is late"),
  PARAM_ATTESTED("No safe tool carries a declared Mcp-Param header: its arrival is attested"),
  HOST_REFUSED_UPSTREAM(
      "A foreign Host is refused by the edge or by OAuth, not by the server's list"),
  CANARY_ATTESTED("The canary is attested, not measured"),
  SYNTHETIC_CANARY("The canary is synthetic: Sluice's own calls stand in for traffic"),
  DECLARED_COVERAGE("The logs were declared complete and unsampled"),
  HISTORY_ATTESTED(
      "That no system message reaches the model from a stored history is attested, not audited"),
  FEATURE_UNUSED("A behavioural check was declared not applicable, since its feature is not used");

  private final String text;

  Exit(String text) {
    this.text = text;
  }

  public String text() {
    return text;
  }
}
