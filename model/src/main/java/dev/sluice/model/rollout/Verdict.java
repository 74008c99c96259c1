package dev.sluice.model.rollout;

import static dev.sluice.model.text.Words.slug;
import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toSet;

import dev.sluice.model.evidence.Evidence;
import dev.sluice.model.evidence.Outcome;
import dev.sluice.model.evidence.Provenance;
import dev.sluice.model.evidence.Route;
import dev.sluice.model.playbook.Check;
import dev.sluice.model.playbook.Playbook;
import dev.sluice.model.playbook.Rule;
import dev.sluice.model.text.Words;
import java.net.URI;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * One check, judged.
 *
 * @param results what was seen on each route, if it is probed or scanned
 */
public record Verdict(Check check, boolean required, Ruling ruling, List<Evidence> results) {
  public Verdict {
    results = List.copyOf(results);
  }

  public Status status() {
    return ruling.status();
  }

  public boolean blocks() {
    return required && !status().holds();
  }

  /** One route's status: what was seen there, unless age or a person's word has overtaken it. */
  public Status statusOf(Evidence result) {
    Status seen = Status.of(result.outcome());
    if (status() == Status.STALE || results.size() == 1 || !results.contains(result)) {
      return status();
    }
    return status().holds() && !seen.holds() ? status() : seen;
  }

  /** What to list for it: each route's result while those stand, and otherwise the ruling alone. */
  public List<Evidence> shown() {
    boolean stand =
        !results.isEmpty()
            && Ruling.worstOf(results, Provenance.PROBED).reason().equals(ruling.reason());
    return stand
        ? results
        : List.of(Evidence.of(check.id(), Outcome.INCONCLUSIVE, ruling.reason()));
  }

  /** Whether a run alone decides it. Tests 6 to 8 take more than a run. */
  public boolean onTheWire() {
    return !results.isEmpty() && check.test() < 6 && check.rule().basis() != Rule.Basis.SCAN;
  }

  /** Whether a person's word is the way forward. */
  public boolean awaitsAttestation() {
    boolean unprobed = status() == Status.MISSING && !check.rule().basis().probed();
    return check.rule().attestable()
        && (unprobed
            || (status() == Status.STALE && results.isEmpty())
            || status() == Status.INCONCLUSIVE
            || ruling.provenance() == Provenance.ATTESTED
            || (status() == Status.FAILED && check.rule().basis() == Rule.Basis.HISTORY));
  }

  /** Whether another run of the probes is. */
  public boolean awaitsRun() {
    return check.rule().basis().probed() && !awaitsAttestation();
  }

  public String nextAction() {
    return switch (status()) {
      case PASSED, NOT_APPLICABLE, WAIVED -> "";
      case FAILED -> check.fix();
      case INCONCLUSIVE ->
          check.rule().basis() == Rule.Basis.DRAIN_HELD
              ? check.rule().basis().action()
              : check.rule().attestable()
                  ? "Put that right, or attest this."
                  : "Put that right, and try again.";
      case MISSING, STALE ->
          awaitsAttestation() && check.rule().basis().probed()
              ? "Attest this."
              : check.rule().basis().action();
    };
  }

  /** The required checks that do not hold, worst first. */
  public static List<Verdict> blockers(List<Verdict> verdicts) {
    return verdicts.stream().filter(Verdict::blocks).sorted(comparing(Verdict::status)).toList();
  }

  /** A failure outranks "could not tell". */
  public static Outcome overall(List<Verdict> verdicts) {
    List<Verdict> blockers = blockers(verdicts);
    if (blockers.isEmpty()) {
      return Outcome.PASSED;
    }
    return blockers.getFirst().status() == Status.FAILED ? Outcome.FAILED : Outcome.INCONCLUSIVE;
  }

  /** Results that are stored nowhere, judged alone. */
  public static List<Verdict> of(
      Playbook playbook, List<Evidence> results, Provenance provenance, boolean browsers) {
    Map<String, List<Evidence>> byCheck = results.stream().collect(groupingBy(Evidence::check));
    return playbook.checks().stream()
        .filter(check -> byCheck.containsKey(check.id()))
        .map(check -> {
          List<Evidence> own = byCheck.getOrDefault(check.id(), List.of());
          return new Verdict(check, check.required(browsers), Ruling.worstOf(own, provenance), own);
        })
        .toList();
  }

  /** Why it does not hold, in one sentence that stands on its own. */
  public String sentence() {
    List<Route> failing = failingRoutes();
    if (status() != Status.FAILED || failing.isEmpty()) {
      return ruling.reason();
    }
    Set<URI> hops =
        results.stream()
            .flatMap(result -> Stream.ofNullable(result.route()))
            .map(Route::url)
            .collect(toSet());
    String where =
        hops.size() > 1
            ? "the " + Words.some(failing.stream().map(Route::label).toList())
            : failing.size() > 1
                ? "both lanes"
                : "the " + slug(failing.getFirst().lane()) + " lane";
    return "“%s” fails on %s.".formatted(check.title(), where);
  }

  /** What the sentence leaves out: what was seen, where it names only the check. */
  public String detail() {
    return sentence().equals(ruling.reason())
        ? ""
        : Collections.min(shown(), comparing(Evidence::outcome)).summary();
  }

  public List<Route> failingRoutes() {
    return results.stream()
        .filter(result -> result.outcome() == Outcome.FAILED)
        .flatMap(result -> Stream.ofNullable(result.route()))
        .toList();
  }
}
