/** Signing off, and exporting the record. */
@NullMarked
package dev.sluice.views.record;

import org.jspecify.annotations.NullMarked;
