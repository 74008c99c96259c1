package dev.sluice.model.rollout;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toSet;

import dev.sluice.model.catalog.Change;
import dev.sluice.model.endpoint.Endpoint;
import dev.sluice.model.evidence.Provenance;
import dev.sluice.model.evidence.Subject;
import dev.sluice.model.evidence.Subject.Facet;
import dev.sluice.model.evidence.Topology;
import dev.sluice.model.inventory.Dependency;
import dev.sluice.model.inventory.LanePlan;
import dev.sluice.model.inventory.Scan;
import dev.sluice.model.playbook.Gate;
import dev.sluice.model.playbook.Gate.Trait;
import dev.sluice.model.playbook.Playbook;
import dev.sluice.model.playbook.Playbooks;
import dev.sluice.model.rollout.Entry.Abandoned;
import dev.sluice.model.rollout.Entry.Added;
import dev.sluice.model.rollout.Entry.Archived;
import dev.sluice.model.rollout.Entry.Attested;
import dev.sluice.model.rollout.Entry.Audited;
import dev.sluice.model.rollout.Entry.BaselineImported;
import dev.sluice.model.rollout.Entry.ChangesAccepted;
import dev.sluice.model.rollout.Entry.ClientUpgraded;
import dev.sluice.model.rollout.Entry.CohortChosen;
import dev.sluice.model.rollout.Entry.Deployed;
import dev.sluice.model.rollout.Entry.Drilled;
import dev.sluice.model.rollout.Entry.Edited;
import dev.sluice.model.rollout.Entry.FindingAdded;
import dev.sluice.model.rollout.Entry.GatePassed;
import dev.sluice.model.rollout.Entry.Imported;
import dev.sluice.model.rollout.Entry.Labelled;
import dev.sluice.model.rollout.Entry.LaneChosen;
import dev.sluice.model.rollout.Entry.Probed;
import dev.sluice.model.rollout.Entry.Resumed;
import dev.sluice.model.rollout.Entry.RollbackTargetSet;
import dev.sluice.model.rollout.Entry.RolledBack;
import dev.sluice.model.rollout.Entry.Scanned;
import dev.sluice.model.rollout.Entry.Sealed;
import dev.sluice.model.rollout.Entry.TokensIssued;
import dev.sluice.model.rollout.Entry.Tried;
import dev.sluice.model.rollout.Entry.Waived;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One rollout's state, folded from its entries. Nothing here is stored apart from them. */
public final class Rollout {
  private final List<Recorded<?>> history;
  private final Playbook playbook;
  private final Progress progress;
  private final Map<Class<?>, List<Recorded<?>>> byKind;
  private final Inventory inventory = new Inventory();
  private Endpoint endpoint;
  private @Nullable String version;
  private @Nullable Recorded<?> deployment;
  private @Nullable Baseline baseline;

  private Rollout(List<Recorded<?>> history, Added added) {
    this.history = List.copyOf(history);
    endpoint = added.endpoint();
    playbook = Playbooks.named(added.playbook());
    progress = new Progress(playbook);
    byKind = history.stream().collect(groupingBy(recorded -> recorded.entry().getClass()));
  }

  /** The newest rollout in an endpoint's entries, if it has one. */
  public static Optional<Rollout> of(List<Recorded<?>> entries) {
    for (int start = entries.size() - 1; start >= 0; start--) {
      if (entries.get(start).entry() instanceof Added added) {
        var rollout = new Rollout(entries.subList(start, entries.size()), added);
        rollout.history.forEach(rollout::apply);
        return Optional.of(rollout);
      }
    }
    return Optional.empty();
  }

  private void apply(Recorded<?> recorded) {
    switch (recorded.entry()) {
      case Edited edited -> {
        // A corrected address or login shows another catalog, which only stage 1 may adopt.
        if (baseline != null
            && passed().isEmpty()
            && !edited.endpoint().probe().authDigest().equals(endpoint.probe().authDigest())) {
          baseline = null;
        }
        endpoint = edited.endpoint();
      }
      case Deployed deployed -> deploy(deployed.version(), recorded);
      case Probed probed -> {
        if (baseline == null && probed.catalog() != null) {
          baseline =
              new Baseline(
                  probed.catalog(),
                  probed.run().topology() != Topology.LEGACY_ONLY,
                  Provenance.PROBED,
                  recorded);
        }
      }
      case BaselineImported imported ->
          baseline = new Baseline(imported.catalog(), false, Provenance.IMPORTED, recorded);
      case Scanned scanned -> inventory.rescan(scanned);
      case FindingAdded added -> inventory.add(added.finding());
      case Labelled labelled -> inventory.label(labelled);
      case LaneChosen choice -> progress.plan(choice.plan());
      case GatePassed _ -> recorded.as(GatePassed.class).forEach(progress::pass);
      case Resumed _ -> progress.resume();
      case RolledBack back -> {
        progress.rollBack();
        deploy(back.version(), recorded);
      }
      case Added _,
          TokensIssued _,
          ClientUpgraded _,
          Drilled _,
          Tried _,
          CohortChosen _,
          Attested _,
          Waived _,
          ChangesAccepted _,
          RollbackTargetSet _,
          Imported _,
          Audited _,
          Sealed _,
          Archived _,
          Abandoned _ -> {}
    }
  }

