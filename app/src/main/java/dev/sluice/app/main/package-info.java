/** The process itself: its start and its end. */
@NullMarked
package dev.sluice.app.main;

import org.jspecify.annotations.NullMarked;
