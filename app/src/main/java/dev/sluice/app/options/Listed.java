package dev.sluice.app.options;

import static java.util.Objects.requireNonNullElse;
import static java.util.function.Predicate.not;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toCollection;

import dev.sluice.app.files.Table;
import dev.sluice.app.files.Table.Line;
import dev.sluice.model.BadInput;
import dev.sluice.model.usecase.EndpointList;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.api.lowlevel.Compose;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;
import org.snakeyaml.engine.v2.nodes.MappingNode;
import org.snakeyaml.engine.v2.nodes.Node;
import org.snakeyaml.engine.v2.nodes.NodeTuple;
import org.snakeyaml.engine.v2.nodes.ScalarNode;
import org.snakeyaml.engine.v2.nodes.SequenceNode;
import org.snakeyaml.engine.v2.nodes.Tag;

/** One endpoint as a table or a YAML file lists it: its headings, each with its text. */
record Listed(int line, List<Map.Entry<String, String>> cells) {
  /** A title may stand above the header, which is the first row that the test accepts. */
  static List<Listed> inTable(String text, Predicate<List<String>> isHeader) {
    List<Line> lines =
        Table.read(text, "The table").stream()
            .dropWhile(line -> !isHeader.test(line.cells()))
            .toList();
    if (lines.isEmpty()) {
      throw new BadInput("No row is a header. One must name the columns, such as name and url.");
    }
    List<String> header = lines.getFirst().cells();
    return lines.stream()
        .filter(line -> !line.cells().equals(header))
        .map(line ->
            EndpointList.onLine(
                line.number(),
                () -> {
                  if (line.cells().stream().skip(header.size()).anyMatch(not(String::isEmpty))) {
                    throw new BadInput(
                        "It has more cells than the header. Quote a cell that holds the"
                            + " separator.");
                  }
                  return new Listed(
                      line.number(),
                      IntStream.range(0, header.size())
                          .mapToObj(column -> Map.entry(header.get(column), line.cell(column)))
                          .toList());
                }))
        .toList();
  }

  /**
   * Each document is a list of endpoints or a map of them by name, alone or under {@code
   * endpoints}.
   */
  static List<Listed> inYaml(String text) {
    var listings = new ArrayList<Listed>();
    try {
      new Compose(LoadSettings.builder().setMaxAliasesForCollections(100_000).build())
          .composeAllFromString(text)
          .forEach(document -> {
            Node all =
                pairs(document).stream()
                    .filter(pair -> key(pair).equalsIgnoreCase("endpoints"))
                    .map(NodeTuple::getValueNode)
                    .findFirst()
                    .orElse(document);
            if (all instanceof SequenceNode list) {
              list.getValue().stream()
                  .filter(item -> !item.getTag().equals(Tag.NULL))
                  .forEach(item -> listings.add(of(item, line(item), List.of())));
            } else if (pairs(all).stream()
                .allMatch(pair -> pair.getValueNode() instanceof MappingNode)) {
              pairs(all)
                  .forEach(pair ->
                      listings.add(
                          of(
                              pair.getValueNode(),
                              line(pair.getKeyNode()),
                              List.of(Map.entry("name", key(pair))))));
            } else {
              listings.add(of(all, line(all), List.of()));
            }
          });
    } catch (MarkedYamlEngineException e) {
      // Its own message quotes the file, which may hold a secret.
      throw new BadInput(
          "Line %d is not YAML: %s."
              .formatted(
                  e.getProblemMark().map(mark -> mark.getLine() + 1).orElse(1), e.getProblem()),
          e);
    } catch (YamlEngineException | StackOverflowError e) {
      throw new BadInput(
          "It is not YAML that Sluice can read: %s"
              .formatted(requireNonNullElse(e.getMessage(), "it is nested too deeply.")),
          e);
    }
    return listings;
  }

  private static Listed of(Node item, int line, List<Map.Entry<String, String>> named) {
    return EndpointList.onLine(
        line,
        () -> {
          Stream<Map.Entry<String, String>> own =
              item instanceof MappingNode
                  ? pairs(item).stream()
                      .map(pair -> Map.entry(key(pair), text(pair.getValueNode())))
                  : Stream.of(Map.entry("url", text(item)));
          return new Listed(line, Stream.concat(named.stream(), own).toList());
        });
  }

  /** A mapping's own pairs, and then those that it merges in and does not override. */
  private static List<NodeTuple> pairs(Node node) {
    List<NodeTuple> all =
        node instanceof MappingNode mapping && !mapping.isRecursive()
            ? mapping.getValue()
            : List.of();
    var pairs =
        all.stream().filter(pair -> !key(pair).equals("<<")).collect(toCollection(ArrayList::new));
    all.stream()
        .filter(pair -> key(pair).equals("<<"))
        .flatMap(pair -> items(pair.getValueNode()))
        .flatMap(base -> pairs(base).stream())
        .filter(merged -> pairs.stream().noneMatch(own -> key(own).equals(key(merged))))
        .forEachOrdered(pairs::add);
    return pairs;
  }

  /** A list gives a line for each item, and a map a line of KEY=VALUE for each pair. */
  private static String text(Node value) {
    return items(value)
        .flatMap(item ->
            item instanceof MappingNode
                ? pairs(item).stream().map(pair -> key(pair) + "=" + scalar(pair.getValueNode()))
                : Stream.of(scalar(item)))
        .collect(joining("\n"));
  }

  private static Stream<Node> items(Node value) {
    return value instanceof SequenceNode list ? list.getValue().stream() : Stream.of(value);
  }

  private static String scalar(Node node) {
    if (node instanceof ScalarNode scalar) {
      return scalar.getTag().equals(Tag.NULL) || scalar.getValue().equals("~")
          ? ""
          : scalar.getValue().strip();
    }
    throw new BadInput(
        "The value on line %d is nested. Write it as text, as it would be typed after its option."
            .formatted(line(node)));
  }

  private static String key(NodeTuple pair) {
    return scalar(pair.getKeyNode());
  }

  private static int line(Node node) {
    return node.getStartMark().map(mark -> mark.getLine() + 1).orElse(1);
  }
}
