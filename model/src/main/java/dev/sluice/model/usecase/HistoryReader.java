package dev.sluice.model.usecase;

import dev.sluice.model.chat.Message;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** Reads what a chat agent serves at {@code get-messages}. No word of it outlives the call. */
public interface HistoryReader {
  /** Each file is one conversation, named after it. A path may be a folder of them. */
  Map<String, List<Message>> read(List<Path> paths);
}
