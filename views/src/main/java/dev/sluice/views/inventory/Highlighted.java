package dev.sluice.views.inventory;

import dev.sluice.model.text.Words;
import dev.sluice.views.parts.Prose;
import dev.sluice.views.parts.Ui;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javafx.scene.text.Text;
import javafx.scene.text.TextFlow;

/** A few lines of TypeScript, with keywords and strings coloured and the matching line in bold. */
final class Highlighted {
  private static final Pattern TOKEN =
      Pattern.compile(
          "(?<literal>\"[^\"]*\"|'[^']*'|`[^`]*`)|(?<keyword>\\b(?:async|await|class|const|default|else|export|extends|from|function|if|import|let|new|return|this)\\b)|\\w+|[^\\w\"'`]+|.");

  private Highlighted() {}

  static TextFlow of(String code) {
    var parts = new ArrayList<Text>();
    List<String> lines = Words.printable(code).lines().toList();
    for (int i = 0; i < lines.size(); i++) {
      for (Matcher token = TOKEN.matcher(lines.get(i) + (i + 1 < lines.size() ? "\n" : ""));
          token.find(); ) {
        parts.add(
            Ui.styled(
                new Text(token.group()),
                token.group("literal") != null
                    ? "literal"
                    : token.group("keyword") != null ? "keyword" : "plain",
                lines.get(i).startsWith(">") ? "hit" : "plain"));
      }
    }
    return Ui.styled(Prose.flow(parts.toArray(Text[]::new)), "code");
  }
}
