/** TypeScript and JavaScript as syntax trees, and what a name in one refers to. */
@NullMarked
package dev.sluice.app.source.syntax;

import org.jspecify.annotations.NullMarked;
