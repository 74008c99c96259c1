package dev.sluice.persistence.record;

import static java.util.function.Predicate.not;
import static java.util.stream.Collectors.joining;

import dev.sluice.model.rollout.Summary;
import dev.sluice.persistence.journal.StoredJson;
import java.util.Map;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.dataformat.yaml.YAMLMapper;
import tools.jackson.dataformat.yaml.YAMLWriteFeature;

/** {@code record.yaml}. Every string is quoted, so that "0.20" and "no" stay text. */
final class RecordYaml {
  private static final YAMLMapper YAML =
      YAMLMapper.builder()
          .disable(YAMLWriteFeature.WRITE_DOC_START_MARKER, YAMLWriteFeature.SPLIT_LINES)
          .enable(YAMLWriteFeature.INDENT_ARRAYS_WITH_INDICATOR)
          .build();

  private RecordYaml() {}

  static String of(RecordView view) {
    JsonNode tree =
        StoredJson.MAPPER.valueToTree(Map.of(Summary.of(view.assessment()).root(), view.summary()));
    return Stream.of(
                view.imprint().notice(),
                view.signed() ? "" : "DRAFT: nobody has signed this record.")
            .filter(not(String::isEmpty))
            .map(line -> "# " + line + "\n")
            .collect(joining())
        + YAML.writeValueAsString(tree);
  }
}
