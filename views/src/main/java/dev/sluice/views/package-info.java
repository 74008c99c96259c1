/** The panel. Screens print assessments and call verbs; they decide nothing. */
@NullMarked
package dev.sluice.views;

import org.jspecify.annotations.NullMarked;
