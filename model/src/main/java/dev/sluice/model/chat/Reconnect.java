package dev.sluice.model.chat;

import static dev.sluice.model.text.Words.count;
import static java.util.stream.Collectors.groupingBy;

import dev.sluice.model.chat.Message.Call;
import dev.sluice.model.evidence.Digest;
import dev.sluice.model.evidence.Evidence;
import dev.sluice.model.evidence.Outcome;
import dev.sluice.model.text.Words;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Whether a conversation that was reconnected during a tool call holds that turn once. */
public final class Reconnect {
  private Reconnect() {}

  public static Evidence judge(String check, String name, List<Message> messages) {
    List<Call> calls = calls(messages);
    var faults = new ArrayList<String>();
    repeated(calls, Call::id)
        .forEach(call -> faults.add("a call of " + call.tool() + " is stored more than once"));
    calls.stream()
        .filter(call -> !call.state().equals(Call.COMPLETED))
        .forEach(call ->
            faults.add("a call of %s did not complete (%s)".formatted(call.tool(), call.state())));
    repeated(messages.stream().filter(message -> !message.id().isEmpty()).toList(), Message::id)
        .limit(1)
        .forEach(_ -> faults.add("two messages have one id"));
    List<List<Message>> turns = turns(messages);
    for (List<Message> turn : turns) {
      repeated(calls(turn).stream().distinct().toList(), call -> List.of(call.tool(), call.input()))
          .forEach(call -> faults.add(call.tool() + " ran twice in one turn with the same input"));
      List<Digest> texts = turn.stream().flatMap(message -> message.texts().stream()).toList();
      if (!texts.isEmpty() && Collections.frequency(texts, texts.getLast()) > 1) {
        faults.add("a turn's final message is stored more than once");
      }
    }
    List<Message> last = turns.getLast();
    if (!calls.isEmpty()
        && (last.isEmpty()
            || last.getLast().texts().isEmpty()
            || !last.stream().allMatch(Message::settled))) {
      faults.add("the last turn has no finished final message");
    }
    if (!faults.isEmpty()) {
      return Evidence.of(
          check,
          Outcome.FAILED,
          "In %s, %s.".formatted(name, Words.some(faults.stream().distinct().toList())));
    }
    if (calls.isEmpty() || messages.contains(Message.UNREADABLE)) {
      return Evidence.of(
          check,
          Outcome.INCONCLUSIVE,
          name
              + (calls.isEmpty()
                  ? " holds no tool call, so it shows nothing."
                  : " has entries that cannot be read."));
    }
    return Evidence.of(
        check,
        Outcome.PASSED,
        "In %s, %s completed once each, and the final message is stored once."
            .formatted(name, count(calls.size(), "tool call")));
  }

  /** The assistant's messages after each of the user's. */
  private static List<List<Message>> turns(List<Message> messages) {
    var turns = new ArrayList<List<Message>>(List.of(new ArrayList<>()));
    for (Message message : messages) {
      if (message.role().equals("user")) {
        turns.add(new ArrayList<>());
      } else if (message.role().equals("assistant")) {
        turns.getLast().add(message);
      }
    }
    return turns;
  }

  private static List<Call> calls(List<Message> messages) {
    return messages.stream().flatMap(message -> message.calls().stream()).toList();
  }

  private static <T> Stream<T> repeated(List<T> items, Function<T, Object> key) {
    return items.stream()
        .collect(groupingBy(key, LinkedHashMap::new, Collectors.toList()))
        .values()
        .stream()
        .filter(same -> same.size() > 1)
        .map(List::getFirst);
  }
}
