/** The command line: thin commands over the model's verbs. Nothing here loads JavaFX. */
@NullMarked
package dev.sluice.app.cli;

import org.jspecify.annotations.NullMarked;
