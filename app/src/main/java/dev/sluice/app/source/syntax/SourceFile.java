package dev.sluice.app.source.syntax;

import java.nio.file.Path;
import java.util.OptionalInt;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.treesitter.TSTree;

/** One file. It is parsed only when a rule finds one of its words in it. */
public final class SourceFile {
  private static final Set<String> NAMES =
      Set.of(
          "identifier",
          "property_identifier",
          "private_property_identifier",
          "shorthand_property_identifier",
          "shorthand_property_identifier_pattern");
  private static final Set<String> TYPES =
      Set.of(
          "type_annotation",
          "type_alias_declaration",
          "interface_declaration",
          "type_arguments",
          "type_query",
          "literal_type",
          "ambient_declaration",
          "implements_clause");

  private final Path path;
  private final String text;
  private final WordFilter words;
  private @Nullable TSTree tree;
  private @Nullable Syntax root;

  SourceFile(Path path, String text) {
    this.path = path;
    this.text = text;
    words = new WordFilter(text);
  }

  public Path path() {
    return path;
  }

  public String text() {
    return text;
  }

  public boolean mentions(String word) {
    return words.mayHold(word) && text.contains(word);
  }

  public Syntax root() {
    if (root == null) {
      tree = Grammar.parse(path, text);
      root = new Syntax(this, tree.getRootNode(), null);
    }
    return root;
  }

  /** The line of the first syntax error, if the file was parsed and has one. */
  public OptionalInt errorLine() {
    Syntax error = tree == null ? null : root().firstError();
    return error != null && error.exists() ? OptionalInt.of(error.line()) : OptionalInt.empty();
  }

  /** Each name or whole string that is this word, in code: not in a comment, and not in a type. */
  public Stream<Syntax> find(String word) {
    return places(word)
        .mapToObj(at -> at(at, at + word.length()))
        .map(found -> found.is("string_fragment") ? found.parent() : found)
        .filter(found ->
            (NAMES.contains(found.type()) || found.is("string", "template_string"))
                && found.value().equals(word))
        .filter(found ->
            found
                .ancestors()
                .takeWhile(above -> !above.is("statement_block"))
                .noneMatch(above -> TYPES.contains(above.type())));
  }

  /** The smallest node at each match of a pattern. */
  public Stream<Syntax> find(Pattern pattern) {
    return pattern.matcher(text).results().map(found -> at(found.start(), found.end()));
  }

  /** Where it stands as a whole word. */
  IntStream places(String word) {
    return IntStream.iterate(text.indexOf(word), at -> at >= 0, at -> text.indexOf(word, at + 1))
        .filter(at -> !partOfWord(at - 1) && !partOfWord(at + word.length()));
  }

  private Syntax at(int start, int end) {
    return root().covering(start, end);
  }

  private boolean partOfWord(int index) {
    return index >= 0
        && index < text.length()
        && Character.isJavaIdentifierPart(text.charAt(index));
  }

  void release() {
    if (tree != null) {
      tree.close();
    }
  }
}
