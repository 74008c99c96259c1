/** A chat agent's stored history, without its words. */
@NullMarked
package dev.sluice.model.chat;

import org.jspecify.annotations.NullMarked;
