package dev.sluice.persistence.record;

import static dev.sluice.model.text.Words.count;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.function.Predicate.not;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import dev.sluice.model.BadInput;
import dev.sluice.model.endpoint.Endpoint;
import dev.sluice.model.evidence.Digest;
import dev.sluice.model.evidence.Evidence;
import dev.sluice.model.evidence.Outcome;
import dev.sluice.model.rollout.Entry;
import dev.sluice.model.rollout.Recorded;
import dev.sluice.model.rollout.Replay;
import dev.sluice.model.rollout.Rollout;
import dev.sluice.model.rollout.SignOff;
import dev.sluice.model.rollout.Verification;
import dev.sluice.model.text.Words;
import dev.sluice.model.traffic.Traffic;
import dev.sluice.persistence.journal.Row;
import dev.sluice.persistence.journal.StoredJson;
import dev.sluice.persistence.record.RecordJson.JournalPart;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;

/**
 * Checks an exported folder with no database: its sums, its chain, its gates, its pages and its
 * signature.
 */
public final class Verifier {
  private static final int MOST_NAMED = 20;

  /** What of {@code record.json} the rest is worked out from. */
  @JsonIgnoreProperties(ignoreUnknown = true)
  private record Head(
      int format,
      String state,
      String notice,
      String generator,
      Endpoint endpoint,
      String lastDigest,
      List<JournalPart> journal,
      @Nullable Map<String, List<JournalPart>> stagingJournals) {
    @SuppressWarnings("UnusedMethod") // Jackson calls it.
    Head {
      if (Stream.of(state, notice, generator, endpoint, lastDigest, journal)
          .anyMatch(Objects::isNull)) {
        throw new BadInput("A required key is missing.");
      }
    }

    /**
     * Digests cover an endpoint's first name. A chain that never bore this name then fails them.
     */
    List<Row> rows(String name) {
      List<JournalPart> parts =
          name.equals(endpoint.name()) ? journal : staging().getOrDefault(name, List.of());
      List<String> borne = parts.stream().flatMap(part -> part.name().stream()).toList();
      String first = borne.contains(name) ? borne.getFirst() : name;
      return parts.stream().map(part -> part.row(first)).toList();
    }

    Map<String, List<JournalPart>> staging() {
      return requireNonNullElse(stagingJournals, Map.of());
    }
  }

  private final ExportedFiles files;
  private final Head head;
  private final Sources sources;
  private final List<Evidence> results = new ArrayList<>();

  private Verifier(ExportedFiles files, Head head) {
    this.files = files;
    this.head = head;
    sources = new Sources(head::rows, digest -> files.read(Sources.nameOf(digest)).orElseThrow());
  }

  /** The generator is this Sluice's own name: only its own pages can it write again to compare. */
  public static Verification verify(Path folder, @Nullable Path allowedSigners, String generator) {
    if (allowedSigners != null && !Files.isRegularFile(allowedSigners)) {
      throw new BadInput("There is no allowed signers file " + allowedSigners + ".");
    }
    var files = new ExportedFiles(folder);
    Head head;
    try {
      head =
          requireNonNull(
              StoredJson.MAPPER.readValue(files.read(Pages.JSON).orElse(new byte[0]), Head.class));
    } catch (JacksonException e) {
      return new Verification(
          "",
          "",
          List.of(
              files.againstSums(),
              Evidence.of(
                  "chain",
                  Outcome.FAILED,
                  Pages.JSON + " cannot be read: " + Words.shorten(e.getOriginalMessage(), 200))));
    }
    Evidence sums =
        head.format() == 1 && !files.has(Sums.FILE)
            ? Evidence.of(
                "sums",
                Outcome.INCONCLUSIVE,
                "A record of format 1 has no sums. Export it again to get them.")
            : files.againstSums();
    if (head.format() > RecordJson.FORMAT && sums.outcome() == Outcome.PASSED) {
      throw new BadInput(
          "This record is from a newer Sluice (format %d; this one reads up to %d)."
              .formatted(head.format(), RecordJson.FORMAT));
    }
    var verifier = new Verifier(files, head);
    verifier.results.add(sums);
    verifier.chain().ifPresent(replay -> verifier.contents(replay, allowedSigners, generator));
    return new Verification(head.endpoint().name(), head.state(), verifier.results);
  }

  static Evidence result(String check, List<String> faults, String otherwise) {
    return faults.isEmpty()
        ? Evidence.of(check, Outcome.PASSED, otherwise)
        : Evidence.of(
            check,
            Outcome.FAILED,
            faults.stream().limit(MOST_NAMED).collect(joining(" "))
                + (faults.size() > MOST_NAMED
                    ? " And " + (faults.size() - MOST_NAMED) + " more."
                    : ""));
  }

