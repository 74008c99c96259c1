/** Every entry of a rollout. */
@NullMarked
package dev.sluice.views.history;

import org.jspecify.annotations.NullMarked;
