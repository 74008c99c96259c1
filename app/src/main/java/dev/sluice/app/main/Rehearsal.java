package dev.sluice.app.main;

import dev.sluice.app.World;
import dev.sluice.app.cli.Cli;
import dev.sluice.app.demo.Clients;
import dev.sluice.app.demo.DemoClock;
import dev.sluice.app.demo.server.DemoServer;
import dev.sluice.app.demo.server.DemoServer.Artifact;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.InstantSource;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;

/** Runs the common commands once, on loopback, so that the JVM can record its start-up cache. */
public final class Rehearsal {
  private Rehearsal() {}

  public static void main(String[] arguments) throws IOException {

    Path folder = Files.createTempDirectory("sluice-rehearsal");
    var silent = new PrintWriter(Writer.nullWriter());
    var world =
        new World(
            Map.of("SLUICE_DB", folder.resolve("sluice.db").toString(), "TOKEN", "rehearsal"),
            InstantSource.system(),
            InputStream.nullInputStream(),
            silent,
            World.system().err());
    try (var server = new DemoServer(Artifact.DUAL, world.clock());
        var clients = new Clients(server)) {
      String url = server.url().toString();
      Clients.live(Duration.ofHours(2), new DemoClock(Duration.ZERO), List.of(clients));
      String log = Files.writeString(folder.resolve("tail.json"), server.takeTail()).toString();
      Cli.run(world, "add", "rehearsal", url, "--tool", "get_status", "--token-env", "TOKEN");
      for (String format : List.of("text", "json")) {
        for (List<String> command :
            List.of(
                List.of("probe", url, "--tool", "get_status"),
                List.of("run", "rehearsal"),
                List.of("traffic", log),
                List.of("ingest", "rehearsal", log),
                List.of("status", "rehearsal"),
                List.of("status"))) {
          Cli.run(
              world,
              Stream.concat(command.stream(), Stream.of("--format", format))
                  .toArray(String[]::new));
        }
      }
      Files.writeString(
          folder.resolve("index.ts"),
          "import { McpAgent } from 'agents/mcp'; export class A extends McpAgent { init() {"
              + " this.setState({}); } }");
      Files.writeString(
          folder.resolve("package.json"), "{\"dependencies\": {\"agents\": \"^0.20.0\"}}");
      Files.writeString(
          folder.resolve("pnpm-lock.yaml"),
          "lockfileVersion: '9.0'\ndependencies: {agents: {specifier: ^0.20.0, version: 0.20.0}}");
      Files.writeString(folder.resolve("wrangler.toml"), "name = 'a'");
      Files.writeString(folder.resolve(".gitignore"), "*.log\n/build/");
      Files.createDirectory(folder.resolve(".git"));
      List.of("text", "json")
          .forEach(format -> Cli.run(world, "scan", folder.toString(), "--format", format));
      Files.writeString(
          folder.resolve("chat.ts"),
          "import { streamText } from 'ai'; const { usage } = streamText({ system: '' });");
      Cli.run(world, "scan", folder.toString(), "--playbook", "ai-sdk");
      Cli.run(
          world,
          "import",
          Files.writeString(folder.resolve("list.csv"), "name,url\nlisted," + url).toString());
      Cli.run(world, "history", "rehearsal");
      Cli.run(world, "backup", folder.resolve("copy.db").toString());

      Cli.run(world, "--help");
      Cli.run(world, "demo", "--headless", "--out", folder.resolve("record").toString());
      Cli.run(world, "verify", folder.resolve("record").toString());
    } finally {
      PathUtils.deleteDirectory(folder);
    }
  }
}
