package dev.sluice.model.usecase;

import dev.sluice.model.rollout.Assessment;
import dev.sluice.model.rollout.Entry.Sealed;
import dev.sluice.model.rollout.Rollout;
import dev.sluice.model.rollout.Verification;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The verbs that write a record, and check one. */
public final class Exporting {
  private final Journal journal;
  private final Rollouts rollouts;
  private final Records records;

  Exporting(Journal journal, Rollouts rollouts, Records records) {
    this.journal = journal;
    this.rollouts = rollouts;
    this.records = records;
  }

  /**
   * Writes the record as of its newest sign-off. With none, or when asked, it writes today's state
   * as a draft.
   *
   * @return whether the record is a signed one
   */
  public boolean export(String name, Path folder, boolean draft) {
    Rollout rollout = rollouts.rollout(name);
    Optional<Assessment> signed = draft ? Optional.empty() : signed(rollout);
    // A sign-off from format 1 has no seal, so its files are made afresh.
    signed
        .flatMap(_ -> rollout.seal())
        .ifPresentOrElse(
            seal -> records.write(seal, folder),
            () ->
                records.write(
                    signed.orElseGet(() -> rollouts.assess(rollout)), signed.isPresent(), folder));
    return signed.isPresent();
  }

  /** What a signed export would hold, if there is a sign-off that stands. */
  public Optional<Assessment> preview(String name) {
    return signed(rollouts.rollout(name));
  }

  public Verification verify(Path folder, @Nullable Path allowedSigners) {
    return records.verify(folder, allowedSigners);
  }

  String fingerprint(Path key) {
    return records.fingerprint(key);
  }

  /** Fixes the bytes of the sign-off just made, so that no later Sluice words it differently. */
  void seal(String name, @Nullable Path key) {
    Sealed seal = records.seal(preview(name).orElseThrow(), key);
    journal.append(name, rollouts.now(), seal);
  }

  private Optional<Assessment> signed(Rollout rollout) {
    return rollout.abandoned() ? Optional.empty() : rollouts.asSigned(rollout);
  }
}
