/** Reading a chat agent's stored history. */
@NullMarked
package dev.sluice.app.chat;

import org.jspecify.annotations.NullMarked;
