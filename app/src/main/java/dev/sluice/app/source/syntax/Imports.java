package dev.sluice.app.source.syntax;

import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Where a module is loaded at run time. */
public final class Imports {
  private Imports() {}

  /** The string that names a module, or a path below it. One that ends in a slash is a scope. */
  public static Stream<Syntax> of(Project project, String module) {
    Pattern quoted =
        Pattern.compile(Pattern.quote(module) + (module.endsWith("/") ? "" : "(?=[/\"'])"));
    return project.files().stream()
        .filter(file -> file.mentions("\"" + module) || file.mentions("'" + module))
        .flatMap(file -> file.find(quoted))
        .map(Syntax::parent)
        .filter(literal ->
            literal.is("string") && quoted.matcher(literal.text().substring(1)).lookingAt())
        .filter(literal ->
            literal.parent().is("import_statement", "export_statement")
                ? !literal.parent().text().matches("(?s)\\w+ type\\b.*")
                : literal.parent().is("import_require_clause")
                    || literal.parent().parent().calleeName().matches("import|require"));
  }
}
