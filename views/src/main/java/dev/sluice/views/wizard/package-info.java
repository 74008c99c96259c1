/** One rollout: the stage rail, and the page of each gate. */
@NullMarked
package dev.sluice.views.wizard;

import org.jspecify.annotations.NullMarked;
