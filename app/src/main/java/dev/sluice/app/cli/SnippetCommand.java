package dev.sluice.app.cli;

import dev.sluice.app.logs.Snippet;
import dev.sluice.model.text.Words;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@SuppressWarnings("NullAway.Init") // picocli fills the fields.
@Command(
    name = "snippet",
    description = "Print the configuration that makes a server write Sluice's one-line event.")
final class SnippetCommand extends Verb {
  @Parameters(paramLabel = "SERVER", description = "worker or nginx.")
  String server;

  @Override
  int run() {
    String text = Words.parse(Snippet.class, server).text();
    print(() -> text, () -> Map.of("snippet", text));
    return ExitCode.OK;
  }
}
