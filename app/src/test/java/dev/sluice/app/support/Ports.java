package dev.sluice.app.support;

import dev.sluice.app.source.FolderScanner;
import dev.sluice.model.usecase.Prober;
import dev.sluice.model.usecase.Workbench;
import dev.sluice.persistence.journal.SqliteJournal;
import dev.sluice.persistence.record.Imprint;
import dev.sluice.persistence.record.RecordFolder;
import java.time.InstantSource;

/** A workbench whose only window on the world is one prober. */
public final class Ports {
  private Ports() {}

  public static Workbench over(SqliteJournal journal, InstantSource clock, Prober prober) {
    return Workbench.over(
        journal,
        clock,
        prober,
        new FolderScanner(),
        null,
        null,
        null,
        new RecordFolder(journal, new Imprint("test", "")));
  }
}
