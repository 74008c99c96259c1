package dev.sluice.model.rollout;

import static dev.sluice.model.text.Words.slug;
import static java.util.stream.Collectors.toMap;

import dev.sluice.model.evidence.Digest;
import dev.sluice.model.evidence.Subject;
import dev.sluice.model.inventory.Scan;
import dev.sluice.model.playbook.Gate;
import dev.sluice.model.rollout.Entry.Attested;
import dev.sluice.model.rollout.Entry.ClientUpgraded;
import dev.sluice.model.rollout.Entry.GatePassed;
import dev.sluice.model.rollout.Entry.Imported;
import dev.sluice.model.rollout.Entry.Scanned;
import dev.sluice.model.rollout.Entry.Tried;
import dev.sluice.model.traffic.Traffic;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Judges past decisions again, from an exported record alone.
 *
 * @param chains the entries of the endpoint, and of each staging endpoint that it followed
 */
public record Replay(Map<String, List<Recorded<?>>> chains, Function<Digest, Traffic> imports) {
  public Optional<Rollout> rollout(String name, long position) {
    return Rollout.of(
        chains.getOrDefault(name, List.of()).stream()
            .takeWhile(recorded -> recorded.position() <= position)
            .toList());
  }

  /** For each decision that the evidence before it does not bear out, why not. */
  public List<String> objections(Rollout rollout) {
    return rollout.all(GatePassed.class).stream()
        .flatMap(decision ->
            objection(rollout.upTo(decision.position() - 1).orElseThrow(), decision).stream()
                .map(why ->
                    "Gate %s (entry %d) %s"
                        .formatted(decision.entry().gate(), decision.position(), why)))
        .toList();
  }

  public Assessment asSigned(Rollout rollout) {
    return Assessment.asSigned(
        rollout,
        new Surroundings(
            traffic(rollout), null, List.of(), null, rollout.signOff().orElseThrow().at()));
  }

  private Optional<String> objection(Rollout before, Recorded<GatePassed> decision) {
    Optional<Gate> gate = before.gate().filter(next -> next.id().equals(decision.entry().gate()));
    SignOff signOff = decision.entry().signOff();
    if (gate.isEmpty()) {
      return Optional.of("was passed out of order.");
    }
    if (signOff == null
        ? gate.get().is(Gate.Trait.SIGN_OFF)
        : !SignOff.mayBeBy(signOff.by(), before)) {
      return Optional.of("lacks the sign-off that it takes.");
    }
    Rollout staging =
        Optional.ofNullable(before.endpoint().after())
            .flatMap(name -> rollout(name, decision.position()))
            .orElse(null);
    Traffic traffic = traffic(before);
    List<Optional<String>> readings =
        sourceStates(before).stream()
            .map(onDisk ->
                Assessment.of(
                    before,
                    new Surroundings(
                        traffic, staging, List.of(), onDisk.orElse(null), decision.at())))
            .map(assessment -> disagreement(assessment, decision.entry()))
            .toList();
    return readings.contains(Optional.<String>empty()) ? Optional.empty() : readings.getFirst();
  }

  private static Optional<String> disagreement(Assessment assessment, GatePassed decision) {
    if (!assessment.open()) {
      return Optional.of("was not open: " + assessment.headline());
    }
    Map<String, Ruling> claimed =
        decision.reliedOn().stream()
            .collect(toMap(Reliance::check, Reliance::ruling, (first, _) -> first));
    return assessment.reliedOn(decision.signOff() != null).stream()
        .filter(Verdict::required)
        .filter(verdict -> !bearsOut(verdict.ruling(), claimed.get(verdict.check().id())))
        .findFirst()
        .map(verdict ->
            "misstates %s, which was %s.".formatted(verdict.check().id(), slug(verdict.status())));
  }

  /** A waiver claims nothing, and may cover something that an export cannot show. */
  private static boolean bearsOut(Ruling found, @Nullable Ruling claimed) {
    return claimed != null
        && (claimed.status() == Status.WAIVED
            || (claimed.status() == found.status() && claimed.provenance() == found.provenance()));
  }

  /** The source is not in the record, but it was in one of the states that the entries name. */
  private static List<Optional<Scan.Fingerprint>> sourceStates(Rollout rollout) {
    Stream<Optional<Scan.Fingerprint>> named =
        rollout.history().reversed().stream()
            .flatMap(recorded ->
                switch (recorded.entry()) {
                  case Scanned scanned -> Stream.of(scanned.subject());
                  case Tried tried -> Stream.of(tried.subject());
                  case Attested word -> Stream.of(word.subject());
                  case ClientUpgraded client -> Stream.of(client.subject());
                  default -> Stream.<Subject>empty();
                })
            .map(Subject::facets)
            .filter(facets -> facets.containsKey(Subject.Facet.SOURCE))
            .map(facets ->
                Optional.of(
                    new Scan.Fingerprint(
                        facets.getOrDefault(Subject.Facet.SOURCE, ""),
                        facets.getOrDefault(Subject.Facet.PACKAGES, ""))));
    return Stream.concat(named, Stream.of(Optional.<Scan.Fingerprint>empty())).distinct().toList();
  }

  private Traffic traffic(Rollout rollout) {
    return Traffic.merge(
        rollout.all(Imported.class).stream()
            .map(imported -> imports.apply(imported.entry().traffic()))
            .toList(),
        rollout.endpoint().drain().resolution());
  }
}
