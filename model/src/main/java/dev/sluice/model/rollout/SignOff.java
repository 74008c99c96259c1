package dev.sluice.model.rollout;

import dev.sluice.model.endpoint.Endpoint;
import dev.sluice.model.playbook.Gate;
import dev.sluice.model.rollout.Entry.Attested;
import dev.sluice.model.rollout.Entry.ChangesAccepted;
import dev.sluice.model.rollout.Entry.Declaration;
import dev.sluice.model.rollout.Entry.Imported;
import dev.sluice.model.rollout.Entry.Waived;
import java.text.Normalizer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Who accepted a gate, and what they accepted.
 *
 * @param probedAgain no version was known, so the endpoint was probed again just before
 * @param key the fingerprint of the SSH key that signs the record, if one does
 */
public record SignOff(String by, String statement, boolean probedAgain, @Nullable String key) {
  public static String statement(Gate gate, Endpoint endpoint) {
    return "I have reviewed the acceptance tests, their provenance and every exception, and I approve gate %s (%s) for %s."
        .formatted(gate.id(), gate.title(), endpoint.name());
  }

  /** False where the signer must be independent, and this one has attested or waived. */
  public static boolean mayBeBy(String signer, Rollout rollout) {
    Stream<String> vouched =
        rollout.history().stream()
            .flatMap(recorded ->
                switch (recorded.entry()) {
                  case Attested word -> Stream.of(word.by());
                  case Waived waiver -> Stream.of(waiver.owner());
                  case ChangesAccepted accepted -> Stream.of(accepted.by());
                  case Imported imported ->
                      Stream.ofNullable(imported.declaration()).map(Declaration::by);
                  default -> Stream.empty();
                });
    return !rollout.endpoint().independentSigner()
        || vouched.map(SignOff::plain).noneMatch(plain(signer)::equalsIgnoreCase);
  }

  /** Spacing and invisible characters do not make another person. */
  private static String plain(String name) {
    return Normalizer.normalize(name, Normalizer.Form.NFKC).replaceAll("[\\p{Z}\\p{C}]", "");
  }
}
