/** The exported record: a folder that stands without the database. */
@NullMarked
package dev.sluice.persistence.record;

import org.jspecify.annotations.NullMarked;
