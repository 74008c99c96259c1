package dev.sluice.model;

/** Input that Sluice cannot use. The message names the cause, for the operator to read. */
public final class BadInput extends RuntimeException {
  private static final long serialVersionUID = 1;

  public BadInput(String message) {
    super(message);
  }

  public BadInput(String message, Throwable cause) {
    super(message, cause);
  }

  /** The text without its margins; refused when nothing is left. */
  public static String requireText(String text, String what) {
    if (text.isBlank()) {
      throw new BadInput(what + " is needed.");
    }
    return text.strip();
  }
}
