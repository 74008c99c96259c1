/** What every screen works with: the verbs, the bridge to background work, and forms. */
@NullMarked
package dev.sluice.views.desk;

import org.jspecify.annotations.NullMarked;
