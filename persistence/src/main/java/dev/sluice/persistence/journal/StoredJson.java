package dev.sluice.persistence.journal;

import com.fasterxml.jackson.annotation.JsonAutoDetect.Visibility;
import com.fasterxml.jackson.annotation.JsonFormat;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonPropertyOrder;
import com.fasterxml.jackson.annotation.JsonValue;
import dev.sluice.model.endpoint.Endpoint;
import dev.sluice.model.endpoint.ProbeSettings;
import dev.sluice.model.evidence.Digest;
import dev.sluice.model.traffic.Span;
import java.net.URI;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonParser;
import tools.jackson.core.StreamReadFeature;
import tools.jackson.databind.DeserializationContext;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.EnumNamingStrategies;
import tools.jackson.databind.ValueDeserializer;
import tools.jackson.databind.deser.jdk.StringDeserializer;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.module.SimpleModule;

/** How the model's records are spelled in the journal and in the exported record. */
public final class StoredJson {
  public static final JsonMapper MAPPER =
      JsonMapper.builder()
          .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
          .enable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
          .enumNamingStrategy(EnumNamingStrategies.KEBAB_CASE)
          .changeDefaultPropertyInclusion(
              inclusion -> inclusion.withValueInclusion(JsonInclude.Include.NON_NULL))
          .changeDefaultVisibility(visibility -> visibility.withIsGetterVisibility(Visibility.NONE))
          .addMixIn(Digest.class, DigestAsText.class)
          .addMixIn(Endpoint.class, ServerAsProbe.class)
          .addMixIn(Span.class, SpanAsPair.class)
          .addModule(
              new SimpleModule()
                  .addDeserializer(URI.class, new SharedUris())
                  .addDeserializer(String.class, new SharedText()))
          .build();

  private StoredJson() {}

  private abstract static class DigestAsText {
    @JsonValue
    abstract String hex();
  }

  @JsonFormat(shape = JsonFormat.Shape.ARRAY)
  @JsonPropertyOrder({"from", "to"})
  private interface SpanAsPair {}

  private interface ServerAsProbe {
    @JsonProperty("probe")
    @Nullable ProbeSettings server();
  }

  /** Every result names its route, and a journal has few different ones. */
  private static final class SharedUris extends ValueDeserializer<URI> {
    private final Map<String, URI> known = new ConcurrentHashMap<>();

    @Override
    public URI deserialize(JsonParser parser, DeserializationContext context) {
      try {
        return known.computeIfAbsent(parser.getString(), URI::create);
      } catch (IllegalArgumentException e) {
        return context.reportInputMismatch(URI.class, "It is not a URL.");
      }
    }
  }

  /**
   * Each run repeats the ids and most of the sentences of the last, and the panel keeps them all.
   */
  private static final class SharedText extends StringDeserializer {
    @Override
    public String deserialize(JsonParser parser, DeserializationContext context) {
      return super.deserialize(parser, context).intern();
    }
  }
}
