/** The whole path of a rollout. */
@NullMarked
package dev.sluice.views.gates;

import org.jspecify.annotations.NullMarked;
