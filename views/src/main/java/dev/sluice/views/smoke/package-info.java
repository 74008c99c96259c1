/** The smoke matrix. */
@NullMarked
package dev.sluice.views.smoke;

import org.jspecify.annotations.NullMarked;
