package dev.sluice.app.support;

import java.nio.file.Path;

/** A chat agent's source and stored histories. */
public final class ChatProject {
  public static final String BOTH = "^6.0.0 || ^7.0.0";
  public static final String USER =
      "{\"id\":\"u\",\"role\":\"user\",\"parts\":[{\"type\":\"text\",\"text\":\"PRIVATE\"}]}";
  public static final String CALL =
      "{\"type\":\"tool-find\",\"toolCallId\":\"c\",\"state\":\"output-available\",\"input\":{}}";
  public static final String TEXT = "{\"type\":\"text\",\"text\":\"PRIVATE\",\"state\":\"done\"}";
  public static final String STATED =
      "behaviour.prepare-step behaviour.streams behaviour.telemetry behaviour.usage"
          + " behaviour.one-change";

  public final Path source;
  public final Path histories;
  private final Operator files;

  public ChatProject(Path folder) {
    files = new Operator(folder);
    source = files.write("chat/wrangler.toml", "name = 'chat'").getParent();
    histories = history("reconnected", USER, assistant("a", CALL, TEXT)).getParent();
    history("other", USER);
    packages("^6.0.0", "6.0.1", BOTH);
    code("prepareStep: () => ({})");
  }

  public static String assistant(String id, String... parts) {
    return "{\"id\":\"%s\",\"role\":\"assistant\",\"parts\":[%s]}"
        .formatted(id, String.join(",", parts));
  }

  public Path history(String name, String... entries) {
    return files.write("histories/" + name + ".json", "[" + String.join(",", entries) + "]");
  }

  public void code(String options) {
    files.write(
        "chat/index.ts", "import { streamText } from 'ai';\nstreamText({\n" + options + "\n});\n");
  }

  public void packages(String declared, String locked, String accepted) {
    String dependencies =
        "\"dependencies\": {\"@cloudflare/ai-chat\": \"0.10.2\", \"ai\": \"%s\"}"
            .formatted(declared);
    files.write("chat/package.json", "{" + dependencies + "}");
    files.write(
        "chat/package-lock.json",
        """
        {"lockfileVersion": 3, "packages": {"": {%s}, "node_modules/ai": {"version": "%s"},
          "node_modules/@cloudflare/ai-chat": {"version": "0.10.2", "peerDependencies": {"ai": "%s"}}}}
        """
            .formatted(dependencies, locked, accepted));
  }
}
