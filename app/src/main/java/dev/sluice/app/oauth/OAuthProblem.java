package dev.sluice.app.oauth;

import dev.sluice.app.wire.Reply;
import java.util.List;

/** A step of OAuth that went wrong, with the replies that show it. */
public final class OAuthProblem extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final transient List<Reply> replies;

  OAuthProblem(String message, Reply... replies) {
    super(message);
    this.replies = List.of(replies);
  }

  public List<Reply> replies() {
    return replies;
  }

  /** Whether it was the network, and not the server, that failed. */
  public boolean unobserved() {
    return replies.stream().anyMatch(Reply::unobserved);
  }
}
