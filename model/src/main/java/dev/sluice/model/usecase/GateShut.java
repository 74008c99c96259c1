package dev.sluice.model.usecase;

/** A gate refused. Nothing was decided. */
public final class GateShut extends RuntimeException {
  private static final long serialVersionUID = 1;

  GateShut(String message) {
    super(message);
  }
}
