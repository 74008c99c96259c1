/** The form that adds an endpoint, and edits it later. */
@NullMarked
package dev.sluice.views.settings;

import org.jspecify.annotations.NullMarked;
