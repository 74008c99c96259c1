package dev.sluice.model.usecase;

import dev.sluice.model.BadInput;
import dev.sluice.model.endpoint.Endpoint;
import dev.sluice.model.evidence.Subject;
import dev.sluice.model.evidence.Subject.Facet;
import dev.sluice.model.inventory.Scan;
import dev.sluice.model.rollout.Assessment;
import dev.sluice.model.rollout.Entry.Edited;
import dev.sluice.model.rollout.Entry.Scanned;
import dev.sluice.model.rollout.Recorded;
import dev.sluice.model.rollout.Rollout;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The verb that looks at the source. */
public final class Scanning {
  private final Rollouts rollouts;
  private final SourceScanner scanner;

  Scanning(Rollouts rollouts, SourceScanner scanner) {
    this.rollouts = rollouts;
    this.scanner = scanner;
  }

  /** Scans a tree, which becomes the endpoint's source if it is not already. */
  public Assessment scan(String name, Endpoint.Source source) {
    Rollout started = rollouts.unfinished(name);
    Subject before = started.subject();
    Scan scan = scanner.scan(source, started.playbook());
    var scanned =
        new Scanned(
            before
                .with(Facet.SOURCE, scan.fingerprint().source())
                .with(Facet.PACKAGES, scan.fingerprint().packages()),
            source,
            scan);
    return rollouts.record(
        name,
        rollout ->
            source.equals(rollout.endpoint().source())
                ? List.of(scanned)
                : List.of(new Edited(rollout.endpoint().with(source), ""), scanned));
  }

  void requireReadable(Endpoint.Source source) {
    if (scanner.fingerprint(source).equals(Scan.Fingerprint.UNREADABLE)) {
      throw new BadInput(source.folder() + " is not a folder that can be read.");
    }
  }

  /** Scans again where there is a source, and what it would show may have changed. */
  public void refresh(String name) {
    Assessment assessment = rollouts.assess(rollouts.unfinished(name));
    Endpoint.Source source = assessment.endpoint().source();
    Optional<Scanned> last = assessment.rollout().latest(Scanned.class).map(Recorded::entry);
    // A commit changes no file, so an unclean tree is always looked at again.
    boolean current =
        last.filter(scanned ->
                scanned.scan().clean()
                    && Stream.of(Facet.SOURCE, Facet.PACKAGES, Facet.REMOVAL)
                        .allMatch(facet -> scanned.subject().agrees(assessment.subject(), facet)))
            .isPresent();
    if (source != null && !current) {
      scan(name, source);
    }
  }
}
