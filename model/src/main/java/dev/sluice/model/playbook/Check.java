package dev.sluice.model.playbook;

/**
 * One thing to be shown, declared before it runs.
 *
 * @param id stable: scripts and stored evidence depend on it
 * @param source the specification section or vendor document behind the rule
 * @param test the acceptance test that it is part of, or 0
 */
public record Check(
    String id,
    String title,
    String expectation,
    String fix,
    String source,
    Contract contract,
    Need need,
    int test,
    Rule rule) {
  /** The side of the endpoint that a check concerns. */
  public enum Contract {
    TRANSPORT,
    AUTH,
    TOOLS,
    OPERATIONS
  }

  /** Whether a check can shut a gate. */
  public enum Need {
    REQUIRED,
    REQUIRED_FOR_BROWSERS,
    ADVICE
  }

  public boolean required(boolean browsers) {
    return need == Need.REQUIRED || (browsers && need == Need.REQUIRED_FOR_BROWSERS);
  }
}
