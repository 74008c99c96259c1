/** The operator's verbs, which a button and a command share, and the ports that they need. */
@NullMarked
package dev.sluice.model.usecase;

import org.jspecify.annotations.NullMarked;
