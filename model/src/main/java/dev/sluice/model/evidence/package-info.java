/** What was seen, where, and against what. */
@NullMarked
package dev.sluice.model.evidence;

import org.jspecify.annotations.NullMarked;
