package dev.sluice.model.usecase;

import dev.sluice.model.endpoint.Endpoint;
import dev.sluice.model.inventory.Scan;
import dev.sluice.model.playbook.Playbook;

/** Reads an operator's source tree. It never runs any of it. */
public interface SourceScanner {
  Scan scan(Endpoint.Source source, Playbook playbook);

  /** Whether a change to one can be a change to the other. Two Workers of a monorepo are apart. */
  boolean overlap(Endpoint.Source one, Endpoint.Source other);

  /** As a scan would give now, but quickly. A tree that cannot be read has one of its own. */
  Scan.Fingerprint fingerprint(Endpoint.Source source);
}
