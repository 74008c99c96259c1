package dev.sluice.model.rollout;

import dev.sluice.model.evidence.Digest;
import dev.sluice.model.evidence.Provenance;

/**
 * The catalog that later ones are compared with.
 *
 * @param late it was read after the migration began, so it cannot show what that changed
 */
public record Baseline(Digest catalog, boolean late, Provenance provenance, Recorded<?> source) {}
