package dev.sluice.model.chat;

import dev.sluice.model.evidence.Digest;
import java.util.List;

/**
 * The shape of one stored entry. It lives only while a history is audited.
 *
 * @param role empty for an entry that is no message
 * @param texts a digest of each text part
 * @param settled whether none of its parts is still streaming
 */
public record Message(
    String id, String role, List<Digest> texts, boolean settled, List<Call> calls) {
  public static final Message UNREADABLE = new Message("", "", List.of(), true, List.of());

  /** One tool call, with a digest of its input, and its state in the AI SDK's words. */
  public record Call(String id, String tool, Digest input, String state) {
    public static final String COMPLETED = "output-available";
  }
}
