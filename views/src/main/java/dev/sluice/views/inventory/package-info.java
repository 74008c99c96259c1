/** The findings, and their labels. */
@NullMarked
package dev.sluice.views.inventory;

import org.jspecify.annotations.NullMarked;
