package dev.sluice.app.source.packages;

import static java.util.function.Predicate.not;

import dev.sluice.app.wire.Json;
import dev.sluice.model.evidence.Evidence;
import dev.sluice.model.evidence.Outcome;
import dev.sluice.model.playbook.AiSdkChecks;
import dev.sluice.model.text.Words;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What a manifest says of the Node version and the module system that its code runs under. */
public record Runtimes(Manifest manifest, Path boundary, boolean worker) {
  private static final int NODE = 22;
  private static final List<String> BUNDLERS =
      List.of("vite", "next", "esbuild", "webpack", "nuxt", "astro", "@sveltejs/kit");

  public Evidence node() {
    String check = AiSdkChecks.NODE.id();
    var named = new LinkedHashMap<String, String>();
    for (Path folder : Installation.upTo(boundary, manifest.folder()).toList()) {
      for (String file : List.of("package.json", ".nvmrc", ".node-version")) {
        if (Files.isRegularFile(folder.resolve(file), LinkOption.NOFOLLOW_LINKS)) {
          versionIn(folder.resolve(file)).ifPresent(version -> named.putIfAbsent(file, version));
        }
      }
    }
    List<String> early =
        named.entrySet().stream()
            .filter(file ->
                IntStream.range(0, NODE).anyMatch(major -> AiPins.allows(file.getValue(), major)))
            .map(file -> "%s allows Node %s".formatted(file.getKey(), file.getValue()))
            .toList();
    if (!early.isEmpty()) {
      return Evidence.of(check, Outcome.FAILED, String.join("; ", early) + ".");
    }
    if (named.isEmpty()) {
      return worker
          ? Evidence.of(check, Outcome.NOT_APPLICABLE, "It is a Worker, and names no Node version.")
          : Evidence.of(
              check,
              Outcome.INCONCLUSIVE,
              "Neither engines nor a version file names a Node version.");
    }
    String all = String.join(", ", named.values());
    return named.values().stream().allMatch(version -> version.matches("\\W*\\d.*"))
        ? Evidence.of(check, Outcome.PASSED, "Node is held to " + all + ".")
        : Evidence.of(
            check, Outcome.INCONCLUSIVE, "Node is given by a name, not a number: " + all + ".");
  }

  public Evidence modules() {
    String check = AiSdkChecks.ESM.id();
    if (Json.text(manifest.json().path("type")).equals("module")) {
      return Evidence.of(check, Outcome.PASSED, "The package is of type module.");
    }
    return worker || BUNDLERS.stream().anyMatch(bundler -> manifest.declared(bundler).isPresent())
        ? Evidence.of(check, Outcome.PASSED, "A bundler loads the package's imports.")
        : Evidence.of(
            check,
            Outcome.INCONCLUSIVE,
            "The package is not of type module, so its imports may be compiled to require.");
  }

  private static Optional<String> versionIn(Path file) {
    Stream<String> given =
        file.endsWith("package.json")
            ? Stream.of("/engines/node", "/volta/node")
                .map(Documents.read(file)::at)
                .map(Json::text)
            : Documents.text(file)
                .lines()
                .map(line -> line.replaceFirst("#.*", "").strip().replaceFirst("^v", ""));
    return given
        .filter(not(String::isEmpty))
        .map(version -> Words.shorten(version, 40))
        .findFirst();
  }
}
