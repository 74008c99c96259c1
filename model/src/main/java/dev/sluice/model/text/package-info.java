/** Words and figures, spelled alike in the panel, the terminal and the record. */
@NullMarked
package dev.sluice.model.text;

import org.jspecify.annotations.NullMarked;
