package dev.sluice.app.files;

import static java.util.Comparator.comparingLong;

import dev.sluice.model.BadInput;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.dataformat.csv.CsvMapper;
import tools.jackson.dataformat.csv.CsvReadFeature;
import tools.jackson.dataformat.csv.CsvSchema;

/** Rows of separated values, as spreadsheets and query tools export them. */
public final class Table {
  private static final CsvMapper CSV =
      CsvMapper.builder().enable(CsvReadFeature.TRIM_SPACES).build();

  /** One row that holds something, with the line that it starts on. */
  public record Line(int number, List<String> cells) {
    public String cell(int column) {
      return column >= 0 && column < cells.size() ? cells.get(column) : "";
    }
  }

  private Table() {}

  /** The separator is the one that most of the first lines hold, outside quotes. */
  public static List<Line> read(String text, String name) {
    List<String> sample =
        text.lines().limit(50).map(line -> line.replaceAll("\"[^\"]*\"", "")).toList();
    char separator =
        Collections.max(
            List.of('\t', ';', ',', '|'),
            comparingLong(
                candidate -> sample.stream().filter(line -> line.indexOf(candidate) >= 0).count()));
    var lines = new ArrayList<Line>();
    try (JsonParser parser =
        CSV.reader(CsvSchema.emptySchema().withColumnSeparator(separator)).createParser(text)) {
      while (parser.nextToken() == JsonToken.START_ARRAY) {
        var cells = new ArrayList<String>();
        int number = 0;
        while (parser.nextToken() != JsonToken.END_ARRAY) {
          number = cells.isEmpty() ? parser.currentTokenLocation().getLineNr() : number;
          cells.add(parser.getString().replace('\u00a0', ' ').strip());
        }
        if (!cells.stream().allMatch(String::isEmpty)) {
          lines.add(new Line(number, cells));
        }
      }
    } catch (JacksonException e) {
      throw new BadInput(
          "%s, line %d: %s."
              .formatted(
                  name, lines.isEmpty() ? 1 : lines.getLast().number() + 1, e.getOriginalMessage()),
          e);
    }
    return lines;
  }
}
