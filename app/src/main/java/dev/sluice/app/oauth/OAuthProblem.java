package dev.sluice.app.oauth;

import dev.sluice.app.wire.Reply;
import java.util.List;

/** A step of OAuth that went wrong, with the replies that show it. */
public final class OAuthProblem extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final transient List<Reply> replies;

  private final boolean serversFault;

  OAuthProblem(String message, Reply... replies) {
    this(message, true, replies);
  }

  private OAuthProblem(String message, boolean serversFault, Reply... replies) {
    super(message);
    this.serversFault = serversFault;
    this.replies = List.of(replies);
  }

  /** The person, this machine or the settings stopped it, which says nothing of the server. */
  static OAuthProblem notTheServers(String message) {
    return new OAuthProblem(message, false);
  }

  public List<Reply> replies() {
    return replies;
  }

  /** Whether something other than the server failed, such as the network. */
  public boolean unobserved() {
    return !serversFault || replies.stream().anyMatch(Reply::unobserved);
  }
}
