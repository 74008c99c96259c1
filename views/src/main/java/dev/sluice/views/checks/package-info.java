/** A gate's checks, and the evidence behind each. */
@NullMarked
package dev.sluice.views.checks;

import org.jspecify.annotations.NullMarked;
