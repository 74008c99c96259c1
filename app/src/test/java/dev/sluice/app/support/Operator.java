package dev.sluice.app.support;

import static java.util.Comparator.comparing;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sluice.app.Sluice;
import dev.sluice.app.World;
import dev.sluice.app.cli.Cli;
import dev.sluice.app.demo.DemoClock;
import dev.sluice.app.wire.Json;
import dev.sluice.model.rollout.Status;
import dev.sluice.model.text.Words;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/**
 * Someone at a terminal, with a database and a clock of their own. Each command opens it afresh.
 */
public final class Operator {
  public static final String CANARY = "--tool=get_status";
  public static final String PARAM_TOOL = "--tool=find_order={\"region\":\"eu\"}";
  public static final String PINS =
      "pins.exact pins.peers pins.lockfile pins.committed pins.codemode pins.ai-major";

  public final Path folder;
  public final DemoClock clock = new DemoClock(Duration.ofDays(10));
  public final Map<String, String> environment = new HashMap<>();

  /** Everything that any command has printed. */
  public final StringWriter printed = new StringWriter();

  public byte[] input = new byte[0];

  /** What a command did. */
  public record Result(int code, String out, String err) {
    public JsonNode json() {
      return Json.MAPPER.readTree(out);
    }

    public Result exits(int expected) {
      assertThat(code).as("exit code, after:%n%s%s", out, err).isEqualTo(expected);
      return this;
    }

    public List<JsonNode> checks(String id) {
      return json()
          .path("checks")
          .valueStream()
          .filter(check -> check.path("id").asString().equals(id))
          .toList();
    }

    /** The worst of a check's results. */
    public JsonNode check(String id) {
      return Collections.min(
          checks(id),
          comparing(check -> Words.parse(Status.class, check.path("outcome").asString())));
    }

    public String outcome(String id) {
      return check(id).path("outcome").asString();
    }

    public String summary(String id) {
      return check(id).path("summary").asString();
    }

    public List<String> tests() {
      return json()
          .path("acceptance")
          .valueStream()
          .map(test -> test.path("outcome").asString())
          .toList();
    }

    /** Each required check that failed, as "id on lane". */
    public List<String> failures() {
      return json()
          .path("checks")
          .valueStream()
          .filter(check ->
              check.path("required").asBoolean()
                  && check.path("outcome").asString().equals("failed"))
          .map(check ->
              check.path("id").asString() + " on " + check.path("lane").asString("endpoint"))
          .distinct()
          .toList();
    }

    /** Each listed endpoint, as "name standing". */
    public List<String> standings() {
      return json()
          .path("endpoints")
          .valueStream()
          .map(endpoint ->
              endpoint.path("name").asString() + " " + endpoint.path("standing").asString())
          .toList();
    }

    public List<String> blockers() {
      return json()
          .path("blockers")
          .valueStream()
          .map(blocker -> blocker.path("id").asString() + " " + blocker.path("outcome").asString())
          .toList();
    }
  }

  public Operator(Path folder) {
    this.folder = folder;
    environment.put("SLUICE_DB", database().toString());
    environment.put("PATH", System.getenv("PATH"));
  }

  public Path database() {
    return folder.resolve("sluice.db");
  }

  public World world(Writer out, Writer err) {
    return new World(
        environment,
        clock,
        new ByteArrayInputStream(input),
        new PrintWriter(out),
        new PrintWriter(err, true));
  }

  public Sluice open() {
    return Sluice.open(database(), world(Writer.nullWriter(), Writer.nullWriter()), "");
  }

  /** The first argument is split at spaces, and the rest are passed whole. */
  public Result run(String words, Object... more) {
    var out = new StringWriter();
    var err = new StringWriter();
    int code =
        Cli.run(
            world(out, err),
            Stream.concat(Stream.of(words.split(" ")), Stream.of(more).map(String::valueOf))
                .toArray(String[]::new));
    printed.append(out.toString()).append(err.toString());
    return new Result(code, out.toString(), err.toString());
  }

  public Result ok(String words, Object... more) {
    return run(words, more).exits(0);
  }

  public Result json(String words, Object... more) {
    return run(words + " --format json", more);
  }

  public void attest(String name, String checks, String... more) {
    ok("attest " + name + " " + checks + " --by Operator --note Seen", (Object[]) more);
  }

  /** Stages 1 and 2, with no source at hand. */
  public void prepare(String name, String lane) {
    run("run " + name);
    attest(name, "inventory.complete");
    ok("lane " + name + " " + lane + " --reason Chosen");
    ok("rollback-target " + name + " --artifact v1 --routes /mcp");
    ok("advance " + name);
    attest(name, PINS);
    ok("advance " + name);
  }

  /** Stages 3 to 5, and all that gate 6a needs but its signature. */
  public void reachPromotion(String name) {
    ok("run " + name);
    ok("advance " + name);
    ok("advance " + name);
    attest(name, "client.stored-session client.lost-work recovery.restart");
    ok("advance " + name);
    attest(name, "rollback.drill canary.no-worse");
  }

  public Path write(String name, String text) {
    try {
      Files.createDirectories(folder.resolve(name).getParent());
      return Files.writeString(folder.resolve(name), text);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public Path export(String name) throws IOException {
    Path out = Files.createTempDirectory(folder, "record");
    ok("export " + name + " --out", out);
    return out;
  }

  public JsonNode record(String name) throws IOException {
    return Json.MAPPER.readTree(export(name).resolve("record.json"));
  }

  /** Every byte under the folder, and all that was printed. */
  public String everything() throws IOException {
    var all = new StringBuilder(printed.toString());
    try (Stream<Path> files = Files.walk(folder)) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        all.append(Files.readString(file, StandardCharsets.ISO_8859_1));
      }
    }
    return all.toString();
  }
}