  private void deploy(@Nullable String id, Recorded<?> recorded) {
    version = id;
    deployment = recorded;
  }

  public Playbook playbook() {
    return playbook;
  }

  public List<Recorded<?>> history() {
    return history;
  }

  /** The position of its first entry, which tells it from an earlier rollout of the same name. */
  public long id() {
    return history.getFirst().position();
  }

  public long position() {
    return history.getLast().position();
  }

  /** The rollout as it stood at a journal position. */
  public Optional<Rollout> upTo(long position) {
    return of(history.stream().takeWhile(recorded -> recorded.position() <= position).toList());
  }

  public <E extends Entry> List<Recorded<E>> all(Class<E> type) {
    return newestFirst(type).toList().reversed();
  }

  public <E extends Entry> Stream<Recorded<E>> newestFirst(Class<E> type) {
    return byKind.getOrDefault(type, List.of()).reversed().stream()
        .flatMap(recorded -> recorded.as(type));
  }

  public <E extends Entry> Optional<Recorded<E>> latest(Class<E> type) {
    return newestFirst(type).findFirst();
  }

  public Endpoint endpoint() {
    return endpoint;
  }

  public Optional<String> version() {
    return Optional.ofNullable(version);
  }

  /** The live versions' percentages, while traffic is split between several. */
  public Map<String, Double> split() {
    return deployment != null
            && deployment.entry() instanceof Deployed deployed
            && deployed.split().size() > 1
        ? deployed.split()
        : Map.of();
  }

  public Optional<Instant> deployedAt() {
    return Optional.ofNullable(deployment).map(Recorded::at);
  }

  public Optional<Baseline> baseline() {
    return Optional.ofNullable(baseline);
  }

  public List<Dependency> dependencies() {
    return inventory.dependencies();
  }

  public LanePlan.Recommendation recommendation() {
    return LanePlan.recommend(
        dependencies(),
        endpoint.browsers() || (endpoint.server() != null && !endpoint.probe().via().isEmpty()));
  }

  public boolean keepsLegacyLane() {
    return progress.keepsLegacyLane();
  }

  /** Whether a sign-off ended it at a gate that is not its playbook's last. */
  public boolean finishedEarly() {
    return progress.finishedEarly();
  }

  public List<Gate> gates() {
    return progress.gates();
  }

  /** The decisions that stand, in order. A rollback undoes the later ones. */
  public List<Recorded<GatePassed>> passed() {
    return progress.passed();
  }

  /**
   * A gate's own target: written after the gate before it was passed, and while it could still
   * count.
   */
  public Optional<Recorded<RollbackTargetSet>> rollbackTarget(Gate gate) {
    int index = playbook.gates().indexOf(gate);
    long from =
        index == 0
            ? 0
            : index > passed().size() ? Long.MAX_VALUE : passed().get(index - 1).position();
    long to =
        index < passed().size() && !playbook.rechecked(gate)
            ? passed().get(index).position()
            : Long.MAX_VALUE;
    return newestFirst(RollbackTargetSet.class)
        .filter(target -> target.position() > from && target.position() < to)
        .findFirst();
  }

  public Optional<Recorded<GatePassed>> signOff() {
    return passed().reversed().stream()
        .filter(decision -> decision.entry().signOff() != null)
        .findFirst();
  }

  /** The files of that sign-off. */
  public Optional<Sealed> seal() {
    return signOff()
        .flatMap(decision ->
            all(Sealed.class).stream()
                .filter(seal -> seal.position() == decision.position() + 1)
                .findFirst())
        .map(Recorded::entry);
  }

  public Optional<Scan> scan() {
    return latest(Scanned.class).map(scanned -> scanned.entry().scan());
  }

  public Optional<Recorded<GatePassed>> removalAuthorised() {
    return passed().stream()
        .filter(decision -> playbook().gate(decision.entry().gate()).is(Trait.AUTHORISES_REMOVAL))
        .findFirst();
  }

  public boolean abandoned() {
    return byKind.containsKey(Abandoned.class);
  }

  /** The gate to pass next. There is none once the rollout is finished or abandoned. */
  public Optional<Gate> gate() {
    return abandoned() ? Optional.empty() : gates().stream().skip(passed().size()).findFirst();
  }

  /** The newest run of the version now deployed; failing that, the newest of all. */
  public Optional<Recorded<Probed>> run() {
    return newestFirst(Probed.class)
        .filter(run -> versionKey().equals(run.entry().subject().facets().get(Facet.VERSION)))
        .findFirst()
        .or(() -> latest(Probed.class));
  }

  /** The catalog changes of that run that block, and that nobody has accepted. */
  public List<Change> openChanges() {
    Set<String> accepted =
        newestFirst(ChangesAccepted.class)
            .flatMap(acceptance -> acceptance.entry().changes().stream())
            .collect(toSet());
    return run().stream()
        .flatMap(run -> run.entry().run().changes().stream())
        .filter(change -> change.blocking() && !accepted.contains(change.id()))
        .toList();
  }

  public Subject subject() {
    return Subjects.of(this);
  }

  String versionKey() {
    return version != null
        ? version
        : "unknown since entry " + (deployment == null ? id() : deployment.position());
  }
}
