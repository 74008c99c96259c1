/** An endpoint's settings as they are typed: as options, or as the columns of a list to import. */
@NullMarked
package dev.sluice.app.options;

import org.jspecify.annotations.NullMarked;
