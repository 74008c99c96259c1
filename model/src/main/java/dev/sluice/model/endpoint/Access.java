package dev.sluice.model.endpoint;

/** How the operator says that callers are let in. Probes test the claim. */
public enum Access {
  PUBLIC,
  KEY,
  OAUTH
}
