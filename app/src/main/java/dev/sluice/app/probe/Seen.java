package dev.sluice.app.probe;

import static java.util.Comparator.comparing;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.sluice.app.oauth.OAuthProblem;
import dev.sluice.app.wire.Parallel;
import dev.sluice.app.wire.Reply;
import dev.sluice.model.evidence.Exit;
import dev.sluice.model.evidence.Outcome;
import dev.sluice.model.text.Words;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What one probe saw, before it is redacted and filed under a check and a route. */
record Seen(Outcome outcome, String summary, @Nullable Exit exit, List<Reply> replies) {
  static Seen passed(String summary, Reply... replies) {
    return new Seen(Outcome.PASSED, summary, null, List.of(replies));
  }

  static Seen failed(String summary, Reply... replies) {
    return new Seen(Outcome.FAILED, summary, null, List.of(replies));
  }

  static Seen inconclusive(String summary, Reply... replies) {
    return new Seen(Outcome.INCONCLUSIVE, summary, null, List.of(replies));
  }

  static Seen notApplicable(String summary, Reply... replies) {
    return new Seen(Outcome.NOT_APPLICABLE, summary, null, List.of(replies));
  }

  static Seen of(OAuthProblem problem) {
    return new Seen(
        problem.unobserved() ? Outcome.INCONCLUSIVE : Outcome.FAILED,
        requireNonNull(problem.getMessage()),
        null,
        problem.replies());
  }

  /** Judges one reply. An unexpected 401 hides the answer, as the network can. */
  static Seen expect(String sent, Reply reply, String expected, Predicate<Reply> met) {
    if (reply.unobserved()) {
      return unseen(sent, reply);
    }
    if (met.test(reply)) {
      return passed(sent + " got " + expected + ".", reply);
    }
    return reply.status() == 401
        ? unseen(sent, reply)
        : failed("%s: expected %s, got %s.".formatted(sent, expected, reply.describe()), reply);
  }

  static Seen expectStatus(String sent, Reply reply, int status) {
    return expect(sent, reply, String.valueOf(status), got -> got.status() == status);
  }

  static Seen expectError(String sent, Reply reply, int status, int code) {
    return expect(
        sent,
        reply,
        reply.status() == status && reply.hasError(code) && !reply.is(status, code)
            ? "the request's id in the error"
            : status + " and " + code,
        got -> got.is(status, code));
  }

  static Seen unseen(String sent, Reply reply) {
    return inconclusive(sent + " got " + reply.describe() + ".", reply);
  }

  /** Passes when nothing is wrong, and otherwise names the first few faults. */
  static Seen unless(List<String> faults, String fine, List<Reply> replies) {
    return new Seen(
        faults.isEmpty() ? Outcome.PASSED : Outcome.FAILED,
        faults.isEmpty() ? fine : Words.some(faults) + ".",
        null,
        replies);
  }

  /** The worst of several, with the replies behind it first. */
  static Seen worst(List<Seen> parts) {
    List<Seen> ranked = parts.stream().sorted(comparing(Seen::outcome)).toList();
    Seen worst = ranked.getFirst();
    String summary =
        ranked.stream()
            .filter(part -> part.outcome == worst.outcome)
            .map(Seen::summary)
            .distinct()
            .limit(worst.outcome == Outcome.PASSED ? 6 : 3)
            .collect(joining(" "));
    return new Seen(
        worst.outcome,
        summary,
        worst.exit,
        ranked.stream().flatMap(part -> part.replies.stream()).toList());
  }

  /** Runs them side by side. */
  @SafeVarargs
  static Seen all(Supplier<Seen>... probes) {
    return worst(Parallel.map(List.of(probes), Supplier::get));
  }

  Seen through(Exit taken) {
    return new Seen(outcome, summary, taken, replies);
  }

  Seen saying(String more) {
    return new Seen(outcome, summary + " " + more, exit, replies);
  }

  Seen with(Reply another) {
    return new Seen(
        outcome, summary, exit, Stream.concat(replies.stream(), Stream.of(another)).toList());
  }

  /** Explains a failure, and leaves any other outcome alone. */
  Seen because(String cause) {
    return outcome == Outcome.FAILED
        ? new Seen(outcome, cause + " " + summary, exit, replies)
        : this;
  }
}
