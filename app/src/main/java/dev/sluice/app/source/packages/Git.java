package dev.sluice.app.source.packages;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.function.Predicate.not;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** Asks git about a tree. It changes nothing, and starts no helper that the repository names. */
public record Git(Path folder) {
  /** The top of the repository that a folder is in. */
  public static Optional<Git> around(Path folder) {
    return Stream.iterate(folder, Objects::nonNull, Path::getParent)
        .filter(above -> Files.exists(above.resolve(".git")))
        .findFirst()
        .map(Git::new);
  }

  public Optional<String> head() {
    return run("rev-parse", "--verify", "HEAD").map(String::strip);
  }

  /** The files at or below these paths that are changed or not tracked. */
  public Optional<List<String>> uncommitted(List<Path> paths, boolean ignoredToo) {
    return run(Stream.concat(
                Stream.of(
                    "status",
                    "--porcelain",
                    "-z",
                    "--no-renames",
                    "--ignore-submodules",
                    "--ignored=" + (ignoredToo ? "matching" : "no"),
                    "--untracked-files=all",
                    "--"),
                paths.stream().map(Path::toString))
            .toArray(String[]::new))
        .map(status ->
            Stream.of(status.split("\0"))
                .filter(line -> line.length() > 3)
                .map(line -> line.substring(3))
                .toList());
  }

  /** The newest commit that changed a line like this in one of these files. */
  Optional<String> lastChange(String line, List<Path> paths) {
    return run(Stream.concat(
                Stream.of(
                    "log",
                    "-1",
                    "--format=%H",
                    "--no-textconv",
                    "--no-show-signature",
                    "-G" + line,
                    "--"),
                paths.stream().map(Path::toString))
            .toArray(String[]::new))
        .map(String::strip)
        .filter(not(String::isEmpty));
  }

  /** A file as it was, if it was there. */
  Optional<String> show(String revision, Path file) {
    return run(
        "cat-file",
        "blob",
        revision + ":" + folder.relativize(file).toString().replace(File.separatorChar, '/'));
  }

  boolean shallow() {
    return run("rev-parse", "--is-shallow-repository")
        .filter(answer -> answer.startsWith("true"))
        .isPresent();
  }

  private Optional<String> run(String... arguments) {
    List<String> command =
        Stream.concat(
                Stream.of(
                    "git",
                    "--no-optional-locks",
                    "--literal-pathspecs",
                    "-c",
                    "core.fsmonitor=false",
                    "-C",
                    folder.toString()),
                Stream.of(arguments))
            .toList();
    try {
      var builder = new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.DISCARD);
      // A partial clone would otherwise go to the network for what it lacks.
      builder.environment().put("GIT_NO_LAZY_FETCH", "1");
      Process git = builder.start();
      String printed = new String(git.getInputStream().readAllBytes(), UTF_8);
      return git.onExit().join().exitValue() == 0 ? Optional.of(printed) : Optional.empty();
    } catch (IOException _) {
      // Without git, the checks that need it say that they cannot tell.
      return Optional.empty();
    }
  }
}
