package dev.sluice.app.support;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sluice.app.main.Main;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/**
 * The command line in a process of its own, for what a thread cannot show: kills, caps and locales.
 */
public record Child(Operator operator, List<String> wrapper, List<String> jvm) {
  public Child(Operator operator, String... jvm) {
    this(operator, List.of(), List.of(jvm));
  }

  public Child under(String... command) {
    return new Child(operator, List.of(command), jvm);
  }

  public Process start(String words, Object... more) throws IOException {
    Stream<String> java =
        Stream.of(
            Path.of(System.getProperty("java.home"), "bin", "java").toString(),
            "-XX:TieredStopAtLevel=1",
            "-XX:+UseSerialGC",
            "-XX:-UsePerfData",
            "--enable-native-access=ALL-UNNAMED",
            "-Dorg.sqlite.tmpdir=" + Files.createDirectories(operator.folder.resolve("tmp")),
            "-cp",
            System.getProperty("java.class.path"));
    var builder =
        new ProcessBuilder(
            Stream.of(
                    wrapper.stream(),
                    java,
                    jvm.stream(),
                    Stream.of(Main.class.getName()),
                    Stream.of(words.split(" ")),
                    Stream.of(more).map(String::valueOf))
                .flatMap(part -> part)
                .toList());
    builder.environment().putAll(operator.environment);
    return builder.start();
  }

  public Operator.Result run(String words, Object... more) throws IOException {
    return finish(start(words, more));
  }

  public static Operator.Result finish(Process process) throws IOException {
    String out = process.inputReader(UTF_8).readAllAsString();
    return new Operator.Result(
        process.onExit().join().exitValue(), out, process.errorReader(UTF_8).readAllAsString());
  }
}