  private Optional<Replay> chain() {
    var chains = new HashMap<String, List<Recorded<?>>>();
    var replay = new Replay(chains, digest -> sources.load(digest, Traffic.class));
    var faults = new ArrayList<String>();
    try {
      Stream.concat(Stream.of(head.endpoint().name()), head.staging().keySet().stream())
          .forEach(name -> chains.put(name, Row.chain(List.of(), head.rows(name))));
      Optional<Rollout> rollout =
          replay
              .rollout(head.endpoint().name(), Long.MAX_VALUE)
              .filter(whole -> whole.history().getLast().digest().hex().equals(head.lastDigest()));
      rollout
          .filter(whole -> !whole.endpoint().name().equals(head.endpoint().name()))
          .ifPresent(whole ->
              faults.add("The journal names the endpoint " + whole.endpoint().name() + "."));
      rollout.ifPresentOrElse(
          whole ->
              Sources.referredTo(whole)
                  .forEach((name, digest) -> {
                    if (!files.holds(name, digest)) {
                      faults.add(name + " is missing, or is not what the journal refers to.");
                    }
                  }),
          () ->
              faults.add(
                  "The journal does not end at the digest that "
                      + Pages.JSON
                      + " gives: entries were removed."));
    } catch (BadInput e) {
      faults.add(String.valueOf(e.getMessage()));
    }
    results.add(
        result(
            "chain",
            faults,
            "Each of %s follows the one before it."
                .formatted(count(head.journal().size(), "entry", "entries"))));
    return Optional.of(replay).filter(_ -> faults.isEmpty());
  }

  private void contents(Replay replay, @Nullable Path allowedSigners, String generator) {
    Rollout rollout = replay.rollout(head.endpoint().name(), Long.MAX_VALUE).orElseThrow();
    boolean draft = head.state().equals(Verification.DRAFT);
    Optional<SignOff> signOff =
        rollout
            .signOff()
            .filter(decision -> !draft && decision.position() == rollout.position())
            .map(decision -> decision.entry().signOff());
    var objections = new ArrayList<>(replay.objections(rollout));
    if (!draft && signOff.isEmpty()) {
      objections.add(
          "The record says that it is signed, but its journal does not end in a sign-off.");
    }
    boolean blind =
        head.format() == 1 && rollout.endpoint().after() != null && !objections.isEmpty();
    results.add(
        blind
            ? Evidence.of(
                "gates",
                Outcome.INCONCLUSIVE,
                "A record of format 1 does not hold its staging endpoint's journal. "
                    + objections.getFirst())
            : result(
                "gates",
                objections,
                "The evidence before it opens each of %s."
                    .formatted(count(rollout.all(Entry.GatePassed.class).size(), "passed gate"))));
    if (head.format() > 1) {
      results.add(
          pages(
              rollout,
              signOff.map(_ ->
                  new RecordView(
                      replay.asSigned(rollout),
                      true,
                      new Imprint(head.generator(), head.notice()),
                      sources)),
              generator));
    }
    results.add(new SignatureCheck(files, allowedSigners).against(signOff.orElse(null)));
  }

  /** Sums can be made again, so the folder is also set against what its own journal gives. */
  private Evidence pages(Rollout rollout, Optional<RecordView> signed, String generator) {
    Set<String> referredTo = Sources.referredTo(rollout).keySet();
    var faults = new ArrayList<String>();
    Pages.NAMES.stream().filter(not(files::has)).forEach(name -> faults.add(name + " is missing."));
    files.names().stream()
        .filter(name ->
            !Pages.NAMES.contains(name)
                && !referredTo.contains(name)
                && !name.equals(Sums.FILE)
                && !name.equals(Sums.SIGNATURE))
        .forEach(name -> faults.add(name + " is no part of this record."));
    signed
        .filter(view -> !view.state().equals(head.state()))
        .ifPresent(view -> faults.add("The journal shows the record as " + view.state() + "."));
    if (faults.isEmpty() && (signed.isEmpty() || !head.generator().equals(generator))) {
      return Evidence.of(
          "pages",
          Outcome.NOT_APPLICABLE,
          (signed.isEmpty() ? "A draft's pages" : "The pages are by " + head.generator() + ", and")
              + " were not compared with the journal.");
    }
    signed
        .filter(_ -> faults.isEmpty())
        .ifPresent(view ->
            Pages.of(view)
                .forEach((name, bytes) -> {
                  if (!files.holds(name, Digest.of(bytes))) {
                    faults.add(name + " does not say what the journal does.");
                  }
                }));
    return result("pages", faults, "Each page says what the journal does.");
  }
}
