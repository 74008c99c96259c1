package dev.sluice.model.usecase;

import dev.sluice.model.rollout.Assessment;
import dev.sluice.model.rollout.Rollout;
import java.nio.file.Path;
import java.util.Optional;

/** The verb that writes a record. */
public final class Exporting {
  private final Rollouts rollouts;
  private final RecordWriter writer;

  Exporting(Rollouts rollouts, RecordWriter writer) {
    this.rollouts = rollouts;
    this.writer = writer;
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
    writer.write(signed.orElseGet(() -> rollouts.assess(rollout)), signed.isPresent(), folder);
    return signed.isPresent();
  }

  /** What a signed export would hold, if there is a sign-off that stands. */
  public Optional<Assessment> preview(String name) {
    return signed(rollouts.rollout(name));
  }

  private Optional<Assessment> signed(Rollout rollout) {
    return rollout.abandoned() ? Optional.empty() : rollouts.asSigned(rollout);
  }
}
