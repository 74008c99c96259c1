package dev.sluice.model.usecase;

import dev.sluice.model.BadInput;
import dev.sluice.model.catalog.Catalog;
import dev.sluice.model.endpoint.Endpoint;
import dev.sluice.model.evidence.Digest;
import dev.sluice.model.evidence.Transcript;
import dev.sluice.model.playbook.Rule;
import dev.sluice.model.rollout.Assessment;
import dev.sluice.model.rollout.Entry;
import dev.sluice.model.rollout.HistoryLine;
import dev.sluice.model.rollout.Listing;
import dev.sluice.model.rollout.Rollout;
import dev.sluice.model.rollout.Surroundings;
import dev.sluice.model.text.Words;
import dev.sluice.model.traffic.Traffic;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.stream.Stream;

/** Reads rollouts from the journal, and adds to them. Every verb goes through here. */
public final class Rollouts {
  private record Merged(List<Digest> imports, Duration resolution, Traffic traffic) {}

  private final Journal journal;
  private final InstantSource clock;
  private final SourceScanner scanner;
  private final Map<Long, Merged> merged = new ConcurrentHashMap<>();

  Rollouts(Journal journal, InstantSource clock, SourceScanner scanner) {
    this.scanner = scanner;
    this.journal = journal;
    this.clock = clock;
  }

  public Instant now() {
    return Instant.ofEpochMilli(clock.millis());
  }

  /** Moves whenever anyone writes, in this process or another. */
  public long head() {
    return journal.head();
  }

  public List<Listing> listings() {
    return journal.listings();
  }

  public boolean archived(String name) {
    return rollout(name)
        .latest(Entry.Archived.class)
        .filter(state -> state.entry().archived())
        .isPresent();
  }

  /** Every endpoint that is in the archive, or every one that is not. */
  public List<Assessment> all(boolean archived) {
    return listings().parallelStream()
        .filter(listing -> listing.archived() == archived)
        .map(Listing::name)
        .map(this::assess)
        .toList();
  }

  public Assessment assess(String name) {
    Rollout rollout = rollout(name);
    return rollout.gate().isEmpty() && !rollout.abandoned()
        ? asSigned(rollout).orElseThrow()
        : assess(rollout);
  }

  /** The staging endpoint that it follows, if any, and then the endpoint itself. */
  public List<Assessment> withStaging(String name) {
    Assessment own = assess(name);
    return Stream.concat(
            Stream.ofNullable(own.endpoint().after()).map(this::assess), Stream.of(own))
        .toList();
  }

  /** Every entry under a name, those of abandoned rollouts too. */
  public List<HistoryLine> history(String name) {
    return HistoryLine.of(journal.entries(rollout(name).endpoint().name()));
  }

  public List<String> changesBetween(String name, long oneRun, long otherRun) {
    return HistoryLine.between(journal.entries(rollout(name).endpoint().name()), oneRun, otherRun);
  }

  public Transcript transcript(Entry.Probed run) {
    return journal.load(run.transcript(), Transcript.class);
  }

  /** The last whole catalog that was read, however old. */
  public Optional<Catalog> catalog(Rollout rollout) {
    return Stream.concat(rollout.run().stream(), rollout.newestFirst(Entry.Probed.class))
        .flatMap(run -> Stream.ofNullable(run.entry().catalog()))
        .findFirst()
        .map(digest -> journal.load(digest, Catalog.class));
  }

  Assessment assess(Rollout rollout) {
    return Assessment.of(rollout, surroundings(rollout, now(), true));
  }

  /** The rollout up to its newest sign-off, as the signer saw it. */
  Optional<Assessment> asSigned(Rollout rollout) {
    return rollout
        .signOff()
        .flatMap(signed ->
            rollout
                .upTo(signed.position())
                .map(then -> Assessment.asSigned(then, surroundings(then, signed.at(), false))));
  }

  Optional<Rollout> find(String name) {
    return Rollout.of(journal.entries(name));
  }

  Rollout rollout(String name) {
    return find(name)
        .orElseThrow(() ->
            new BadInput(
                "There is no endpoint '%s'. %s"
                    .formatted(
                        name,
                        head() == 0
                            ? "Add one first."
                            : "Known: "
                                + Words.some(listings().stream().map(Listing::name).toList())
                                + ".")));
  }

  /** A rollout that still takes entries. */
  Rollout unfinished(String name) {
    Rollout rollout = rollout(name);
    if (rollout.gate().isEmpty()) {
      throw new BadInput(
          "The rollout of %s is %s, and takes nothing more."
              .formatted(name, rollout.abandoned() ? "abandoned" : "signed off"));
    }
    return rollout;
  }

  /** The same, if its playbook has a check on this basis. */
  Rollout unfinished(String name, Rule.Basis basis) {
    Rollout rollout = unfinished(name);
    rollout.playbook().require(basis);
    return rollout;
  }

  /** Makes entries from the rollout as it stands inside the transaction, and adds all or none. */
  Assessment record(String name, Function<Rollout, List<? extends Entry>> entries) {
    journal.atomically(
        () -> entries.apply(unfinished(name)).forEach(entry -> journal.append(name, now(), entry)));
    return assess(name);
  }

  private Surroundings surroundings(Rollout rollout, Instant moment, boolean live) {
    Rollout staging =
        Optional.ofNullable(rollout.endpoint().after()).flatMap(this::find).orElse(null);
    return new Surroundings(
        traffic(rollout),
        staging,
        live ? rivals(rollout) : List.of(),
        Optional.ofNullable(rollout.endpoint().source())
            .filter(_ -> live)
            .map(scanner::fingerprint)
            .orElse(null),
        moment);
  }

  private List<Rollout> rivals(Rollout rollout) {
    Endpoint.Source source = rollout.endpoint().source();
    if (source == null || !rollout.playbook().has(Rule.Basis.ALONE)) {
      return List.of();
    }
    return listings().stream()
        .filter(other ->
            !other.playbook().equals(rollout.playbook().id())
                && other.endpoint().source() != null
                && scanner.overlap(source, other.endpoint().source()))
        .map(other -> rollout(other.name()))
        .filter(other -> other.gate().isPresent())
        .toList();
  }

  /** Imports only accumulate, so the last merge is extended rather than repeated. */
  Traffic traffic(Rollout rollout) {
    List<Digest> imports =
        rollout.all(Entry.Imported.class).stream()
            .map(imported -> imported.entry().traffic())
            .toList();
    Duration resolution = rollout.endpoint().drain().resolution();
    Merged known = merged.get(rollout.id());
    if (known == null
        || !known.resolution().equals(resolution)
        || Collections.indexOfSubList(imports, known.imports()) != 0) {
      known = new Merged(List.of(), resolution, Traffic.NONE);
    }
    if (known.imports().size() == imports.size()) {
      return known.traffic();
    }
    Stream<Traffic> added =
        imports.stream()
            .skip(known.imports().size())
            .map(digest -> journal.load(digest, Traffic.class));
    Traffic traffic =
        Traffic.merge(Stream.concat(Stream.of(known.traffic()), added).toList(), resolution);
    merged.put(rollout.id(), new Merged(imports, resolution, traffic));
    return traffic;
  }
}
