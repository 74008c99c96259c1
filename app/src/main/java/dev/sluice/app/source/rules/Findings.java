package dev.sluice.app.source.rules;

import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.joining;

import dev.sluice.app.source.syntax.Syntax;
import dev.sluice.app.wire.Redactor;
import dev.sluice.model.inventory.Finding;
import dev.sluice.model.inventory.Usage;
import dev.sluice.model.text.Words;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Turns what the rules matched into findings that outlive a moved line. */
public final class Findings {
  private static final int CONTEXT_LINES = 2;
  private static final Pattern TOKEN_LIKE =
      Pattern.compile(
          "(?<=[\"'`])(?=[\\w+=.-]*\\d)(?=[\\w+=.-]*[A-Za-z])[\\w+=.-]{20,}+(?=[\"'`])");

  private Findings() {}

  public static List<Finding> of(Stream<Hit> hits, Function<Path, String> name) {
    var findings = new ArrayList<Finding>();
    var places = new HashSet<List<Object>>();
    var copies = new HashMap<List<Object>, Integer>();
    for (Hit hit :
        hits.sorted(
                comparing((Hit one) -> name.apply(one.at().file().path()))
                    .thenComparingInt(one -> one.at().start())
                    .thenComparing(Hit::kind)
                    .thenComparing(Hit::warning))
            .toList()) {
      String file = name.apply(hit.at().file().path());
      int line = hit.at().line();
      if (!places.add(
          List.of(
              hit.kind(),
              file,
              line,
              hit.kind().impact().labels().contains(Usage.REQUIRED) ? "" : hit.warning()))) {
        continue;
      }
      List<String> lines = List.of(hit.at().file().text().split("\r?\n", -1));
      String holder =
          hit.at()
              .ancestors()
              .filter(above -> above.isFunction() || above.isClass())
              .map(Syntax::declaredName)
              .collect(joining(" "));
      // Without what a formatter changes.
      List<Object> identity =
          List.of(
              hit.kind(),
              file,
              holder,
              (lines.get(line - 1) + hit.extent()).replaceAll("[\\s;,'\"`]", ""));
      findings.add(
          new Finding(
              Finding.idOf(List.of(identity, copies.merge(identity, 1, Integer::sum))),
              hit.kind(),
              file,
              line,
              excerpt(lines, line),
              hit.warning()));
    }
    return findings;
  }

  /** The line, marked, between its neighbours. It is stored, so what looks like a key is hidden. */
  private static String excerpt(List<String> lines, int line) {
    String code =
        IntStream.rangeClosed(
                Math.max(1, line - CONTEXT_LINES), Math.min(lines.size(), line + CONTEXT_LINES))
            .mapToObj(number -> lines.get(number - 1).replace("\t", "  "))
            .collect(joining("\n"))
            .stripIndent();
    List<String> shown =
        TOKEN_LIKE
            .matcher(new Redactor().redact(code))
            .replaceAll(Redactor.HIDDEN)
            .lines()
            .toList();
    int marked = Math.min(CONTEXT_LINES, line - 1);
    return IntStream.range(0, shown.size())
        .mapToObj(index ->
            ((index == marked ? "> " : "  ") + Words.shorten(shown.get(index), 160))
                .stripTrailing())
        .collect(joining("\n"));
  }
}
