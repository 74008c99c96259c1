package dev.sluice.app.logs;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sluice.app.Sluice;
import dev.sluice.app.support.Operator;
import dev.sluice.app.support.TailLog;
import dev.sluice.model.traffic.Tally;
import dev.sluice.model.traffic.Traffic;
import java.io.IOException;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.apache.commons.io.file.PathUtils;
import tools.jackson.databind.node.ObjectNode;

final class ImportPropertiesTest {
  private static final String URL = "http://127.0.0.1/mcp";

  @Property(tries = 25, seed = "20260728")
  void orderOverlapAndSplittingChangeNothing(@ForAll long seed) throws IOException {
    var random = new Random(seed);
    Path folder = Files.createTempDirectory("sluice-property");
    try {
      var operator = new Operator(folder);
      List<ObjectNode> events = events(random, operator.clock.instant());
      operator.ok("add whole " + URL);
      operator.ok("ingest whole", operator.write("whole.json", TailLog.text(events)));

      operator.ok("add parts " + URL);
      Collections.shuffle(events, random);
      var parts = new ArrayList<Path>();
      for (int from = 0; from < events.size(); from += 1 + random.nextInt(60)) {
        parts.add(
            operator.write(
                "part" + from,
                TailLog.text(events.subList(from, Math.min(events.size(), from + 60)))));
      }
      Collections.shuffle(parts, random);
      operator.ok("ingest parts", parts.subList(0, parts.size() / 2 + 1).toArray());
      operator.ok("ingest parts", parts.toArray());

      try (Sluice sluice = operator.open()) {
        Function<String, Traffic> traffic =
            name -> sluice.workbench().rollouts().assess(name).drain().census().traffic();
        assertThat(traffic.apply("parts")).isEqualTo(traffic.apply("whole"));
        assertThat(traffic.apply("whole").tallies().stream().mapToLong(Tally::requests).sum())
            .isEqualTo(200);
      }
    } finally {
      PathUtils.deleteDirectory(folder);
    }
  }

  @Property(tries = 300, seed = "20260728")
  void aMangledLogIsReadOrRefusedByName(@ForAll long seed) {
    var random = new Random(seed);
    byte[] log =
        TailLog.text(events(random, Instant.parse("2026-12-01T00:00:00Z")).subList(0, 8))
            .getBytes(UTF_8);
    random
        .ints(1 + random.nextInt(6), 0, log.length)
        .forEach(at -> log[at] = (byte) "{}[]\",:\n0e-\0\377".charAt(random.nextInt(13)));
    var operator = new Operator(Path.of("unused"));
    operator.input = log;

    assertThat(operator.json("traffic -").err()).doesNotContain("unforeseen");
  }

  private static List<ObjectNode> events(Random random, Instant now) {
    var log = new TailLog(URL);
    for (int event = 0; event < 200; event++) {
      Instant at =
          now.minusSeconds(random.nextInt(3 * 3600))
              .truncatedTo(ChronoUnit.SECONDS)
              .minusMillis(event);
      if (random.nextBoolean()) {
        log.modern(at);
      } else {
        log.session(
            at,
            List.of("POST", "GET").get(random.nextInt(2)),
            List.of(200, 202, 404).get(random.nextInt(3)),
            "id" + random.nextInt(9));
      }
      if (random.nextInt(3) == 0) {
        log.altered(last ->
            last.withObject("/event/request/headers")
                .put("cf-ray", "%016x-SYD".formatted(random.nextLong())));
      }
    }
    return log.notice(now.minusSeconds(900), "overload")
        .notice(now.minusSeconds(300), "overload-stop")
        .events();
  }
}
