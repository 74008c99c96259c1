package dev.sluice.model.inventory;

/** The operator's label on a finding. */
public enum Usage {
  UNLABELLED,
  REQUIRED,
  REPLACEABLE,
  UNUSED,
  REPLACED,
  REVIEWED
}
