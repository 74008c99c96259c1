/** The tool catalog: each route's state, what is listed, and what changed. */
@NullMarked
package dev.sluice.views.catalog;

import org.jspecify.annotations.NullMarked;
