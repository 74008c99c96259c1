/** The only door to JavaFX, which commands never open. */
@NullMarked
package dev.sluice.app.desktop;

import org.jspecify.annotations.NullMarked;
