/** Which files of a folder are the project's own. */
@NullMarked
package dev.sluice.app.source.tree;

import org.jspecify.annotations.NullMarked;
