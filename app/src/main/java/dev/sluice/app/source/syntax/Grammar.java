package dev.sluice.app.source.syntax;

import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.treesitter.TSLanguage;
import org.treesitter.TSParser;
import org.treesitter.TSTree;
import org.treesitter.TreeSitterTsx;
import org.treesitter.TreeSitterTypescript;

/** Tree-sitter's two grammars. JavaScript is read as TSX, which holds all of it. */
final class Grammar {
  /** Valid syntax that the grammar lacks and no rule needs, such as a tagged template's type. */
  private static final List<Pattern> NEWER =
      Stream.of(
              // Each starts with a literal, which lets a search of a large file skip ahead.
              "import\\((?<=(?:[:<|&] ?|as )import\\()[^)\\n]+\\)\\.(?=[A-Z])",
              "<(?<=\\w<)(?:[^`=<>]++|<[^`=<>]++>){1,20}+>(?=`)",
              "type(?<=export type)(?= \\*)",
              "defer(?<=import defer)(?= \\*)",
              "with(?<=from [\"'][^\"'\\n]{1,200}[\"'] with) ?\\{[^}\\n]*}",
              "assert(?<=from [\"'][^\"'\\n]{1,200}[\"'] assert) ?\\{[^}\\n]*}")
          .map(Pattern::compile)
          .toList();

  private static final class TypeScript {
    static final TSLanguage LANGUAGE = new TreeSitterTypescript();
  }

  private static final class Tsx {
    static final TSLanguage LANGUAGE = new TreeSitterTsx();
  }

  private Grammar() {}

  static TSTree parse(Path path, String text) {
    TSLanguage language = path.toString().endsWith("ts") ? TypeScript.LANGUAGE : Tsx.LANGUAGE;
    String ascii = ascii(text);
    TSTree tree = parse(language, ascii);
    if (!tree.getRootNode().hasError()) {
      return tree;
    }
    tree.close();
    for (Pattern syntax : NEWER) {
      ascii = syntax.matcher(ascii).replaceAll(found -> found.group().replaceAll("[^\\n]", " "));
    }
    return parse(language, ascii);
  }

  private static TSTree parse(TSLanguage language, String text) {
    try (var parser = new TSParser()) {
      parser.setLanguage(language);
      return parser.parseString(null, text);
    }
  }

  /** Tree-sitter counts bytes. With one byte for each character, its offsets are the text's own. */
  private static String ascii(String text) {
    char[] characters = text.toCharArray();
    for (int i = 0; i < characters.length; i++) {
      char character = characters[i];
      if (character == 0 || character > 127) {
        characters[i] = Character.isSpaceChar(character) || character == '\uFEFF' ? ' ' : '_';
      }
    }
    return new String(characters);
  }
}
