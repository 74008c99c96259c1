package dev.sluice.persistence.record;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toMap;

import dev.sluice.model.evidence.Digest;
import dev.sluice.model.evidence.Evidence;
import dev.sluice.model.evidence.Exchange;
import dev.sluice.model.evidence.Transcript;
import dev.sluice.model.inventory.Dependency;
import dev.sluice.model.playbook.Check;
import dev.sluice.model.rollout.AcceptanceTest;
import dev.sluice.model.rollout.Entry;
import dev.sluice.model.rollout.Entry.GatePassed;
import dev.sluice.model.rollout.HistoryLine;
import dev.sluice.model.rollout.Recorded;
import dev.sluice.model.rollout.Reliance;
import dev.sluice.model.rollout.Rollout;
import dev.sluice.model.rollout.SignOff;
import dev.sluice.model.rollout.Verdict;
import dev.sluice.model.text.Times;
import gg.jte.ContentType;
import gg.jte.TemplateEngine;
import gg.jte.output.StringOutput;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.BiConsumer;

/** {@code record.html}: what its template shows. The engine escapes every value. */
public final class RecordHtml {
  /** One gate on the timeline. One that is not passed has no time. */
  public record Step(String gate, String title, String when, String by) {}

  /** The exchanges behind one result. */
  public record Shown(String title, Evidence result, List<Exchange> exchanges) {}

  private final RecordView view;
  private final Rollout rollout;

  RecordHtml(RecordView view) {
    this.view = view;
    rollout = view.assessment().rollout();
  }

  String text() {
    var page = new StringOutput();
    TemplateEngine.createPrecompiled(ContentType.Html).render("record.jte", this, page);
    return page.toString();
  }

  public String name() {
    return rollout.endpoint().name();
  }

  public String playbook() {
    return rollout.playbook().title();
  }

  public String state() {
    return view.state();
  }

  public String tone() {
    return !view.signed() ? "draft" : view.exceptions().isEmpty() ? "passed" : "waived";
  }

  public Imprint imprint() {
    return view.imprint();
  }

  public String asOf() {
    return Times.minute(view.assessment().at());
  }

  public String signedBy() {
    return view.signedBy();
  }

  public String statement() {
    return requireNonNullElse(view.signature().statement(), "");
  }

  public Map<String, String> change() {
    return view.change();
  }

  public List<AcceptanceTest> tests() {
    return view.assessment().tests();
  }

  public List<String> exceptions() {
    return view.exceptions();
  }

  public List<String> exits() {
    return view.exits();
  }

  public List<String> limits() {
    return view.limits();
  }

  public List<Reliance> checks() {
    return view.checks();
  }

  public List<Dependency> findings() {
    return rollout.dependencies();
  }

  public List<HistoryLine> history() {
    return HistoryLine.of(rollout.history());
  }

  public String lastDigest() {
    return view.lastDigest();
  }

  public Optional<DrainPicture> drain() {
    return RecordJson.DrainPart.of(view.assessment()).map(DrainPicture::new);
  }

  public List<Step> timeline() {
    return rollout.gates().stream()
        .map(gate -> {
          Optional<Recorded<GatePassed>> passed =
              rollout.passed().stream()
                  .filter(decision -> decision.entry().gate().equals(gate.id()))
                  .findFirst();
          return new Step(
              gate.id(),
              gate.title(),
              passed.map(decision -> Times.minute(decision.at())).orElse(""),
              passed.map(decision -> decision.entry().signOff()).map(SignOff::by).orElse(""));
        })
        .toList();
  }

  /** Each attachment's path in the folder, with what it backs. */
  public Map<String, String> attachments() {
    var attachments = new TreeMap<String, String>();
    rollout
        .all(Entry.Attested.class)
        .forEach(word ->
            Optional.ofNullable(word.entry().attachment())
                .ifPresent(attachment ->
                    attachments.merge(
                        Sources.nameOf(attachment),
                        word.entry().check(),
                        (one, other) -> one + ", " + other)));
    return attachments;
  }

  /** For each check of an acceptance test, the exchanges in the entry that it rests on. */
  public List<Shown> transcripts() {
    Map<Long, Entry> entries =
        rollout.history().stream().collect(toMap(Recorded::position, Recorded::entry));
    var transcripts = new HashMap<Digest, Transcript>();
    var shown = new ArrayList<Shown>();
    for (Verdict verdict : view.assessment().verdicts()) {
      Check check = verdict.check();
      BiConsumer<List<Evidence>, Digest> add =
          (results, digest) ->
              results.stream()
                  .filter(result -> !result.exchanges().isEmpty())
                  .forEach(result ->
                      shown.add(
                          new Shown(
                              "Test %d: %s".formatted(check.test(), check.title()),
                              result,
                              transcripts
                                  .computeIfAbsent(
                                      digest, _ -> view.sources().load(digest, Transcript.class))
                                  .behind(result))));
      switch (check.test() == 0 ? null : entries.get(verdict.ruling().entry())) {
        case Entry.Probed probed -> add.accept(probed.run().resultsOf(check), probed.transcript());
        case Entry.Tried tried -> add.accept(tried.resultsOf(check), tried.transcript());
        case null, default -> {}
      }
    }
    return shown;
  }
}
