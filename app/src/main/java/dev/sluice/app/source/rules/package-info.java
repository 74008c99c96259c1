/**
 * What depends on a session. Each rule starts from a word, so only files that hold one are parsed.
 */
@NullMarked
package dev.sluice.app.source.rules;

import org.jspecify.annotations.NullMarked;
