package dev.sluice.app.options;

import static java.util.Objects.requireNonNull;
import static java.util.function.Predicate.not;
import static java.util.stream.Collectors.toMap;

import dev.sluice.app.files.SavedText;
import dev.sluice.model.BadInput;
import dev.sluice.model.endpoint.Urls;
import dev.sluice.model.playbook.McpMigration;
import dev.sluice.model.playbook.Playbooks;
import dev.sluice.model.text.Words;
import dev.sluice.model.usecase.EndpointList;
import java.net.URI;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParameterException;

/**
 * Reads a list of endpoints. Its columns are the options of {@code sluice add}, which also parse
 * them.
 */
public final class EndpointFile {
  private static final int LIMIT_MIB = 2;
  private static final Set<String> ARGUMENTS = Set.of("name", "url", "playbook");
  private static final Map<String, String> SYNONYMS =
      Map.of(
          "mcpurl",
          "url",
          "endpointurl",
          "url",
          "endpointname",
          "name",
          "endpoint",
          "name",
          "env",
          "environment",
          "canary",
          "tool",
          "canarytool",
          "tool");

  private final Path folder;
  private final EndpointOptions options = new EndpointOptions();
  private final CommandLine parser = Converters.register(new CommandLine(options));
  private final Map<String, OptionSpec> byHeading =
      parser.getCommandSpec().options().stream()
          .collect(toMap(option -> letters(option.longestName()), option -> option));
  private final Set<String> ignored = new LinkedHashSet<>();

  private EndpointFile(Path folder) {
    this.folder = folder;
  }

  public static EndpointList read(Path file) {
    String text = SavedText.read(file, LIMIT_MIB);
    if (text.contains("\0") || text.contains("\uFFFD")) {
      throw new BadInput(
          "%s, line %d, is not UTF-8 text. Save the file as CSV UTF-8, or as YAML."
              .formatted(
                  file,
                  text.lines()
                          .takeWhile(line -> !line.contains("\0") && !line.contains("\uFFFD"))
                          .count()
                      + 1));
    }
    var reader = new EndpointFile(requireNonNull(file.toAbsolutePath().getParent()));
    List<Listed> listings =
        file.toString().matches("(?is).*\\.(ya?ml|json)")
            ? Listed.inYaml(text)
            : Listed.inTable(
                text,
                row ->
                    row.stream().map(reader::setting).anyMatch(Set.of("url", "source")::contains));
    if (listings.isEmpty()) {
      throw new BadInput(file + " lists no endpoint.");
    }
    return new EndpointList(
        listings.stream()
            .map(listing -> EndpointList.onLine(listing.line(), () -> reader.line(listing)))
            .toList(),
        List.copyOf(reader.ignored));
  }

  private EndpointList.Line line(Listed listing) {
    var settings = new LinkedHashMap<String, String>();
    for (Map.Entry<String, String> cell :
        listing.cells().stream().filter(cell -> !cell.getValue().isEmpty()).toList()) {
      String setting = setting(cell.getKey());
      if (setting.isEmpty()) {
        ignored.add(
            cell.getKey().isEmpty()
                ? "a column with no heading"
                : Words.shorten(cell.getKey(), 40));
      } else if (!settings.computeIfAbsent(setting, _ -> cell.getValue()).equals(cell.getValue())) {
        throw new BadInput("It gives %s twice.".formatted(cell.getKey()));
      }
    }
    try {
      parser.parseArgs(
          settings.entrySet().stream()
              .flatMap(setting -> arguments(setting.getKey(), setting.getValue()))
              .toArray(String[]::new));
    } catch (ParameterException e) {
      throw new BadInput(
          String.valueOf(e.getMessage())
              .replaceFirst("^Invalid value for option '--([^']*)'[^:]*:", "Its $1:"),
          e);
    }
    Optional<URI> url = Optional.ofNullable(settings.get("url")).map(Urls::endpoint);
    String name = settings.getOrDefault("name", url.map(Urls::suggestedName).orElse(""));
    return new EndpointList.Line(
        listing.line(),
        options.fresh(name, url.orElse(null)),
        Playbooks.named(settings.getOrDefault("playbook", McpMigration.PLAYBOOK.id())));
  }

  private Stream<String> arguments(String setting, String text) {
    OptionSpec option = byHeading.get(setting);
    if (option == null) {
      return Stream.empty();
    }
    if (option.typeInfo().isBoolean()) {
      if (!text.matches("(?i)true|yes|y|on|x|1|false|no|n|off|0")) {
        throw new BadInput(
            "Its %s is '%s'. Write yes or no."
                .formatted(option.longestName().substring(2), Words.shorten(text, 40)));
      }
      return text.matches("(?i)true|yes|y|on|x|1")
          ? Stream.of(option.longestName())
          : Stream.empty();
    }
    // A tool's arguments are JSON, which has spaces and commas of its own.
    Stream<String> values =
        !option.isMultiValue()
            ? Stream.of(text)
            : text.contains("{") ? text.lines() : Stream.of(text.split("[\\s,;]+"));
    return values
        .filter(not(String::isBlank))
        .map(value ->
            option.longestName()
                + "="
                + (option.type() == Path.class ? folder.resolve(value) : value));
  }

  /** The setting that a heading names, in any letter case and in the plural too. Empty for none. */
  private String setting(String heading) {
    return Stream.of(letters(heading), letters(heading).replaceFirst("s$", ""))
        .map(word -> SYNONYMS.getOrDefault(word, word))
        .filter(word -> ARGUMENTS.contains(word) || byHeading.containsKey(word))
        .findFirst()
        .orElse("");
  }

  private static String letters(String heading) {
    return heading.toLowerCase(Locale.ROOT).replaceAll("[^\\p{L}\\d]", "");
  }
}
