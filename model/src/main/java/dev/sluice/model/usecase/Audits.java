package dev.sluice.model.usecase;

import static java.util.Comparator.naturalOrder;

import dev.sluice.model.BadInput;
import dev.sluice.model.chat.Conversation;
import dev.sluice.model.chat.Message;
import dev.sluice.model.chat.Reconnect;
import dev.sluice.model.evidence.Evidence;
import dev.sluice.model.evidence.Outcome;
import dev.sluice.model.evidence.Provenance;
import dev.sluice.model.evidence.Subject;
import dev.sluice.model.evidence.Transcript;
import dev.sluice.model.playbook.AiPackageChecks;
import dev.sluice.model.playbook.AiSdkChecks;
import dev.sluice.model.playbook.Rule;
import dev.sluice.model.rollout.Entry;
import dev.sluice.model.rollout.Rollout;
import dev.sluice.model.text.Words;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The verb that audits stored chat histories. It keeps counts, never text. */
public final class Audits {
  /** What one audit found in the files that it was given. */
  public record Audit(List<Conversation> conversations, List<Evidence> results) {
    public Outcome outcome() {
      return results.stream().map(Evidence::outcome).min(naturalOrder()).orElseThrow();
    }
  }

  private final Journal journal;
  private final Rollouts rollouts;
  private final HistoryReader reader;

  Audits(Journal journal, Rollouts rollouts, HistoryReader reader) {
    this.journal = journal;
    this.rollouts = rollouts;
    this.reader = reader;
  }

  /**
   * The fixture names the conversation that was reconnected during a tool call. It may be empty.
   */
  public Audit audit(String name, List<Path> paths, String fixture) {
    Rollout before = rollouts.unfinished(name, Rule.Basis.HISTORY);
    Subject subject = rollouts.assess(before).subject();
    Map<String, List<Message>> histories = reader.read(paths);
    List<Conversation> conversations =
        histories.entrySet().stream()
            .map(history -> Conversation.of(history.getKey(), history.getValue()))
            .toList();
    String named = fixture.strip().replaceFirst("(?i)\\.json$", "");
    if (!named.isEmpty() && !histories.containsKey(named)) {
      throw new BadInput(
          "There is no conversation '%s' among: %s."
              .formatted(named, Words.some(histories.keySet())));
    }
    Optional<Evidence> reconnect =
        Optional.ofNullable(histories.get(named))
            .map(messages -> Reconnect.judge(AiPackageChecks.FIXTURE.id(), named, messages));
    rollouts.record(
        name,
        _ ->
            Stream.<Entry>concat(
                    Stream.of(new Entry.Audited(conversations, named)),
                    reconnect.stream()
                        .map(result ->
                            new Entry.Tried(
                                subject,
                                Provenance.IMPORTED,
                                List.of(result),
                                journal.store(new Transcript(List.of())))))
                .toList());
    return new Audit(
        conversations,
        Stream.concat(
                Stream.of(Conversation.judge(AiSdkChecks.HISTORY.id(), conversations)),
                reconnect.stream())
            .toList());
  }
}
