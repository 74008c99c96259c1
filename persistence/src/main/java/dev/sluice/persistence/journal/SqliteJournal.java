package dev.sluice.persistence.journal;

import static dev.sluice.model.text.Words.count;
import static java.util.Comparator.comparingInt;

import dev.sluice.model.BadInput;
import dev.sluice.model.evidence.Digest;
import dev.sluice.model.rollout.Entry;
import dev.sluice.model.rollout.Listing;
import dev.sluice.model.rollout.Recorded;
import dev.sluice.model.usecase.Journal;
import java.nio.ByteBuffer;
import java.nio.LongBuffer;
import java.nio.file.Path;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BinaryOperator;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** The journal in one SQLite file, which a panel and several commands may share. */
public final class SqliteJournal implements Journal, AutoCloseable {
  private final Database database;

  /** Rows never change, so each is checked and parsed once. */
  private final Map<String, List<Recorded<?>>> parsed = new ConcurrentHashMap<>();

  private record Listed(long head, List<Listing> all) {}

  private Listed listed = new Listed(0, List.of());

  private SqliteJournal(Database database) {
    this.database = database;
  }

  public static SqliteJournal open(Path file) {
    var database = new Database(file);
    try {
      Migrations.apply(database);
      long lost =
          database.number(
              "SELECT (SELECT coalesce(max(seq), 0) FROM sqlite_sequence) - count(*) FROM entry");
      if (lost != 0) {
        throw new BadInput(
            "The database %s is damaged: %s missing. Restore it from a backup."
                .formatted(database.file(), count(lost, "entry is", "entries are")));
      }
      return new SqliteJournal(database);
    } catch (RuntimeException e) {
      database.close();
      throw e;
    }
  }

  public Path file() {
    return database.file();
  }

  /** Returns how many entries the copy holds. */
  public long backUp(Path copy) {
    return Backups.write(database, copy);
  }

  @Override
  public List<Listing> listings() {
    return database.locked(() -> {
      long head = head();
      if (listed.head() == head) {
        return listed.all();
      }
      List<Listing> all = readListings();
      listed = database.writing() ? listed : new Listed(head, all);
      return all;
    });
  }

  private List<Listing> readListings() {
    record Setting(Entry entry, String name, long newest) {}
    var listings = new LinkedHashMap<String, Listing>();
    for (Setting row :
        database.query(
            """
            SELECT endpoint, kind, body, (SELECT max(position) FROM entry WHERE endpoint = own.endpoint)
            FROM entry AS own WHERE kind IN ('added', 'edited', 'archived') ORDER BY position
            """,
            row ->
                new Setting(
                    Row.parse(row.getString(2), row.getString(3)),
                    row.getString(1),
                    row.getLong(4)))) {
      listings.compute(
          row.name(),
          (_, old) ->
              switch (row.entry()) {
                case Entry.Added added ->
                    new Listing(added.endpoint(), added.playbook(), false, row.newest());
                case Entry.Edited edited when old != null ->
                    new Listing(edited.endpoint(), old.playbook(), old.archived(), row.newest());
                case Entry.Archived state when old != null ->
                    new Listing(old.endpoint(), old.playbook(), state.archived(), row.newest());
                default -> old;
              });
    }
    return List.copyOf(listings.values());
  }

  @Override
  public List<Recorded<?>> entries(String name) {
    record Read(List<Row> rows, boolean kept) {}
    List<Recorded<?>> known = parsed.getOrDefault(name, List.of());
    Read read =
        database.locked(() ->
            new Read(
                rows(name, known.isEmpty() ? 0 : known.getLast().position()), !database.writing()));
    // Outside the lock, so that several endpoints can be checked and parsed at once.
    List<Recorded<?>> all = Row.chain(known, read.rows());
    if (read.kept()) {
      parsed.merge(name, all, BinaryOperator.maxBy(comparingInt(List::size)));
    }
    return all;
  }

