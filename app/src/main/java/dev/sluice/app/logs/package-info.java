/** Streaming readers for request logs. Raw events are never stored. */
@NullMarked
package dev.sluice.app.logs;

import org.jspecify.annotations.NullMarked;
