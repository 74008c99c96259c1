package dev.sluice.views.checks;

import static java.util.Comparator.comparing;

import dev.sluice.model.evidence.Evidence;
import dev.sluice.model.evidence.Exchange;
import dev.sluice.model.evidence.Outcome;
import dev.sluice.model.evidence.Transcript;
import dev.sluice.model.rollout.Verdict;
import dev.sluice.model.text.Words;
import dev.sluice.views.desk.Desk;
import dev.sluice.views.parts.Choices;
import dev.sluice.views.parts.Prose;
import dev.sluice.views.parts.Ui;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.stream.IntStream;
import javafx.collections.FXCollections;
import javafx.scene.Node;
import javafx.scene.control.ComboBox;
import javafx.scene.layout.VBox;
import javafx.scene.text.Text;

/** The requests behind a check, one at a time, with the lines that a failure quotes marked. */
final class Exchanges {
  /** The failure is the summary of the failed result that cites it, or empty. */
  record Cited(Exchange exchange, String failure) {}

  private Exchanges() {}

  /** Those behind the worst result come first. */
  static List<Cited> behind(Verdict verdict, Transcript transcript) {
    var cited = new LinkedHashMap<Exchange, Cited>();
    for (Evidence result :
        verdict.results().stream().sorted(comparing(Evidence::outcome)).toList()) {
      String failure = result.outcome() == Outcome.FAILED ? result.summary() : "";
      transcript
          .behind(result)
          .forEach(exchange -> cited.putIfAbsent(exchange, new Cited(exchange, failure)));
    }
    return List.copyOf(cited.values());
  }

  static List<Node> nodes(Desk desk, List<Cited> all) {
    if (all.isEmpty()) {
      return List.of();
    }
    var choice =
        new ComboBox<>(
            FXCollections.observableArrayList(IntStream.range(0, all.size()).boxed().toList()));
    choice.setAccessibleText("Exchange");
    choice.setConverter(
        Choices.named(index -> {
          Exchange exchange = all.get(index).exchange();
          return "Exchange %d of %d: %s → %s"
              .formatted(
                  index + 1,
                  all.size(),
                  exchange.method(),
                  exchange.status() == 0 ? "no reply" : exchange.status());
        }));
    choice.setValue(0);
    var texts = new VBox(6);
    choice.valueProperty().subscribe(index -> texts.getChildren().setAll(texts(all.get(index))));
    return List.of(
        Ui.row(
            8,
            choice,
            Ui.button(
                "copy-curl",
                "Copy as curl",
                () -> {
                  Ui.copy(all.get(choice.getValue()).exchange().curl());
                  desk.status("Copied. Secrets are left as variables, and session ids as digests.");
                })),
        texts);
  }

  private static List<Node> texts(Cited cited) {
    Exchange exchange = cited.exchange();
    return List.of(
        Ui.label("Request", "caption"),
        marked(exchange.requestText(), exchange.linesQuotedBy(cited.failure())),
        Ui.label("Response, " + exchange.millis() + " ms", "caption"),
        marked(exchange.replyText(), exchange.linesQuotedBy(cited.failure())));
  }

  /** Only the head's lines get a node each, as a body may have thousands. */
  private static Node marked(String message, List<String> quoted) {
    var parts = new ArrayList<Text>();
    String[] headAndBody = Words.printable(message).split("(?=\n\n)", 2);
    for (String line : headAndBody[0].split("(?=\n)", -1)) {
      parts.add(Ui.styled(new Text(line), quoted.contains(line.strip()) ? "quoted" : "plain"));
    }
    if (headAndBody.length > 1) {
      parts.add(new Text(headAndBody[1]));
    }
    return Ui.styled(Prose.flow(parts.toArray(Text[]::new)), "code");
  }
}
