package dev.sluice.model.usecase;

import java.nio.file.Path;

/** Reads the files that back attestations. */
public interface Uploads {
  /** At most {@code limit} bytes from the file's start. */
  byte[] read(Path file, int limit);
}
