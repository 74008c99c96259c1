package dev.sluice.app.support;

import dev.sluice.app.interop.ProvingGround;
import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Stream;

/** A source tree under git, with one Worker on agents 0.20.1. */
public final class Repository {
  public static final String PEERS =
      "\"peerDependencies\": {\"@modelcontextprotocol/sdk\": \"1.30.0\","
          + " \"@modelcontextprotocol/server\": \"2.0.0\"}, \"peerDependenciesMeta\":"
          + " {\"@modelcontextprotocol/sdk\": {\"optional\": true}}";

  public final Path folder;

  public Repository(Path folder) {
    this.folder = folder;
    write("src/index.ts", "export default {};\n");
    git("init", "-q");
  }

  /** A manifest and an npm lockfile that agree. */
  public Repository npm(String agents, String server, String ai) {
    String declared =
        "\"dependencies\": {\"agents\": \"%s\", \"@modelcontextprotocol/server\": \"%s\", \"ai\": \"%s\"}"
            .formatted(agents, server, ai);
    write("package.json", ("{" + declared + "}").replace(", ", ",\n"));
    return write(
        "package-lock.json",
        """
        {"lockfileVersion": 3, "packages": {"": {%s}, "node_modules/agents": {"version": "%s", %s},
         "node_modules/@modelcontextprotocol/server": {"version": "%s"}, "node_modules/ai": {"version": "%s"}}}
        """
            .formatted(declared, agents.replace("^", ""), PEERS, server, ai));
  }

  public Repository write(String name, String text) {
    new Operator(folder).write(name, text);
    return this;
  }

  public Repository commit() {
    git("add", "-A");
    git(
        "-c",
        "user.name=Test",
        "-c",
        "user.email=test@example.com",
        "-c",
        "commit.gpgsign=false",
        "commit",
        "-qm",
        "Change");
    return this;
  }

  private void git(String... arguments) {
    try {
      ProvingGround.exec(
          folder, Stream.concat(Stream.of("git"), Stream.of(arguments)).toArray(String[]::new));
    } catch (IOException | InterruptedException e) {
      throw new AssertionError(e);
    }
  }
}
