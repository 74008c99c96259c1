package dev.sluice.persistence.record;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toMap;

import dev.sluice.model.BadInput;
import dev.sluice.model.rollout.Assessment;
import dev.sluice.model.rollout.Entry;
import dev.sluice.model.rollout.Entry.Attachment;
import dev.sluice.model.rollout.Entry.Attested;
import dev.sluice.model.rollout.Rollout;
import dev.sluice.model.text.FileProblems;
import dev.sluice.model.text.Words;
import dev.sluice.model.usecase.RecordWriter;
import dev.sluice.persistence.journal.Row;
import dev.sluice.persistence.journal.SqliteJournal;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Gathers the files of a record from the journal. */
public final class RecordFolder implements RecordWriter {
  private final SqliteJournal journal;
  private final Imprint imprint;

  public RecordFolder(SqliteJournal journal, Imprint imprint) {
    this.journal = journal;
    this.imprint = imprint;
  }

  @Override
  public void write(Assessment assessment, boolean signed, Path folder) {
    var view = new RecordView(assessment, signed, imprint);
    Rollout rollout = assessment.rollout();
    List<Row> rows =
        journal.rows(assessment.endpoint().name(), 0).stream()
            .takeWhile(row -> row.position() <= rollout.position())
            .toList();
    var files = new TreeMap<String, byte[]>();
    files.put("record.yaml", RecordYaml.of(view).getBytes(UTF_8));
    files.put("record.json", RecordJson.of(view, rows).bytes());
    rollout.history().forEach(recorded -> files.putAll(documents(recorded.entry())));
    try {
      WholeFolder.write(folder, files);
    } catch (IOException e) {
      throw new BadInput(
          "The record cannot be written to %s: %s.".formatted(folder, FileProblems.cause(e)), e);
    }
  }

  private Map<String, byte[]> documents(Entry entry) {
    if (entry instanceof Attested word && word.attachment() != null) {
      Attachment attachment = word.attachment();
      return Map.of(
          "attachments/"
              + attachment.digest().brief()
              + "-"
              + Words.shorten(attachment.name(), 80).replaceAll("[^\\w.-]", "_"),
          journal.bytes(attachment.digest()));
    }
    return entry.documents().stream()
        .distinct()
        .collect(toMap(digest -> "documents/" + digest.hex() + ".json", journal::bytes));
  }
}
