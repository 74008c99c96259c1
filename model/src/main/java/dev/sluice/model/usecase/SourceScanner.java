package dev.sluice.model.usecase;

import dev.sluice.model.endpoint.Endpoint;
import dev.sluice.model.inventory.Scan;

/** Reads an operator's source tree. It never runs any of it. */
public interface SourceScanner {
  Scan scan(Endpoint.Source source);

  /** As a scan would give now, but quickly. A tree that cannot be read has one of its own. */
  Scan.Fingerprint fingerprint(Endpoint.Source source);
}
