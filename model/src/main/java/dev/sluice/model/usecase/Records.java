package dev.sluice.model.usecase;

import dev.sluice.model.rollout.Assessment;
import dev.sluice.model.rollout.Entry.Sealed;
import dev.sluice.model.rollout.Verification;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * Writes the exported record, and checks one. A folder is written whole, and never over other
 * files.
 */
public interface Records {
  /** The fingerprint of an SSH key. */
  String fingerprint(Path key);

  /** Keeps a signed rollout's files as they are now, under the key's signature if there is one. */
  Sealed seal(Assessment signed, @Nullable Path key);

  void write(Sealed seal, Path folder);

  void write(Assessment assessment, boolean signed, Path folder);

  /**
   * Needs nothing but the folder. With allowed signers, the record must carry one of their keys.
   */
  Verification verify(Path folder, @Nullable Path allowedSigners);
}
