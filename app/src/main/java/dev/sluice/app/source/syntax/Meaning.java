package dev.sluice.app.source.syntax;

import java.util.Arrays;
import java.util.function.Predicate;

/** What an expression comes to, once names, imports and casts are followed. */
public sealed interface Meaning {
  /** Something from a package. For a whole module the name is {@code *}. */
  record External(String module, String name) implements Meaning {}

  /** The project's own code: a value, a declaration, or a parameter. It is missing if unknown. */
  record Code(Syntax node) implements Meaning {}

  default boolean isExternal(String... names) {
    return this instanceof External external && Arrays.asList(names).contains(external.name());
  }

  default boolean isCode(Predicate<Syntax> test) {
    return this instanceof Code code && test.test(code.node());
  }
}
