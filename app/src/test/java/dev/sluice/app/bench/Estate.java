package dev.sluice.app.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sluice.app.World;
import dev.sluice.app.demo.Demo;
import dev.sluice.app.logs.LogFiles;
import dev.sluice.model.endpoint.Endpoint;
import dev.sluice.model.rollout.Entry;
import dev.sluice.model.rollout.Recorded;
import dev.sluice.model.traffic.DrainSettings;
import dev.sluice.model.usecase.LogReader;
import dev.sluice.persistence.journal.SqliteJournal;
import java.io.ByteArrayInputStream;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Writes a database for the benchmarks: {@code Estate FILE ENDPOINTS DAYS}. Each endpoint has the
 * five real runs of the demo's walk, about 400 results, and stands at one of its gates. Every tenth
 * also has a day's log for each of DAYS.
 */
public final class Estate {
  private static final int SESSIONS_A_DAY = 48;

  private Estate() {}

  public static void main(String[] arguments) {

    try (var demo = new Demo(World.system());
        SqliteJournal estate = SqliteJournal.open(Path.of(arguments[0]))) {
      SqliteJournal walked = demo.sluice().journal();
      List<Recorded<?>> template = walked.entries(demo.walk(_ -> {}));
      Instant now = Instant.now();
      int days = Integer.parseInt(arguments[2]);
      estate.atomically(() -> {
        template.forEach(recorded ->
            recorded.entry().documents().forEach(digest -> estate.store(walked.bytes(digest))));
        List<Entry> imports =
            IntStream.range(0, days)
                .<Entry>mapToObj(day -> {
                  LogReader.Reading read =
                      read(
                          log(
                              "https://mcp.example.com/mcp",
                              now.minus(Duration.ofDays(days - day)),
                              Duration.ofDays(1)));
                  return new Entry.Imported(estate.store(read.traffic()), read.summary(), null);
                })
                .toList();
        for (int number = 0; number < Integer.parseInt(arguments[1]); number++) {
          String name = "endpoint-" + number;
          entries(template, name, number % 10 == 0 ? 6 : number % 6)
              .forEach(entry -> estate.append(name, now, entry));
          (number % 10 == 0 ? imports : List.<Entry>of())
              .forEach(entry -> estate.append(name, now, entry));
        }
      });
    }
  }

  /**
   * A request a minute from each of three clients, one of which opens a session every half hour.
   */
  static byte[] log(String url, Instant from, Duration length) {
    var text = new StringBuilder();
    for (Instant at = from; at.isBefore(from.plus(length)); at = at.plusSeconds(60)) {
      for (String client : List.of("assistant/4", "indexer/2", "desktop/1")) {
        boolean legacy = client.startsWith("desktop");
        text.append(
            """
            {"sluice":1,"time":%d,"url":"%s","http":"POST","era":"%s","method":"tools/call","client":"%s","session":"%s","status":200,"error":false}
            """
                .formatted(
                    at.toEpochMilli(),
                    url,
                    legacy ? "legacy" : "modern",
                    client,
                    legacy ? "s" + at.getEpochSecond() / (86_400 / SESSIONS_A_DAY) : ""));
      }
    }
    return text.toString().getBytes(UTF_8);
  }

  private static LogReader.Reading read(byte[] log) {
    return new LogFiles(new ByteArrayInputStream(log))
        .read(
            List.of(Path.of("-")),
            new LogReader.Scope(
                List.of(), DrainSettings.DEFAULT.resolution(), null, _ -> new long[0]),
            _ -> {});
  }

  private static List<Entry> entries(List<Recorded<?>> template, String name, int gates) {
    var entries = new ArrayList<Entry>();
    int passed = 0;
    for (Recorded<?> recorded : template) {
      switch (recorded.entry()) {
        case Entry.Added added ->
            entries.add(
                new Entry.Added(
                    Endpoint.of(name, "production", added.endpoint().probe()), added.playbook()));
        case Entry.GatePassed decision ->
            entries.addAll(passed++ < gates ? List.of(decision) : List.of());
        case Entry.Imported _, Entry.Sealed _ -> {}
        default -> entries.add(recorded.entry());
      }
    }
    return entries;
  }
}
