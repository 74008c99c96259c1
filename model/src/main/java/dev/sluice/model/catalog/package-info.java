/** What a server offers, and how two offers differ. */
@NullMarked
package dev.sluice.model.catalog;

import org.jspecify.annotations.NullMarked;
