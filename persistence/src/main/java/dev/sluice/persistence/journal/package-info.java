/** The hash-chained journal, in one SQLite file. */
@NullMarked
package dev.sluice.persistence.journal;

import org.jspecify.annotations.NullMarked;
