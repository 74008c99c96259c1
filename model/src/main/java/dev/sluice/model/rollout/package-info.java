/**
 * One endpoint's journal, and what follows from it. Only this package decides whether a gate is
 * open.
 */
@NullMarked
package dev.sluice.model.rollout;

import org.jspecify.annotations.NullMarked;
