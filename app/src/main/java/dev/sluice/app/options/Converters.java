package dev.sluice.app.options;

import dev.sluice.model.BadInput;
import dev.sluice.model.endpoint.Access;
import dev.sluice.model.endpoint.Login;
import dev.sluice.model.endpoint.ToolCall;
import dev.sluice.model.endpoint.Urls;
import dev.sluice.model.evidence.Outcome;
import dev.sluice.model.inventory.FindingKind;
import dev.sluice.model.inventory.LanePlan;
import dev.sluice.model.inventory.Usage;
import dev.sluice.model.playbook.Playbook;
import dev.sluice.model.playbook.Playbooks;
import dev.sluice.model.text.Times;
import dev.sluice.model.text.Words;
import java.net.URI;
import java.time.Duration;
import java.time.Instant;
import java.util.function.Function;
import picocli.CommandLine;
import picocli.CommandLine.TypeConversionException;

/** How typed text becomes the model's types. */
public final class Converters {
  private Converters() {}

  public static CommandLine register(CommandLine line) {
    add(line, URI.class, Urls::endpoint);
    add(line, Duration.class, Times::duration);
    add(line, Instant.class, Times::instant);
    add(line, ToolCall.class, ToolCall::parse);
    add(line, Playbook.class, Playbooks::named);
    addSlugs(line, Access.class);
    addSlugs(line, Login.Mode.class);
    addSlugs(line, Outcome.class);
    addSlugs(line, Usage.class);
    addSlugs(line, LanePlan.class);
    addSlugs(line, FindingKind.class);
    return line.setExpandAtFiles(false);
  }

  public static <E extends Enum<E>> void addSlugs(CommandLine line, Class<E> type) {
    add(line, type, text -> Words.parse(type, text));
  }

  private static <T> void add(CommandLine line, Class<T> type, Function<String, T> parser) {
    line.registerConverter(
        type,
        text -> {
          try {
            return parser.apply(text);
          } catch (BadInput e) {
            throw new TypeConversionException(e.getMessage());
          }
        });
  }
}
