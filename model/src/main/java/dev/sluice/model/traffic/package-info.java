/** What logs say about legacy sessions and the canary, judged from summaries of time. */
@NullMarked
package dev.sluice.model.traffic;

import org.jspecify.annotations.NullMarked;
