package dev.sluice.model.evidence;

/** Which eras an endpoint answers, as seen from outside. */
public enum Topology {
  LEGACY_ONLY,
  STATELESS,
  DUAL,
  MODERN_ONLY,
  UNKNOWN;

  public String meaning() {
    return switch (this) {
      case LEGACY_ONLY -> "It speaks only the sessionful protocol, so this is the time to start.";
      case STATELESS -> "It speaks both protocols, and gives legacy clients no session.";
      case DUAL -> "It speaks both protocols, and still opens sessions for legacy clients.";
      case MODERN_ONLY -> "It speaks only the stateless protocol, and refuses legacy clients.";
      case UNKNOWN -> "It did not answer as an MCP server.";
    };
  }

  public static Topology of(boolean modern, boolean legacy, boolean sessions) {
    if (!modern) {
      return legacy ? LEGACY_ONLY : UNKNOWN;
    }
    if (!legacy) {
      return MODERN_ONLY;
    }
    return sessions ? DUAL : STATELESS;
  }
}
