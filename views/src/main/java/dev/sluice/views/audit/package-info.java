/** The audit of a chat agent's stored history. */
@NullMarked
package dev.sluice.views.audit;

import org.jspecify.annotations.NullMarked;
