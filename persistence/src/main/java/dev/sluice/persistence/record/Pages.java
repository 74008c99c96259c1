package dev.sluice.persistence.record;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.sluice.model.text.Words;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.apache.commons.io.IOUtils;

/** The files that say a record in words. */
final class Pages {
  static final String JSON = "record.json";
  static final String SCHEMA = "record.schema.json";
  static final List<String> NAMES =
      List.of(JSON, SCHEMA, "record.yaml", "record.html", "record.md");

  private Pages() {}

  static Map<String, byte[]> of(RecordView view) {
    var files = new TreeMap<String, byte[]>();
    // In JSON and in YAML's quotes, a spelled-out control character is the same string.
    Map.of(
            JSON,
            RecordJson.of(view).text(),
            SCHEMA,
            schema(),
            "record.yaml",
            RecordYaml.of(view),
            "record.html",
            new RecordHtml(view).text(),
            "record.md",
            RecordMarkdown.of(view))
        .forEach((name, text) ->
            files.put(name, Words.printable(text.replace("\r\n", "\n")).getBytes(UTF_8)));
    return files;
  }

  private static String schema() {
    try {
      return IOUtils.toString(requireNonNull(Pages.class.getResource(SCHEMA)), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
