/** The window around the screens. */
@NullMarked
package dev.sluice.views.shell;

import org.jspecify.annotations.NullMarked;
