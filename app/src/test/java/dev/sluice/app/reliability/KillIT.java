package dev.sluice.app.reliability;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sluice.app.demo.server.DemoServer.Artifact;
import dev.sluice.app.support.Child;
import dev.sluice.app.support.Operator;
import dev.sluice.app.support.Released;
import dev.sluice.app.support.TailLog;
import dev.sluice.app.support.WithServer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Random;
import java.util.TreeMap;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.Test;

/** Kills real processes as they write. {@code -Dkills=200} gives the long run. */
final class KillIT extends WithServer {
  private static final int KILLS = Integer.getInteger("kills", 10);

  private final Random random = new Random(20260728);

  @Test
  void nothingAcknowledgedIsLostAndNothingIsHalfWritten() throws Exception {
    operator.clock.advance(Duration.between(operator.clock.instant(), Instant.now()));
    reachPromotion(Artifact.DUAL);
    Instant now = operator.clock.instant();
    Path log =
        operator.write(
            "tail.json",
            new TailLog(server.url())
                .steady(now.minus(Duration.ofDays(20)), now)
                .session(now, "a")
                .text());
    var endings = new TreeMap<String, Integer>();

    for (int round = 0; round < KILLS; round++) {
      var victim = new Operator(Files.createDirectory(operator.folder.resolve("round-" + round)));
      Path out = Files.createDirectory(victim.folder.resolve("out"));
      String command =
          List.of(
                  "run orders",
                  "ingest orders " + log,
                  "sign orders --by Signer",
                  "export orders --out " + out.resolve("record"),
                  "deployed billing next")
              .get(round % 5);
      boolean migrating = command.contains("billing");
      if (migrating) {
        Released.unpack(1, victim.folder);
      } else {
        operator.ok("backup", victim.database());
      }
      long before = number(victim, "SELECT count(*) FROM entry");
      Path wal = Path.of(victim.database() + "-wal");
      boolean acknowledged =
          kill(
              new Child(victim).start(command),
              () -> wal.toFile().length() > 0 || out.toFile().list().length > 0);

      long added = number(victim, "SELECT count(*) FROM entry") - before;
      int whole = command.startsWith("sign") ? 2 : command.startsWith("export") ? 0 : 1;
      assertThat(added)
          .as(command)
          .isIn(acknowledged ? List.of((long) whole) : List.of(0L, (long) whole));
      assertThat(
              number(
                  victim,
                  "SELECT count(*) FROM pragma_integrity_check WHERE integrity_check != 'ok'"))
          .isZero();
      assertThat(
              number(
                  victim,
                  "SELECT (SELECT count(*) > 0 FROM counted_event) = (SELECT count(*) > 0 FROM"
                      + " entry WHERE kind = 'imported')"))
          .isOne();
      victim.ok("verify", victim.export(migrating ? "billing" : "orders"));
      boolean exported = Files.exists(out.resolve("record"));
      if (exported || (acknowledged && whole == 0)) {
        victim.ok("verify", out.resolve("record"));
      }
      endings.merge(
          command.split(" ")[0]
              + (acknowledged ? " acknowledged" : added > 0 || exported ? " kept" : " undone"),
          1,
          Integer::sum);
    }
    System.out.println("Endings: " + endings);
    assertThat(endings.keySet()).anyMatch(ending -> !ending.endsWith("acknowledged"));
  }

  /**
   * Most of a command is the JVM's start, so the kill comes at a random moment after its first
   * write.
   */
  private boolean kill(Process process, BooleanSupplier writing) throws Exception {
    while (process.isAlive() && !writing.getAsBoolean()) {
      Thread.onSpinWait();
    }
    LockSupport.parkNanos((long) Math.pow(10, random.nextDouble(4, 8.5)));
    process.toHandle().destroyForcibly();
    return !Child.finish(process).out().isEmpty();
  }

  private static long number(Operator of, String query) throws SQLException {
    try (Connection database = DriverManager.getConnection("jdbc:sqlite:" + of.database());
        Statement statement = database.createStatement();
        ResultSet row = statement.executeQuery(query)) {
      assertThat(row.next()).isTrue();
      return row.getLong(1);
    }
  }
}
