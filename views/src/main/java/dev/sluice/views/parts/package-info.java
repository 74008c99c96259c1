/** Small pieces that several screens use. */
@NullMarked
package dev.sluice.views.parts;

import org.jspecify.annotations.NullMarked;
