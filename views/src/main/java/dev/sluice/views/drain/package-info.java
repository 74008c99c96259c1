/** Who is still on the legacy lane. */
@NullMarked
package dev.sluice.views.drain;

import org.jspecify.annotations.NullMarked;
