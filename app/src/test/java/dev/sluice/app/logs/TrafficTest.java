package dev.sluice.app.logs;

import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.sluice.app.support.Operator;
import dev.sluice.app.support.TailLog;
import dev.sluice.app.wire.Json;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.URL;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import tools.jackson.databind.JsonNode;

final class TrafficTest {
  private static final String URL = "https://mcp.example.com/mcp";
  private static final Instant START = Instant.parse("2026-12-01T00:00:00Z");
  private static final Instant END = hour(30);

  private Operator operator;

  @BeforeEach
  void hire(@TempDir Path folder) {
    operator = new Operator(folder);
  }

  private static Instant hour(double hours) {
    return START.plusSeconds((long) (hours * 3600));
  }

  /** One session at the start, then thirty quiet hours. */
  private static TailLog drained() {
    return new TailLog(URL).session(START, "first").steady(START, END);
  }

  static Stream<Arguments> logs() {
    return Stream.of(
        arguments("quiet and covered", "drained", drained()),
        arguments(
            "a stream, a stuck client, a DELETE and Sluice itself",
            "drained",
            drained()
                .session(END, "GET", 200, "a")
                .session(END, "POST", 404, "b")
                .session(END, "DELETE", 204, "c")
                .request(
                    END, "POST", 200, Map.of("mcp-session-id", "d", "user-agent", "sluice/1"))),
        arguments(
            "a Worker's inner hop",
            "drained",
            drained()
                .session(END, "a")
                .altered(event -> event.put("executionModel", "durableObject"))),
        arguments(
            "sampling before the window",
            "drained",
            drained().notice(hour(1), "overload").notice(hour(2), "overload-stop")),
        arguments("a session inside the window", "draining", drained().session(hour(6.1), "a")),
        arguments(
            "an HTTP+SSE message with its id hidden",
            "draining",
            drained()
                .request(END, "POST", 202, Map.of())
                .altered(event ->
                    event
                        .withObject("/event/request")
                        .put("url", "https://mcp.example.com/sse/message?sessionId=REDACTED"))),
        arguments(
            "a session with no time",
            "draining",
            drained().session(END, "a").altered(event -> event.remove("eventTimestamp"))),
        arguments(
            "a session with no status",
            "unknown",
            drained()
                .session(hour(20), "a")
                .altered(event -> event.withObject("/event").remove("response"))),
        arguments(
            "a gap", "unknown", new TailLog(URL).steady(START, hour(20)).steady(hour(20.26), END)),
        arguments(
            "a gap across the window's start",
            "unknown",
            new TailLog(URL).steady(START, hour(1)).steady(hour(6.1), END)),
        arguments("a short log", "unknown", new TailLog(URL).steady(hour(6.1), END)),
        arguments("an empty log", "unknown", new TailLog(URL)),
        arguments(
            "sampling",
            "unknown",
            drained().notice(hour(10), "overload").notice(hour(10.1), "overload-stop")),
        arguments("sampling that never stops", "unknown", drained().notice(hour(1), "overload")),
        arguments(
            "sampling whose start is not in the log",
            "unknown",
            drained().notice(hour(10), "overload-stop")),
        arguments(
            "a sampling notice with no time",
            "unknown",
            drained().notice(END, "overload").altered(event -> event.remove("eventTimestamp"))));
  }

  @ParameterizedTest(name = "{0}: {1}")
  @MethodSource("logs")
  void theDrainFollowsItsDefinition(String what, String drain, TailLog log) {
    Operator.Result result =
        traffic(log.text()).exits(Map.of("drained", 0, "draining", 1, "unknown", 3).get(drain));

    assertThat(result.json().path("drain").asString()).as(what).isEqualTo(drain);
  }

  @Test
  void sessionsAreCountedAsOfTheMomentAsked() {
    String log =
        drained().session(hour(1), "a").session(hour(1.2), "b").session(hour(1.4), "a").text();

    assertThat(
            Stream.of(0.9, 1.0, 1.3, 1.75, 1.9)
                .map(at -> traffic(log, "--at=" + hour(at)).json().path("activeSessions").asInt()))
        .containsExactly(0, 1, 2, 1, 0);
    assertThat(traffic(log).json().path("requests").toString())
        .isEqualTo("{\"legacy\":4,\"modern\":181}");
    traffic(log, "--at=" + END.plusSeconds(900)).exits(0);
    traffic(log, "--at=" + END.plusSeconds(901)).exits(3);
  }

  @Test
  void whatDoesNotBlockIsShownApart() {
    JsonNode client =
        traffic(
                drained()
                    .session(END, "GET", 200, "a")
                    .session(END, "POST", 404, "b")
                    .request(END, "POST", 202, Map.of("user-agent", "old/1"))
                    .text())
            .json()
            .at("/clients/0");

    assertThat(client.toString())
        .contains(
            "\"name\":\"old/1\",\"active\":0,\"streamOnly\":1,\"stuck\":1,\"opened\":0,\"sessionless\":1");
  }

  @Test
  void aCutOffEndIsReportedAndDamageElsewhereSpoilsCoverage() {
    String log = drained().text();
    int late = log.indexOf("\n{", log.length() / 2);

    assertThat(traffic(log + log.substring(0, 90)).exits(0).json().at("/read/notes/0").asString())
        .contains("cut off");
    JsonNode damaged = traffic(log.substring(0, late - 40) + log.substring(late)).exits(3).json();
    assertThat(damaged.at("/read/damaged").asInt()).isEqualTo(1);
    assertThat(damaged.at("/requests/modern").asInt()).isEqualTo(180);
  }

