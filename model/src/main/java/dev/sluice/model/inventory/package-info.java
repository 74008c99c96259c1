/** What in a server depends on sessions, and the lane that follows from it. */
@NullMarked
package dev.sluice.model.inventory;

import org.jspecify.annotations.NullMarked;