  /** An endpoint's rows past a position, as they are stored. */
  public List<Row> rows(String name, long after) {
    String first = firstName(name);
    return database.query(
        "SELECT position, at, kind, digest, body FROM entry WHERE endpoint = ? AND position > ?"
            + " ORDER BY position",
        row ->
            new Row(
                row.getLong(1),
                first,
                row.getString(2),
                row.getString(3),
                row.getString(4),
                row.getString(5)),
        first,
        after);
  }

  @Override
  public long head() {
    return database.number("SELECT coalesce(max(position), 0) FROM entry");
  }

  @Override
  public void append(String name, Instant at, Entry entry) {
    database.transaction(() -> {
      String first = firstName(name);
      List<String> previous =
          database.query(
              "SELECT digest FROM entry WHERE endpoint = ? ORDER BY position DESC LIMIT 1",
              row -> row.getString(1),
              first);
      Row row = Row.of(head() + 1, first, at, entry, previous.isEmpty() ? "" : previous.getFirst());
      database.update(
          "INSERT INTO entry (position, endpoint, at, kind, digest, body) VALUES (?, ?, ?, ?, ?,"
              + " ?)",
          row.position(),
          first,
          row.at(),
          row.kind(),
          row.digest(),
          row.body());
    });
  }

  /** The name that an endpoint's rows are filed under, which their digests cover. */
  private String firstName(String name) {
    return database
        .query(
            "SELECT endpoint FROM entry WHERE kind = 'edited' AND body ->> '$.endpoint.name' = ?"
                + " LIMIT 1",
            row -> row.getString(1),
            name)
        .stream()
        .findFirst()
        .orElse(name);
  }

  @Override
  public Digest store(Object document) {
    byte[] bytes =
        document instanceof byte[] plain ? plain : StoredJson.MAPPER.writeValueAsBytes(document);
    Digest digest = Digest.of(bytes);
    database.update(
        "INSERT OR IGNORE INTO document (digest, bytes) VALUES (?, ?)", digest.hex(), bytes);
    return digest;
  }

  @Override
  public <T> T load(Digest digest, Class<T> type) {
    return StoredJson.MAPPER.readValue(bytes(digest), type);
  }

  public byte[] bytes(Digest digest) {
    return database
        .query("SELECT bytes FROM document WHERE digest = ?", row -> row.getBytes(1), digest.hex())
        .stream()
        .filter(bytes -> Digest.of(bytes).equals(digest))
        .findFirst()
        .orElseThrow(() ->
            new BadInput(
                "The database %s is damaged: document %s is missing or altered."
                    .formatted(file(), digest.brief())));
  }

  @Override
  public long[] countedEvents(long rollout, long minute) {
    List<byte[]> stored =
        database.query(
            "SELECT digests FROM counted_event WHERE rollout = ? AND minute = ?",
            row -> row.getBytes(1),
            rollout,
            minute);
    LongBuffer buffer =
        ByteBuffer.wrap(stored.isEmpty() ? new byte[0] : stored.getFirst()).asLongBuffer();
    long[] digests = new long[buffer.remaining()];
    buffer.get(digests);
    return digests;
  }

  @Override
  public void countEvents(long rollout, Map<Long, long[]> digests) {
    database.transaction(() ->
        digests.forEach((minute, added) -> {
          long[] all =
              LongStream.concat(LongStream.of(countedEvents(rollout, minute)), LongStream.of(added))
                  .sorted()
                  .toArray();
          if (IntStream.range(1, all.length).anyMatch(i -> all[i] == all[i - 1])) {
            throw new BadInput(
                "Another import stored some of these events meanwhile. Nothing was changed; import"
                    + " again.");
          }
          ByteBuffer bytes = ByteBuffer.allocate(all.length * Long.BYTES);
          bytes.asLongBuffer().put(all);
          database.update(
              "INSERT OR REPLACE INTO counted_event (rollout, minute, digests) VALUES (?, ?, ?)",
              rollout,
              minute,
              bytes.array());
        }));
  }

  @Override
  public void atomically(Runnable work) {
    database.transaction(work);
  }

  @Override
  public void close() {
    database.close();
  }
}