  static Stream<Arguments> savedForms() throws IOException {
    TailLog log = drained();
    String lines = log.events().stream().map(JsonNode::toString).collect(joining("\n"));
    var zipped = new ByteArrayOutputStream();
    try (var gzip = new GZIPOutputStream(zipped)) {
      gzip.write(log.text().getBytes(UTF_8));
    }
    return Stream.of(
        arguments(
            "a byte-order mark and CRLF",
            ("\uFEFF" + log.text().replace("\n", "\r\n")).getBytes(UTF_8)),
        arguments("PowerShell's UTF-16", ("\uFEFF" + log.text()).getBytes(UTF_16LE)),
        arguments(
            "a banner", (" ⛅️ wrangler 4\n[info] Connected\n\n" + log.text()).getBytes(UTF_8)),
        arguments("one event a line", lines.getBytes(UTF_8)),
        arguments(
            "an array", Json.MAPPER.valueToTree(log.events()).toPrettyString().getBytes(UTF_8)),
        arguments("gzip", zipped.toByteArray()));
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("savedForms")
  void aLogAsPeopleSaveItReadsLikeACleanOne(String form, byte[] saved) {
    String clean = traffic(drained().text()).exits(0).out();
    operator.input = saved;

    assertThat(operator.json("traffic -").out()).as(form).isEqualTo(clean);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          drained  | "RequestHeaders":{"mcp-session-id":"a"}  | "RequestHeaders":{}
          unknown  | "RequestHeaders":{"cf-ipcountry":"nz"}   | "RequestHeaders":{}
          unknown  | "RequestHeaders":{"mcp-session-id":"a"}  | "ClientIP":""
          draining | "RequestHeaders":{}                      | "RequestHeaders":{},"ResponseHeaders":{"mcp-session-id":"opened"}
          """)
  void logpushCountsOnlyOnceItHasShownASessionId(String drain, String first, String rest) {
    String log =
        "{\"content\":\"test\"}\n"
            + IntStream.rangeClosed(0, 180)
                .mapToObj(step -> {
                  Instant at = START.plusSeconds(600L * step);
                  String time =
                      List.of(
                              "\"" + at + "\"",
                              "" + at.getEpochSecond(),
                              at.getEpochSecond() + "000000000")
                          .get(step % 3);
                  return "{\"EdgeStartTimestamp\":%s,\"ClientRequestHost\":\"h\",\"ClientRequestPath\":\"/mcp\",\"ClientRequestMethod\":\"POST\",\"EdgeResponseStatus\":200,\"RayID\":\"%016x\",\"ParentRayID\":\"00\",%s}"
                      .formatted(time, step, step == 0 ? first : rest);
                })
                .collect(joining("\n"));

    assertThat(traffic(log).json().path("drain").asString()).isEqualTo(drain);
  }

  @ParameterizedTest
  @CsvSource({"drained, 999", "unknown, 100", "unknown, -1"})
  void workersTraceEventsSeeOnlyWhatTheWorkerLogs(String drain, int unlogged) {
    String line =
        Json.MAPPER.writeValueAsString(
            "{\"sluice\":1,\"era\":\"modern\",\"session\":\"\",\"error\":false}");
    String log =
        IntStream.rangeClosed(0, 180)
            .mapToObj(step ->
                """
                {"EventTimestampMs":%d,"Event":{"Request":{"URL":"%s","Method":"POST"},"Response":{"Status":200}},"Logs":[{"Message":[{"a":[1]},%s]}]}
                """
                    .formatted(
                        START.plusSeconds(600L * step).toEpochMilli(),
                        URL,
                        unlogged < 0 || step == unlogged ? "\"other\"" : line))
            .collect(joining());

    assertThat(traffic(log).json().path("drain").asString()).isEqualTo(drain);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "time,active_sessions|%s,%s",
        "Legacy sessions\\n\\nTime;Count;|%s;%s;",
        "Sessions\\tTimestamp|%2$s\\t\"%1$s\"",
        "|%s, %s.0"
      })
  void countsFromALogEngineProveADrain(String header, String row) {
    Function<IntFunction<String>, String> table =
        count ->
            (Objects.toString(header, "")
                    + "\n"
                    + IntStream.rangeClosed(0, 180)
                        .mapToObj(step ->
                            row.formatted(START.plusSeconds(600L * step), count.apply(step)))
                        .collect(joining("\n")))
                .translateEscapes();

    traffic(table.apply(step -> step < 9 ? "4" : "0")).exits(0);
    assertThat(
            traffic(table.apply(step -> step == 180 ? "3" : "0"))
                .exits(1)
                .json()
                .path("activeSessions")
                .asInt())
        .isEqualTo(3);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "time,count\\n2026-12-01 09:00:00,0|Line 2: '2026-12-01 09:00:00' is not a time with a"
            + " zone",
        "time;count\\n2026-12-01T09:00:00Z;1.234|is not one whole number",
        "time,count,sessions\\n2026-12-01T09:00:00Z,0,1|several columns",
        "GET https://mcp.example.com/mcp - Ok|wrangler tail --format json",
        "{\"level\":\"info\"}|holds no event",
        "{\"ClientRequestPath\":\"/mcp\"}|add EdgeStartTimestamp"
      })
  void whatCannotBeReadIsRefusedByName(String text, String cause) {
    assertThat(traffic(text.translateEscapes()).exits(2).err()).contains(cause);
  }

  @Test
  void anEventOverTheLimitIsRefused() {
    assertThat(
            traffic(drained().altered(event -> event.put("padding", "x".repeat(5 << 20))).text())
                .exits(2)
                .err())
        .contains("4 MiB");
  }

  private Operator.Result traffic(String log, String... more) {
    operator.input = log.getBytes(UTF_8);
    return operator.json("traffic -", (Object[]) more);
  }
}
