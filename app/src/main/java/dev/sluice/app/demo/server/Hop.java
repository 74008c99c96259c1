package dev.sluice.app.demo.server;

import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;

/** Something between the client and the server, or a flaw in the server itself. */
public interface Hop {
  Answer pass(Call call, Function<Call, Answer> onward);

  /** Alters requests on their way in. */
  static Hop inbound(Consumer<Call> change) {
    return (call, onward) -> {
      change.accept(call);
      return onward.apply(call);
    };
  }

  /** Alters the replies to some requests. */
  static Hop outbound(Predicate<Call> when, Consumer<Answer> change) {
    return (call, onward) -> {
      Answer answer = onward.apply(call);
      if (when.test(call)) {
        change.accept(answer);
      }
      return answer;
    };
  }

  /** Answers some requests in the server's place. */
  static Hop instead(Predicate<Call> when, Function<Call, Answer> answer) {
    return (call, onward) -> when.test(call) ? answer.apply(call) : onward.apply(call);
  }
}
