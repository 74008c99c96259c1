package dev.sluice.model.usecase;

import dev.sluice.model.rollout.Assessment;
import java.nio.file.Path;

/** Writes the exported record. */
public interface RecordWriter {
  /** Writes the folder whole or not at all, and never over other files. */
  void write(Assessment assessment, boolean signed, Path folder);
}
