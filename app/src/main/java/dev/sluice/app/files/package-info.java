/** Files as people save them. */
@NullMarked
package dev.sluice.app.files;

import org.jspecify.annotations.NullMarked;
