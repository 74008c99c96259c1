package dev.sluice.app.wrangler;

import static java.util.Objects.requireNonNullElse;

import dev.sluice.app.wire.Redactor;
import dev.sluice.model.BadInput;
import dev.sluice.model.endpoint.Endpoint;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** Starts the project's own Wrangler, or a command that the operator gives in its place. */
public final class Wrangler {
  private Wrangler() {}

  /**
   * With an empty command, it is Wrangler with these arguments. Nothing is ever downloaded for it.
   */
  static ProcessBuilder command(
      Endpoint endpoint, Map<String, String> environment, String typed, String... arguments) {
    Optional<Path> folder =
        Optional.ofNullable(endpoint.source())
            .map(source ->
                Path.of(source.folder()).resolve(requireNonNullElse(source.manifest(), "")))
            .map(path -> Files.isDirectory(path) ? path : path.getParent());
    boolean windows = File.separatorChar == '\\';
    ProcessBuilder builder;
    if (typed.isBlank()) {
      Path own =
          folder.stream()
              .flatMap(start -> Stream.iterate(start, Objects::nonNull, Path::getParent))
              .map(above -> above.resolve("node_modules/.bin/wrangler" + (windows ? ".cmd" : "")))
              .filter(Files::isExecutable)
              .findFirst()
              .orElseThrow(() ->
                  new BadInput(
                      folder
                              .map(path ->
                                  "Wrangler is not installed in "
                                      + path
                                      + ". Install the project's packages")
                              .orElse(
                                  "The endpoint has no source in which to find Wrangler. Give it"
                                      + " one")
                          + ", or give the command to run."));
      builder =
          new ProcessBuilder(
              Stream.concat(Stream.of(own.toString()), Stream.of(arguments)).toList());
    } else {
      builder =
          windows ? new ProcessBuilder("cmd", "/c", typed) : new ProcessBuilder("sh", "-c", typed);
    }
    folder.filter(Files::isDirectory).ifPresent(path -> builder.directory(path.toFile()));
    builder.environment().putAll(environment);
    // Wrangler would otherwise report usage, and write every raw event to a debug log on disk.
    builder
        .environment()
        .putAll(
            Map.of(
                "WRANGLER_SEND_METRICS",
                "false",
                "WRANGLER_SEND_ERROR_REPORTS",
                "false",
                "WRANGLER_HIDE_BANNER",
                "true",
                "WRANGLER_WRITE_LOGS",
                "false",
                "NO_COLOR",
                "1"));
    return builder;
  }

  static Process start(ProcessBuilder command) {
    try {
      return command.start();
    } catch (IOException e) {
      throw new BadInput("The command cannot be started: " + e.getMessage(), e);
    }
  }

  /**
   * Wrangler removes its tail from the account only if it is asked to end, so it is asked first.
   */
  static void end(Process process) {
    List<ProcessHandle> family =
        Stream.concat(process.descendants(), Stream.of(process.toHandle())).toList();
    family.forEach(ProcessHandle::destroy);
    CompletableFuture.allOf(
            family.stream().map(ProcessHandle::onExit).toArray(CompletableFuture[]::new))
        .completeOnTimeout(null, 2, TimeUnit.SECONDS)
        .join();
    family.forEach(ProcessHandle::destroyForcibly);
  }

  /** The end of what a command said on standard error, fit to show. */
  static String complaint(String said) {
    return new Redactor()
        .excerpt(
            said.substring(Math.max(0, said.length() - 2000)).strip().replaceAll("\\s+", " "), 400);
  }
}
