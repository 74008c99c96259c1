/** What Sluice keeps: the SQLite journal, and the exported record. */
@NullMarked
package dev.sluice.persistence;

import org.jspecify.annotations.NullMarked;
