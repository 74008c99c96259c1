package dev.sluice.app;

import dev.dirs.ProjectDirectories;
import dev.sluice.app.chat.HistoryFiles;
import dev.sluice.app.logs.LogFiles;
import dev.sluice.app.probe.HttpProber;
import dev.sluice.app.source.FolderScanner;
import dev.sluice.app.wire.HttpClients;
import dev.sluice.app.wire.Product;
import dev.sluice.app.wrangler.Watch;
import dev.sluice.model.text.FileProblems;
import dev.sluice.model.usecase.Workbench;
import dev.sluice.persistence.journal.SqliteJournal;
import dev.sluice.persistence.record.Imprint;
import dev.sluice.persistence.record.RecordFolder;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.function.Consumer;

/** The verbs wired to one database and to the world. */
public record Sluice(
    SqliteJournal journal, HttpClients clients, HttpProber prober, World world, Workbench workbench)
    implements AutoCloseable {
  public static Sluice open(Path database, World world, String notice) {
    SqliteJournal journal = SqliteJournal.open(database);
    var clients = new HttpClients(world.environment());
    var records = new RecordFolder(journal, new Imprint(Product.AGENT, notice));
    var prober = new HttpProber(clients, world.environment());
    return new Sluice(
        journal,
        clients,
        prober,
        world,
        Workbench.over(
            journal,
            world.clock(),
            prober,
            new FolderScanner(),
            new LogFiles(world.in()),
            new HistoryFiles(),
            Sluice::upload,
            records));
  }

  public static Path defaultDatabase(Map<String, String> environment) {
    String chosen = environment.getOrDefault("SLUICE_DB", "");
    return chosen.isBlank()
        ? Path.of(ProjectDirectories.from("", "", "Sluice").dataDir, "sluice.db")
        : Path.of(chosen);
  }

  public Watch watch(String name, String command, Consumer<String> news) {
    return new Watch(workbench, name, command, world.environment(), prober::heartbeat, news);
  }

  @Override
  public void close() {
    clients.close();
    journal.close();
  }

  private static byte[] upload(Path file, int limit) {
    try (InputStream in = Files.newInputStream(file)) {
      return in.readNBytes(limit);
    } catch (IOException e) {
      throw FileProblems.unreadable(file, e);
    }
  }
}
