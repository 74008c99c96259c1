package dev.sluice.app.source.packages;

import dev.sluice.app.files.SavedText;
import dev.sluice.model.BadInput;
import dev.sluice.model.text.Words;
import java.nio.file.Path;
import java.util.Map;
import java.util.regex.Pattern;
import org.snakeyaml.engine.v2.api.Load;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.constructor.ConstructYamlNull;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;
import org.snakeyaml.engine.v2.nodes.Tag;
import org.snakeyaml.engine.v2.schema.FailsafeSchema;
import tools.jackson.core.JacksonException;
import tools.jackson.core.json.JsonReadFeature;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.MissingNode;
import tools.jackson.dataformat.toml.TomlMapper;

/** Package and Wrangler files as trees. Numbers are never needed, so a version stays as written. */
public final class Documents {
  private static final int LIMIT_MIB = 64;
  private static final Pattern MERGE_MARKER = Pattern.compile("(?m)^(<{7}|>{7}) ");

  private static final JsonMapper JSONC =
      JsonMapper.builder()
          .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS, JsonReadFeature.ALLOW_TRAILING_COMMA)
          .build();

  private Documents() {}

  /** Anything wrong with the file is a {@link BadInput} that names it and the cause. */
  public static JsonNode read(Path file) {
    return read(file, text(file));
  }

  /** The file's name says which format the text is in. */
  static JsonNode read(Path file, String text) {
    String name = String.valueOf(file.getFileName());
    try {
      if (name.endsWith(".toml")) {
        return new TomlMapper().readTree(text);
      }
      return name.endsWith(".yaml") || name.endsWith(".yml") || name.equals("yarn.lock")
          ? yaml(text)
          : JSONC.readTree(text);
    } catch (JacksonException e) {
      throw new BadInput(
          "%s does not parse%s: %s"
              .formatted(
                  name,
                  e.getLocation() == null ? "" : " at line " + e.getLocation().getLineNr(),
                  Words.shorten(e.getOriginalMessage().lines().findFirst().orElse(""), 120)),
          e);
    } catch (YamlEngineException e) {
      throw new BadInput(
          "%s does not parse: %s"
              .formatted(
                  name, Words.shorten(String.valueOf(e.getMessage()).replaceAll("\\s+", " "), 160)),
          e);
    }
  }

  static String text(Path file) {
    String text = SavedText.read(file, LIMIT_MIB);
    if (text.contains("<<<<<<< ") && MERGE_MARKER.matcher(text).find()) {
      throw new BadInput(
          file.getFileName()
              + " holds merge markers. Resolve the conflict, or have the package manager write it"
              + " again.");
    }
    return text;
  }

  /**
   * The failsafe schema keeps 0.20 a string, and the engine resolves aliases, as Jackson does not.
   */
  private static JsonNode yaml(String text) {
    Object loaded =
        new Load(
                LoadSettings.builder()
                    .setSchema(new FailsafeSchema())
                    // That schema finds empty values and documents, but cannot build them.
                    .setTagConstructors(Map.of(Tag.NULL, new ConstructYamlNull()))
                    .setCodePointLimit(LIMIT_MIB << 20)
                    .build())
            .loadFromString(text);
    return loaded == null ? MissingNode.getInstance() : JSONC.valueToTree(loaded);
  }
}
