/** The list of endpoints. */
@NullMarked
package dev.sluice.views.endpoints;

import org.jspecify.annotations.NullMarked;
