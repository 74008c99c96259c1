/** The entry point, and the wiring of the model's ports to the world. */
@NullMarked
package dev.sluice.app;

import org.jspecify.annotations.NullMarked;
