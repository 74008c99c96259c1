package dev.sluice.persistence.record;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sluice.model.BadInput;
import dev.sluice.model.rollout.Assessment;
import dev.sluice.model.rollout.Entry.Sealed;
import dev.sluice.model.rollout.Verification;
import dev.sluice.model.text.FileProblems;
import dev.sluice.model.usecase.Records;
import dev.sluice.persistence.journal.SqliteJournal;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Gathers the files of a record from the journal. */
public final class RecordFolder implements Records {
  private final SqliteJournal journal;
  private final Imprint imprint;

  public RecordFolder(SqliteJournal journal, Imprint imprint) {
    this.journal = journal;
    this.imprint = imprint;
  }

  @Override
  public String fingerprint(Path key) {
    return SshKeygen.fingerprint(key);
  }

  @Override
  public Sealed seal(Assessment signed, @Nullable Path key) {
    Map<String, byte[]> files = files(signed, true);
    byte[] sums = Sums.of(files).bytes();
    String signature = key == null ? null : SshKeygen.sign(sums, key);
    files.values().forEach(journal::store);
    return new Sealed(journal.store(sums), signature);
  }

  @Override
  public void write(Sealed seal, Path folder) {
    byte[] sums = journal.bytes(seal.sums());
    var files = new TreeMap<>(Map.of(Sums.FILE, sums));
    Sums.parse(sums).files().forEach((name, digest) -> files.put(name, journal.bytes(digest)));
    Optional.ofNullable(seal.signature())
        .ifPresent(signature -> files.put(Sums.SIGNATURE, signature.getBytes(UTF_8)));
    write(files, folder);
  }

  @Override
  public void write(Assessment assessment, boolean signed, Path folder) {
    Map<String, byte[]> files = files(assessment, signed);
    files.put(Sums.FILE, Sums.of(files).bytes());
    write(files, folder);
  }

  @Override
  public Verification verify(Path folder, @Nullable Path allowedSigners) {
    return Verifier.verify(folder, allowedSigners, imprint.generator());
  }

  private Map<String, byte[]> files(Assessment assessment, boolean signed) {
    var sources = new Sources(name -> journal.rows(name, 0), journal::bytes);
    Map<String, byte[]> files = Pages.of(new RecordView(assessment, signed, imprint, sources));
    Sources.referredTo(assessment.rollout())
        .forEach((name, digest) -> files.put(name, journal.bytes(digest)));
    return files;
  }

  private static void write(Map<String, byte[]> files, Path folder) {
    try {
      WholeFolder.write(folder, files);
    } catch (IOException e) {
      throw new BadInput(
          "The record cannot be written to %s: %s.".formatted(folder, FileProblems.cause(e)), e);
    }
  }
}
