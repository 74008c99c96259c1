package dev.sluice.app.chat;

import static java.util.function.Predicate.not;

import dev.sluice.app.files.Folders;
import dev.sluice.app.files.SavedText;
import dev.sluice.app.wire.Json;
import dev.sluice.model.BadInput;
import dev.sluice.model.chat.Message;
import dev.sluice.model.chat.Message.Call;
import dev.sluice.model.evidence.Digest;
import dev.sluice.model.text.Words;
import dev.sluice.model.usecase.HistoryReader;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import tools.jackson.core.JacksonException;
import tools.jackson.core.exc.StreamConstraintsException;
import tools.jackson.databind.JsonNode;

/** Reads {@code get-messages} replies. Not even an error quotes them. */
public final class HistoryFiles implements HistoryReader {
  private static final int LIMIT_MIB = 64;
  private static final Set<String> ROLES = Set.of("user", "assistant", "system", "data", "tool");

  @Override
  public Map<String, List<Message>> read(List<Path> paths) {
    var histories = new TreeMap<String, List<Message>>();
    for (Path path : paths) {
      for (Path file : Folders.filesIn(path)) {
        String name =
            String.valueOf(file.equals(path) ? file.getFileName() : path.relativize(file))
                .replace(File.separatorChar, '/')
                .replaceFirst("(?i)\\.json$", "");
        if (name.isBlank() || histories.put(name, messages(file)) != null) {
          throw new BadInput(
              "%s needs a name of its own: a conversation is known by its file's.".formatted(file));
        }
      }
    }
    if (histories.isEmpty()) {
      throw new BadInput("The folder holds no file.");
    }
    return histories;
  }

  private static List<Message> messages(Path file) {
    JsonNode saved;
    try {
      saved = Json.MAPPER.readTree(SavedText.read(file, LIMIT_MIB));
    } catch (StreamConstraintsException e) {
      throw new BadInput(
          "%s is over a JSON limit, such as a depth of %d. Nothing was stored."
              .formatted(file, Json.DEPTH),
          e);
    } catch (JacksonException e) {
      throw new BadInput(
          "%s is not JSON, or is cut off, at line %d. Nothing was stored."
              .formatted(file, e.getLocation() == null ? 1 : e.getLocation().getLineNr()),
          e);
    }
    JsonNode entries = saved.isObject() ? saved.path("messages") : saved;
    if (!entries.isArray()) {
      throw new BadInput(
          "%s is not a get-messages reply: it holds no list of messages. Nothing was stored."
              .formatted(file));
    }
    return entries.valueStream().map(HistoryFiles::message).toList();
  }

  private static Message message(JsonNode entry) {
    String role = Json.text(entry.path("role")).strip().toLowerCase(Locale.ROOT);
    boolean rejected = role.equals("system") || role.equals("data");
    if (!rejected
        && !(ROLES.contains(role)
            && (entry.path("parts").isArray() || entry.hasNonNull("content")))) {
      return Message.UNREADABLE;
    }
    List<JsonNode> parts = entry.path("parts").valueStream().toList();
    return new Message(
        Json.text(entry.path("id")),
        role,
        parts.stream()
            .filter(part -> Json.text(part.path("type")).equals("text"))
            .map(part -> Json.text(part.path("text")))
            .filter(not(String::isBlank))
            .map(Digest::of)
            .toList(),
        parts.stream().noneMatch(part -> Json.text(part.path("state")).equals("streaming")),
        parts.stream().filter(part -> part.has("toolCallId")).map(HistoryFiles::call).toList());
  }

  private static Call call(JsonNode part) {
    return new Call(
        Json.text(part.path("toolCallId")),
        Words.shorten(
            part.has("toolName")
                ? Json.text(part.path("toolName"))
                : Json.text(part.path("type")).replaceFirst("^tool-", ""),
            60),
        Digest.of(part.path("input").toString()),
        part.path("preliminary").asBoolean(false)
            ? "preliminary"
            : Words.shorten(Json.text(part.path("state")), 30));
  }
}
